import type { Catalogue } from '../../catalogue.js';
import { dative, n, noun } from '../format.js';

export const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, du wurdest herausgefordert!`,
  rules:
    'Das Labyrinth bleibt verdeckt, bis du **Spielen** drückst. Dann läuft deine Zeit. Alle haben einen Versuch.',
  over: 'Diese Challenge ist vorbei. Mit `/challenge` startest du eine neue.',
  author: (who) => `✏️ Erstellt von ${who}, außer Konkurrenz.`,
  yours:
    'Dein Labyrinth hat einen Ausweg und steht jetzt im Kanal. Du darfst es auch laufen, aber ohne Platzierung.',
  headToHead: (game) => `🎬 Du gegen deine stärkste Konkurrenz in ${game}`,
  duel: {
    over: (who, game) => `${who}, dein Duell in ${game} ist vorbei.`,
    won: (who) => `🏆 ${who} gewinnt das Duell!`,
    unsolved: 'Niemand von euch hat den Ausgang erreicht.',
    unanswered: 'Die Zeit ist ohne ein Ergebnis deines Gegenübers abgelaufen.',
    didNotPlay: 'nicht gespielt',
    stillOpen: 'Alle anderen können über die Karte noch mitspielen.',
  },
};

export const coop: Catalogue['coop'] = {
  team: 'Das Team',
  anyone: 'Eine Figur für den ganzen Kanal. Alle dürfen die Pfeile drücken!',
  lastMove: (who) => `${who} hat zuletzt gezogen. Wer macht weiter?`,
  turns: 'Zu zweit wechselt ihr euch ab; ab drei müssen zwei von euch denselben Zug drücken.',
  proposes: (who, arrow) => `${who} ist für ${arrow}`,
  whoAgrees: 'Wer ist dafür? Drückt noch jemand, gilt der Zug.',
  noWayOut: '🚧 **Von hier gibt es keinen Ausweg.** Jemand muss ↩️ drücken.',
  undo: '↩️ geht erst, wenn es keinen Ausweg mehr gibt.',
  caught: '🐂 **Erwischt!** Jemand muss ↩️ drücken.',
  out: {
    steps: (steps, par) => `🎉 Das Team ist nach ${dative.steps(steps)} draußen, bei Par ${par}!`,
    moves: (moves, par) => `🎉 Das Team ist nach ${dative.moves(moves)} draußen, bei Par ${par}!`,
  },
  gains: (count) => `${n.moves(count)} vorwärts`,
};

export const watching: Catalogue['watching'] = {
  title: (race) => `👀 Live dabei: ${race}`,
  until: (time) => `Die Ansicht aktualisiert sich bis ${time}. Drück danach wieder **Zusehen**.`,
  over: 'Die Runde ist vorbei.',
};

export const daily: Catalogue['daily'] = {
  invitation:
    'Alle hier bekommen dasselbe Labyrinth und einen Versuch. **Spielen** deckt es auf und startet deine Uhr.',
  yourStreak: (days) => `🔥 Deine Serie: ${n.days(days)}`,
  theirStreak: (days) => `🔥 Serie: ${n.days(days)}`,
  serverStreak: (days) => `🔥 Server-Serie: ${n.days(days)}`,

  solved: (who, game) => `☀️ ${who} hat ${game} gelöst`,
  noMedal: 'Keine Medaille',
  squares: {
    forks: (right, all) => `${right} von ${noun('Gabelung', 'Gabelungen')(all)} fehlerfrei`,
    stretches: (right, all) => `${right} von ${noun('Etappe', 'Etappen')(all)} fehlerfrei`,
  },

  ready: (game) => `${game} ist da`,
  lastWinner: (who, result) => `🏆 Das letzte hat ${who} gewonnen: ${result}.`,
  lastWinnerGone:
    'Das letzte wurde gelöst, aber die Person auf Platz 1 hat ihre Daten inzwischen gelöscht.',
  lastUnsolved: 'Das letzte hat niemand gelöst. Schnapp dir das von heute!',
  players: (game, count) => `${game}: ${n.people(count)}`,
  heatMap: (game) => `Das Bild zeigt, wo ihr euch in ${game} verlaufen habt.`,
  unsolved: 'Das hier hat niemand gelöst.',
  winnerGone:
    'Das hier wurde gelöst, aber die Person auf Platz 1 hat ihre Daten inzwischen gelöscht.',
};

export const races: Catalogue['races'] = {
  minutes: noun('Minute', 'Minuten'),
  inputs: { any: 'Beliebig', buttons: 'Nur Buttons', typing: 'Nur Tippen', live: 'Nur live' },

  lobby: 'Drück **Beitreten**, um mitzulaufen. Der Host drückt **Start**.',
  countdown: (seconds, time) =>
    `⏱️ Auf die Plätze! Das Labyrinth erscheint in höchstens ${n.seconds(seconds)}, um ${time}.`,
  go: '**Los!** Drück **Spielen** oder tipp einen Weg mit `/move`.',
  goWithButtons: '**Los!** Drück **Spielen**.',
  limit: (time) => `Um ${time} ist Schluss.`,
  timeUp: 'Die Zeit ist um.',
  allDone: 'Alle sind fertig.',
  nextBelow: 'Die nächste Runde findest du unten.',
  nobodyStayed: 'Niemand ist geblieben, also endet das Match hier.',
  allLeft: 'Alle sind gegangen, also endet das Match hier. Mit `/race` eröffnest du ein neues.',
  calledOff: 'Dieses Rennen wurde abgesagt. Mit `/race` eröffnest du ein neues.',

  champion: (who, points) => `👑 ${who} gewinnt das Match mit ${dative.points(points)}!`,
  points: n.points,
  tie: 'Bei Punktgleichheit entscheiden gewonnene Runden, dann die Gesamtzeit.',
  finalTable: 'Endstand',
  pointsSoFar: 'Punktestand',

  joined: (race) =>
    `Du bist bei ${race} dabei! Sobald das Labyrinth erscheint, drück hier oder auf der Karte **Spielen**.`,
  openEarly:
    'Öffne **Live spielen** schon jetzt: Dort erscheint das Labyrinth für alle im selben Moment.',
  leaveQuestion:
    'Jetzt gehen? Du gibst diese Runde auf und kannst erst zur nächsten wieder beitreten.',
  left: (race) =>
    `Du hast ${race} verlassen. Vor dem Start einer Runde kannst du wieder beitreten.`,
};
