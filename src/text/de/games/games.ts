import type { Catalogue } from '../../catalogue.js';
import { duration, n } from '../format.js';

export const cards: Catalogue['cards'] = {
  firstWins: 'Wer zuerst draußen ist, gewinnt! Drück **Spielen** oder tipp einen Weg mit `/move`.',
  stillOpen: 'Du kannst noch ins Ziel kommen! Drück **Spielen** oder tipp einen Weg mit `/move`.',
  closedIdle: 'Nach einem Tag ohne Züge geschlossen.',
  closedRevealed: 'Geschlossen: Die Lösung wurde aufgedeckt.',
  winner: (who, ms) => `🏆 ${who} war zuerst draußen, in ${duration(ms)}!`,
  wonWith: (who, result) => `🏆 ${who} hat gewonnen: ${result}!`,
  toBeat: (who, result) => `🎯 Zu schlagen: **${result}** von ${who}`,
  nobodyYet: '🎯 Noch ist niemand im Ziel. Leg vor!',
  movesIn: (moves, ms) => `${n.moves(moves)} in ${duration(ms)}`,
  replay: (game) => `🎬 Replay von ${game}`,

  racers: (count) => `Am Start (${count})`,
  standings: 'Zwischenstand',
  results: 'Ergebnisse',
  tie: 'Bei gleicher Zeit entscheiden Tausendstel, dann weniger Schritte, dann die Discord-ID.',
  fewestMovesWin:
    'Die wenigsten Züge gewinnen, zurückgenommene zählen nicht. Bei Gleichstand zählt die Zeit.',
  host: 'Host',
  assisted: 'mit Hilfe',
  inputs: { buttons: 'Buttons', typing: 'getippt', live: 'live', both: 'gemischt' },
  thinking: 'überlegt',
  running: 'unterwegs',
  left: 'gegangen',
  gaveUp: 'aufgegeben',
  unfinished: 'nicht im Ziel',
};

export const games: Catalogue['games'] = {
  // The two halves of a compound noun, such as Bernsteinabtei, so that nothing has to agree.
  adjectives: (
    'Bernstein Urzeit Messing Kobalt Kupfer Purpur Zickzack Kristall Dämmer Echo Smaragd Frost ' +
    'Gold Geheim Hohl Elfenbein Jade Mond Marmor Mitternachts Moos Schweige Rost Sand Silber Schlummer ' +
    'Sturm Tiefen Ranken Samt Flüster Schlängel'
  ).split(' '),
  places: (
    'abtei gasse archiv basar bau schlucht schloss höhle keller zitadelle kloster gruft nest ' +
    'verlies wald galerie garten grotte hain hafen hecke turm bibliothek villa mine plantage ' +
    'palast grube ruine tempel gewölbe stollen'
  ).split(' '),
  name: (adjective, place) => `${adjective}${place}`,
  daily: (number) => `Tageslabyrinth #${number}`,
  race: (name) => `${name}-Rennen`,
  challenge: (name) => `${name}-Challenge`,
  practice: (name) => `${name}-Training`,
  coop: (name) => `${name}-Koop`,
  round: (name, round, rounds) => `${name}-Rennen, Runde ${round} von ${rounds}`,

  level: (level) => `Level ${level}`,
  difficulty: (stars) => `Schwierigkeit ${stars}`,
  par: (par) => `Par ${par}`,
  steps: n.steps,
  moves: n.moves,
  shapes: { circle: 'Kreis', diamond: 'Raute', heart: 'Herz', star: 'Stern' },
  loops: (percent) => `${percent} % Schleifen`,
  fog: '🌫️ Nebel',
  firstTry: '✨ Erster Versuch',
  unranked: 'Ungewertet',
  seed: (seed) => `Seed ${seed}`,
  ends: (when) => `Endet ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Gold', silver: '🥈 Silber', bronze: '🥉 Bronze' },
  nameless: 'Jemand',
  andMore: (count) => `… und ${count} mehr`,
};
