import type { Catalogue } from '../../catalogue.js';
import { counted, coups, duration, pas } from '../format.js';

export const cards: Catalogue['cards'] = {
  firstWins:
    'Sors avant les autres pour gagner ! Appuie sur **Jouer**, ou tape un chemin avec `/move`.',
  stillOpen: 'Tu peux encore finir ! Appuie sur **Jouer**, ou tape un chemin avec `/move`.',
  closedIdle: 'Fermé après un jour sans aucun coup.',
  closedRevealed: 'Fermé : la solution a été révélée.',
  winner: (who, ms) => `🏆 ${who} a fini avant tout le monde, en ${duration(ms)} !`,
  wonWith: (who, result) => `🏆 ${who} l’emporte avec ${result} !`,
  toBeat: (who, result) => `🎯 À battre : **${result}**, par ${who}`,
  nobodyYet: '🎯 Personne n’a encore fini. À toi de placer la barre !',
  movesIn: (moves, ms) => `${coups(moves)} en ${duration(ms)}`,
  replay: (game) => `🎬 Replay : ${game}`,

  racers: (count) => `Pilotes (${count})`,
  standings: 'Classement',
  results: 'Résultats',
  tie: 'À temps égal, on départage au millième de seconde, puis au plus petit nombre de pas, puis à l’identifiant Discord.',
  fewestMovesWin:
    'Le plus petit nombre de coups l’emporte, sans les coups annulés. À égalité, le temps départage.',
  host: 'hôte',
  assisted: 'avec aide',
  inputs: { buttons: 'boutons', typing: 'clavier', live: 'en direct', both: 'mixte' },
  thinking: 'réfléchit',
  running: 'en route',
  left: 'forfait',
  gaveUp: 'abandon',
  unfinished: 'n’a pas fini',
};

export const games: Catalogue['games'] = {
  /** Complements rather than adjectives, so that none has to agree with its place. */
  adjectives: (
    'd’ambre,d’antan,de laiton,de cobalt,de cuivre,de pourpre,de guingois,de cristal,' +
    'du crépuscule,des échos,d’émeraude,de givre,d’or,des secrets,du vide,d’ivoire,de jade,' +
    'de la lune,de marbre,de minuit,de mousse,du silence,de rouille,des sables,d’argent,' +
    'des songes,des tempêtes,des abysses,des ronces,de velours,des murmures,des méandres'
  ).split(','),
  places: (
    'Abbaye Ruelle Archives Bazar Terrier Canyon Château Caverne Cave Citadelle Cloître Crypte ' +
    'Antre Cachot Forêt Galerie Jardin Grotte Bosquet Port Haie Donjon Bibliothèque Manoir Mine ' +
    'Verger Palais Carrière Ruines Temple Caveau Tanière'
  ).split(' '),
  name: (adjective, place) => `${place} ${adjective}`,
  daily: (number) => `Labyrinthe du jour n° ${number}`,
  race: (name) => `Course ${name}`,
  challenge: (name) => `Défi ${name}`,
  practice: (name) => `Entraînement ${name}`,
  coop: (name) => `Coop ${name}`,
  round: (name, round, rounds) => `Course ${name}, manche ${round} sur ${rounds}`,

  level: (level) => `Niveau ${level}`,
  difficulty: (stars) => `Difficulté ${stars}`,
  par: (par) => `Par ${par}`,
  steps: pas,
  moves: coups,
  shapes: { circle: 'Cercle', diamond: 'Losange', heart: 'Cœur', star: 'Étoile' },
  loops: (percent) => `${percent} % de boucles`,
  fog: '🌫️ Brume',
  firstTry: '✨ Premier essai',
  unranked: 'Hors classement',
  seed: (seed) => `Graine ${seed}`,
  ends: (when) => `Fin ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Or', silver: '🥈 Argent', bronze: '🥉 Bronze' },
  nameless: 'Anonyme',
  andMore: (count) => `… et ${counted(count, 'autre')}`,
};
