import type { Catalogue } from '../../catalogue.js';
import { counted, coups, figure, pas } from '../format.js';

export const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, on te lance un défi !`,
  rules:
    'Le labyrinthe reste caché jusqu’à ce que tu appuies sur **Jouer**, ce qui lance ton chrono. Un seul essai par personne.',
  over: 'Ce défi est terminé. Lances-en un autre avec `/challenge`.',
  author: (who) => `✏️ Créé par ${who}, hors concours.`,
  yours:
    'Ton labyrinthe a une issue, et le salon peut y jouer. Tu peux le parcourir aussi, mais hors classement.',
  headToHead: (game) => `🎬 Ton duel au sommet dans ${game}`,
  duel: {
    over: (who, game) => `${who}, ton duel dans ${game} est terminé.`,
    won: (who) => `🏆 ${who} remporte le duel !`,
    unsolved: 'Ni toi ni ton adversaire n’avez atteint la sortie.',
    unanswered: 'Le temps s’est écoulé sans résultat de ton adversaire.',
    didNotPlay: 'n’a pas joué',
    stillOpen: 'Les autres peuvent encore y jouer depuis sa carte.',
  },
};

export const coop: Catalogue['coop'] = {
  team: 'L’équipe',
  anyone: 'Un seul pion pour tout le salon. Tout le monde peut appuyer sur les flèches !',
  lastMove: (who) => `${who} vient de jouer. À qui le tour ?`,
  turns: 'À deux, on joue à tour de rôle ; à trois ou plus, il faut être deux à choisir un coup.',
  proposes: (who, arrow) => `${who} propose ${arrow}`,
  whoAgrees: 'Qui est d’accord ? Un second appui joue le coup.',
  noWayOut: '🚧 **D’ici, il n’y a plus d’issue.** Que quelqu’un appuie sur ↩️.',
  undo: '↩️ fonctionne quand il n’y a plus d’issue.',
  caught: '🐂 **Il vous tient !** Que quelqu’un appuie sur ↩️.',
  out: {
    steps: (steps, par) => `🎉 L’équipe est sortie en ${pas(steps)}, pour un par de ${par} !`,
    moves: (moves, par) => `🎉 L’équipe est sortie en ${coups(moves)}, pour un par de ${par} !`,
  },
  gains: (count) => `${coups(count)} en avant`,
};

export const watching: Catalogue['watching'] = {
  title: (race) => `👀 En direct : ${race}`,
  until: (time) => `Cette vue s’actualise jusqu’à ${time}. Ensuite, rappuie sur **Suivre**.`,
  over: 'La manche est terminée.',
};

export const daily: Catalogue['daily'] = {
  invitation:
    'Le même labyrinthe pour tout le monde ici, et un seul essai. **Jouer** le dévoile et lance ton chrono.',
  yourStreak: (days) => `🔥 Ta série : ${counted(days, 'jour')}`,
  theirStreak: (days) => `🔥 Sa série : ${counted(days, 'jour')}`,
  serverStreak: (days) => `🔥 Série du serveur : ${counted(days, 'jour')}`,

  solved: (who, game) => `☀️ ${who} a résolu ${game}`,
  noMedal: 'Pas de médaille',
  squares: {
    forks: (right, all) => `${counted(right, 'embranchement')} sur ${figure(all)} sans faute`,
    stretches: (right, all) => `${counted(right, 'tronçon')} sur ${figure(all)} sans faute`,
  },

  ready: (game) => `${game} : c’est parti`,
  lastWinner: (who, result) => `🏆 ${who} a remporté le précédent, avec ${result}.`,
  lastWinnerGone: 'Le précédent a été résolu, mais la personne qui a gagné a effacé ses données.',
  lastUnsolved: 'Personne n’a résolu le précédent. Celui du jour n’attend que toi !',
  players: (game, count) => `${game} : ${counted(count, 'personne')}`,
  heatMap: (game) => `La carte montre où l’on a fait fausse route dans ${game}.`,
  unsolved: 'Personne n’a résolu celui-ci.',
  winnerGone: 'Celui-ci a été résolu, mais la personne qui a gagné a effacé ses données.',
};

export const races: Catalogue['races'] = {
  minutes: (count) => counted(count, 'minute'),
  inputs: {
    any: 'Au choix',
    buttons: 'Boutons uniquement',
    typing: 'Clavier uniquement',
    live: 'En direct uniquement',
  },

  lobby: 'Appuie sur **Rejoindre** pour participer. L’hôte donne le départ avec **Lancer**.',
  countdown: (seconds, time) =>
    `⏱️ À vos marques ! Le labyrinthe apparaît d’ici ${counted(seconds, 'seconde')}, à ${time}.`,
  go: '**Partez !** Appuie sur **Jouer**, ou tape un chemin avec `/move`.',
  goWithButtons: '**Partez !** Appuie sur **Jouer**.',
  limit: (time) => `Fin du chrono à ${time}.`,
  timeUp: 'Temps écoulé.',
  allDone: 'Tout le monde a terminé.',
  nextBelow: 'La manche suivante est plus bas.',
  nobodyStayed: 'Personne n’est resté : le match s’arrête là.',
  allLeft: 'Tout le monde est parti : le match s’arrête là. Organises-en un autre avec `/race`.',
  calledOff: 'Cette course a été annulée. Organises-en une autre avec `/race`.',

  champion: (who, points) => `👑 ${who} remporte le match avec ${counted(points, 'point')} !`,
  points: (count) => counted(count, 'point'),
  tie: 'À égalité de points, on départage aux manches gagnées, puis au temps total.',
  finalTable: 'Classement final',
  pointsSoFar: 'Classement provisoire',

  joined: (race) =>
    `Tu participes à ${race} ! Quand le labyrinthe apparaît, appuie sur **Jouer** ici ou sur la fiche.`,
  openEarly:
    'Ouvre **Jouer en direct** dès maintenant. Le labyrinthe y apparaît pour tout le monde au même instant.',
  leaveQuestion:
    'Quitter maintenant ? Tu déclares forfait pour cette manche, et tu ne pourras revenir qu’à la suivante.',
  left: (race) => `Tu as quitté ${race}. Tu peux revenir avant le début d’une manche.`,
};
