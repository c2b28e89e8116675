import { MAX_COUNT } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { counted, coups, duration, MOVES, nthPlace, pas } from '../format.js';

export const board: Catalogue['board'] = {
  assisted: 'Avec aide',
  caught: '🐂 **Il te tient !** Appuie sur ↩️ pour annuler ce coup, ou sur **Repartir**.',
  arrowsRun: 'Les flèches te mènent au prochain carrefour.',
  arrowsStep: 'Les flèches te font avancer d’un pas.',
  undo: '↩️ annule un coup.',
  wayBack: (arrow) => `${arrow} te ramène en arrière, sans pénalité.`,
  tryingIsFree: 'Essayer ne coûte rien : les coups annulés ne comptent pas.',
  noWayOut: '🚧 **D’ici, il n’y a plus d’issue.** Recule avec ↩️, ou appuie sur **Repartir**.',
  liveOnly: 'Cette course se joue en direct. Appuie sur **Jouer en direct**.',
  typingOnly: 'Cette course se joue au clavier uniquement.',
  exitOnTheRight: 'La sortie est sur le bord droit.',
  ends: (when) => `Fin ${when}.`,

  finished: (ms) => `🎉 **Te voilà dehors en ${duration(ms)} !**`,
  gaveUp: '🏳️ Tu as abandonné ce labyrinthe.',
  closed: '⌛ Ce labyrinthe est fermé.',
  placeOnFinishing: (place) => `${nthPlace(place)} à ton arrivée`,
  placeSoFar: (place) => `${nthPlace(place)} pour le moment`,
  place: nthPlace,
  tried: (moves) => `${coups(moves)} en comptant les essais`,
  assistedNoPlace: 'Un parcours avec aide n’est pas classé.',
  streak: (days) => `🔥 ${counted(days, 'jour')} d’affilée`,
  tryAnother: 'Ou essaie un labyrinthe avec une autre règle :',
  sinceOpening: (ms) =>
    `Tu as commencé en retard : depuis l’ouverture de ton plateau, tu as mis ${duration(ms)}.`,
  tryChallenge: 'Avec `/challenge`, tout le monde a son propre chrono.',
  afterTheRound: 'Le replay, le bilan et la solution arrivent à la fin de la manche.',

  giveUpQuestion:
    'Abandonner ce labyrinthe ? Tu n’as droit qu’à un parcours : impossible d’y revenir ensuite.',

  hint: (arrows) => `💡 Indice : appuie sur ${arrows}`,
  hintMore: 'Redemande un indice pour savoir sur quoi appuyer.',
  hintTyped: (route) => `Au clavier, ça donne ${route}.`,
  stranded: (undos) =>
    `💡 Indice : d’ici, il n’y a plus d’issue. Annule ${coups(undos)} avec ↩️, ou appuie sur **Repartir**.`,
  hintCost: 'Avec un indice, ce parcours passe hors classement.',
};

export const buttons: Catalogue['buttons'] = {
  play: 'Jouer',
  newMaze: 'Faire un laby',
  playLive: 'Jouer en direct',
  watchLive: 'Regarder en direct',
  anotherMaze: 'Un autre laby',
  tryAgain: 'Réessayer',
  nextLevel: 'Niveau sup.',
  daily: 'Laby du jour',
  share: 'Partager',
  replay: 'Replay',
  watch: 'Suivre',
  challenge: 'Défier le salon',
  review: 'Bilan',
  solution: 'Solution',
  showSolution: 'Voir la solution',
  reveal: 'Révéler au salon et fermer',

  singleStepsOn: 'Pas à pas : oui',
  singleStepsOff: 'Pas à pas : non',
  restart: 'Repartir',
  mendRoute: 'Corriger',
  typeRoute: 'Taper un chemin',
  giveUp: 'Abandon',
  keepGoing: 'Continuer',

  join: 'Rejoindre',
  leave: 'Quitter',
  forfeit: 'Déclarer forfait',
  keepRacing: 'Continuer',
  start: 'Lancer',
  nextRound: 'Manche suiv.',
  rematch: 'Revanche',

  previous: 'Précédent',
  next: 'Suivant',

  exportData: 'Exporter mes données',
  deleteData: 'Effacer mes données',
  confirmDelete: 'Oui, tout effacer',
  cancel: 'Annuler',
};

export const routes: Catalogue['routes'] = {
  boxLabel: 'Depuis ta position, case par case',
  boxPlaceholder: 'droite 3, bas 2 (ou en initiales anglaises : rrdd, r2 d3)',
  moves: MOVES,
  typedWords: {
    left: 'gauche gauches',
    right: 'droite droites',
    up: 'haut hauts monte montes monter montez remonte remonter',
    down: 'bas descends descend descendre descendez redescends redescendre',
    wait: 'attendre attends attend attendez attente patiente patienter',
    fillers:
      'va vas aller allez avance avancer avancez tourne tourner tournez vers sur à a en du au le la de ' +
      'pas case cases coup coups fois',
    separators: 'puis et ensuite après apres enfin',
  },

  problems: {
    empty: () => 'Je n’y trouve aucune direction.',
    unreadable: (text) => `Je ne reconnais pas ${text} comme une direction.`,
    wasd: (text) =>
      `${text} ressemble à du WASD, mais ici \`w\` veut dire ouest et \`d\` veut dire bas.`,
    mixedLetters: (text) =>
      `${text} est ambigu : \`u d l r\` s’y mêlent aux lettres des points cardinaux. ` +
      'C’est peut-être du WASD ou une faute de frappe.',
    mixedPointers: (text) =>
      `${text} est ambigu : entre deux autres directions, une flèche peut être un pas ou un simple séparateur.`,
    ambiguousCount: (text) =>
      `${text} est ambigu : un nombre peut aller avec la direction d’avant ou celle d’après. Une virgule lèvera le doute.`,
    strayCount: (text) => `Dans ${text}, un nombre n’a pas de direction.`,
    badCount: (text) => `Il faut un nombre de 1 à ${MAX_COUNT}, et non ${text}.`,
  },
  nothingMoved: 'Rien n’a bougé.',
  example:
    'Essaie par exemple `droite 3, bas 2`, ou en initiales anglaises `rrdd` ou `r2 d3` (r pour droite, d pour bas).',

  typed: (route) => `Tu as tapé ${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 Le coup 1 (${move}) bute sur un mur, donc rien n’a bougé.`
      : `🧱 Le coup ${made + 1} (${move}) bute sur un mur : tu t’arrêtes après ${pas(made)}.`,
  caught: (made) => `Il t’attrape au coup ${made} : le chemin s’arrête là.`,
  whichMaze: (newer, older) =>
    `Rien n’a encore bougé. Ce chemin est-il pour le nouveau labyrinthe, ${newer}, ou pour ${older}, que tu n’as pas fini ?`,
  sendAgain: 'Ouvre celui que tu veux, puis renvoie le chemin.',
  spare: (count) => `Tu as atteint la sortie avec ${pas(count)} en réserve.`,
};
