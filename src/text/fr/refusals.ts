import { MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/kinds/race.js';
import { MAX_LESSON_SIDE } from '../../maze/solvers/lesson.js';
import type { Catalogue } from '../catalogue.js';
import { counted } from './format.js';

export const notices: Catalogue['notices'] = {
  outdated:
    'Je ne connais pas ce bouton ou cette commande. Essaie `/help` pour voir ce que je sais faire.',
  notYourBoard: 'C’est le plateau de quelqu’un d’autre. Ouvre le tien avec `/board`.',
  slowDown: 'Ça fait beaucoup à la fois ! Attends quelques secondes et réessaie.',
  busy: 'Je suis débordé, alors cette action n’a pas compté. Réessaie dans un instant.',
  workerFull: 'J’ai beaucoup de labyrinthes à dessiner en ce moment. Réessaie dans un instant.',
  fault:
    'J’ai eu un souci, mais tes coups précédents sont bien enregistrés. Regarde où tu en es avec `/board`, puis réessaie.',
  databaseAway:
    'Ma base de données ne répond pas, mais tes coups précédents sont bien enregistrés. ' +
    'Dans un instant, regarde où tu en es avec `/board`.',
  nothingInMessage: 'Ce message n’a ni image, ni fichier, ni texte à lire comme un labyrinthe.',
  ownMessage:
    'C’est un de mes messages, et je ne les lis pas. Pour un de mes labyrinthes, utilise ses boutons ou `/solve`.',
  channelAndStop:
    '`channel` lance les annonces du matin et `stop_posts` les arrête, donc rien n’a changé. Choisis l’un ou l’autre.',
  botOpponent:
    'Un bot ne peut pas appuyer sur **Jouer**. Désigne une personne, ou retire `player` pour défier tout le monde.',
  nothingToWalk:
    'Le départ de ce labyrinthe est sur sa sortie : il n’y a rien à parcourir. Place-les à deux endroits différents.',
  fileWithRecipe:
    'Un fichier définit tout le labyrinthe : impossible d’y ajouter un niveau, une taille, ' +
    'une graine, un algorithme, des boucles, une forme ou un mot. Retire le fichier ou ces options.',
  fileWithRounds:
    'Un fichier contient un seul labyrinthe, donc une seule manche. Retire `rounds` ou `file`.',
  noLivePage:
    'Ce bot n’a pas de page en direct, donc une course ne peut pas s’y limiter. ' +
    'Omets `input`, ou demande à la personne qui gère le bot.',
  raceNeedsServer:
    'Pour une course, il faut m’ajouter à un serveur, afin que je publie le compte à rebours et les résultats. ' +
    'Avec `/maze private:false`, tout le monde ici peut quand même s’affronter.',
  postsNeedServer:
    'Pour les annonces du matin, il faut m’ajouter à un serveur, ' +
    'donc rien n’a changé. Tu peux quand même régler `timezone` et `hour`.',
  notManager: 'Il faut la permission Gérer le serveur pour utiliser `/settings`.',
};

export const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Il n’y a pas encore de labyrinthe ici. Lances-en un avec `/maze`.',
  unknownGame: () => 'Je ne retrouve plus ce labyrinthe ici. Lances-en un nouveau avec `/maze`.',
  duplicate: () => 'Déjà reçu, et compté une seule fois. `/board` te montre où tu en es.',
  tooManyGames: () =>
    `Tu as ${MAX_OPEN_GAMES} labyrinthes en cours. Termine ou abandonne l’un d’eux ` +
    'avec `/board`, ou patiente : un labyrinthe inactif ferme au bout d’un jour.',
  notStarted: (name) =>
    `${name} n’a pas commencé. Son labyrinthe reste secret jusqu’à ce que l’hôte appuie sur **Lancer**.`,
  countingDown: (name, seconds) =>
    `${name} commence dans ${counted(seconds, 'seconde')}. Appuie sur **Jouer** au top départ.`,
  neverStarted: (name) =>
    `${name} a été annulée avant le départ. Organise une autre course avec \`/race\`.`,
  closed: (name) => `La partie ${name} est fermée.`,
  stale: () => 'Cet appui venait d’un ancien plateau, donc rien n’a bougé. Voici où tu en es.',
  finished: (name) =>
    `Tu as déjà atteint la sortie dans ${name}. Pour un autre labyrinthe de ce salon, appuie sur **Jouer** sur sa fiche.`,
  gaveUp: (name) =>
    `Tu as abandonné ${name}, et c’est un seul parcours par labyrinthe. \`/maze\` en lance un autre.`,
  erased: (name) =>
    `Tu as effacé ton parcours dans ${name}, et c’est un seul parcours par labyrinthe. \`/maze\` en lance un autre.`,
  nothingToUndo: () => 'Il n’y a pas encore de coup à annuler.',
  atTheStart: () => 'Tu es déjà au départ.',
  caught: () => 'Rien n’a bougé.',
  tooLargeForSteps: () =>
    `Les étapes sont limitées aux labyrinthes de ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} ` +
    'cases au plus, comme au niveau 3. Pour celui-ci, essaie `/solve animate:true`.',
  notCarved: () => 'On ne peut voir se creuser qu’un labyrinthe classique issu d’une graine.',
  classicOnly: () =>
    'C’est réservé aux labyrinthes classiques. Dans les autres modes, une position ne ' +
    'se résume pas à une case : `/solve` sans option explore alors les états avec BFS.',
  notBegun: (name) =>
    `Tu n’as pas commencé ${name}. **Jouer** dévoile le labyrinthe et lance ton chrono.`,
  playedOnCard: (name) =>
    `${name} se joue en équipe, avec les flèches de sa fiche. Il n’y a pas d’indices, et la solution arrive à la fin.`,
  notYourTurn: (_, seconds) =>
    'Tu viens de jouer : c’est à quelqu’un d’autre. ' +
    `Si personne ne se lance, tu reprends la main dans ${counted(seconds, 'seconde')}.`,
  needsBacking: (_, seconds) =>
    'Quelqu’un d’autre doit aussi choisir ce coup. Si les autres sont partis, ' +
    `tu pourras continuer en solo dans ${counted(seconds, 'seconde')}.`,
  beatenToIt: () => 'Quelqu’un a joué juste avant toi, donc ton appui n’a pas compté.',
  stillAWayOut: () => 'L’équipe peut encore sortir d’ici : il n’y a rien à annuler.',
  alreadyShared: (name) => `Tu as déjà partagé ton résultat pour ${name}.`,
  notCounted: (name) =>
    `La modération a retiré des classements ton résultat pour ${name}, donc tu ne peux pas le partager.`,
  alreadyChallenged: (name) => `Tu as déjà défié le salon sur ${name}.`,
  nobodyElse: (name) =>
    `Il n’y a encore personne à montrer face à toi dans ${name}. Réessaie quand quelqu’un aura fini.`,
  stillRacing: () => 'Tu es en pleine course ! Tu pourras suivre les autres quand tu auras fini.',
  foggedToWatchers: (name) => `${name} se joue dans la brume : il faut avoir fini pour la suivre.`,
  tooManyWatchers: (name) =>
    `Les tribunes sont pleines pour ${name}. Sa fiche montre où en est la course.`,
  noWaiting: () => 'On ne peut attendre que face au Minotaure, donc rien n’a bougé.',
  channelBusy: () =>
    'Ce salon vient de recevoir beaucoup de labyrinthes. Attends quelques secondes, ou joue en solo avec `/maze private:true`.',
  racingElsewhere: (name) =>
    `Tu fais la course sur ce labyrinthe dans ${name}. Il se débloquera pour toi à la fin de la course.`,
  clockRunning: (name) =>
    `Ton chrono tourne dans ${name}, alors je ne lis pas d’images pour toi en ce moment. Termine ou abandonne, puis réessaie.`,
  copyOfOpenGame: (name) =>
    `C’est le labyrinthe de ${name}, qui est encore en cours. Joue-le là-bas, et réessaie une fois la partie close.`,
  runTooLong: () =>
    'Ce parcours deviendrait trop long à enregistrer. Abandonne et tente un nouveau labyrinthe.',
  liveOnly: () =>
    'Cette course se joue en direct, donc rien n’a bougé. Appuie sur **Jouer en direct** sur ton plateau.',
  buttonsOnly: () =>
    'Cette course se joue aux boutons uniquement, donc rien n’a bougé. Utilise les flèches.',
  typingOnly: () =>
    'Cette course se joue au clavier uniquement. Appuie sur **Taper un chemin**, ou utilise `/move`.',
  notRacing: (name) =>
    `Tu ne participes pas à ${name}. Tu peux la rejoindre avant le début d’une manche.`,
  notJoined: (name) =>
    `Tu ne participes pas encore à ${name}. Appuie sur **Rejoindre** avant le départ.`,
  leavingTooSoon: () =>
    'Ton résultat est acquis. Pour te retirer du match, appuie sur **Quitter** sur la fiche de la manche suivante.',
  racersRematch: (name) =>
    `Pour la revanche, priorité aux pilotes de ${name}. Organise ta propre course avec \`/race\`.`,
  raceLocked: (name) =>
    `${name} est encore en cours. Solutions, indices et bilans se débloquent à la fin.`,
  roundStillOn: (name) =>
    `D’autres sont encore en piste dans ${name}. La manche suivante viendra après le replay.`,
  raceFull: (name) =>
    `${name} affiche complet, avec ${MAX_RACERS} pilotes. Organise une autre course avec \`/race\`.`,
  raceUnderWay: (name) => `${name} a déjà commencé. Surveille sa fiche pour la suite.`,
  alreadyJoined: (name) => `Tu participes déjà à ${name}. Guette le départ sur sa fiche.`,
  rematchExists: () => 'Une revanche est déjà lancée. Cherche sa fiche plus bas.',
  dailyLocked: (name) => `Termine ou abandonne ${name} pour débloquer sa solution.`,
  dailyHint: () => 'Pas d’indices dans ce labyrinthe, pour que tout le monde joue à armes égales.',
  noSuchDay: (name) => `Ce jour n’est pas encore arrivé. Le plus récent est ${name}.`,
  notHost: (name) =>
    `C’est à l’hôte de lancer ${name}. Si ce n’est pas déjà fait, appuie sur **Rejoindre** pour participer.`,
  notYourMaze: (name) => `Seule la personne qui a lancé ${name} peut faire ça.`,
  othersRunning: (name) =>
    `Quelqu’un est encore en plein parcours dans ${name}. Réessaie après son arrivée, son abandon ou dix minutes d’absence.`,
  notFinished: (name) => `Pour ça, il faut avoir atteint la sortie dans ${name}.`,
  logPruned: (name) =>
    `Les coups joués dans ${name} ne sont plus conservés. Ton résultat reste acquis.`,
};

export const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'Dans ce mode, le niveau fixe la taille du casse-tête : pas de `rows`. Choisis un `level`.',
    cols: 'Dans ce mode, le niveau fixe la taille du casse-tête : pas de `cols`. Choisis un `level`.',
    algorithm: 'Les murs de ce mode sont placés selon sa règle : pas d’`algorithm`.',
    loops: 'Les murs de ce mode sont placés selon sa règle : pas de `loops`.',
    shape: 'Ce mode se joue sur un plateau carré : pas de `shape`.',
    word: 'Ce mode se joue sur un plateau carré : pas de `word`.',
    fog: 'Ce mode demande d’anticiper, ce qui est impossible dans la brume. Retire `mode` ou `fog`.',
  },
  word: {
    takesNo: (name) =>
      `Avec \`word\`, le mot fixe la forme et la taille, et doit rester visible. Retire \`word\` ou ${name}.`,
    length: (most) => `\`word\` accepte de 1 à ${most} caractères, espaces comprises.`,
    undrawable: (text) =>
      `Je ne sais pas tracer ${text}. \`word\` accepte les lettres de A à Z, les accents courants, les chiffres et les espaces.`,
  },
  shapeTooSmall: (least) =>
    `Pour qu’on reconnaisse cette forme, \`rows\` et \`cols\` doivent valoir au moins ${least}. Augmente-les ou retire-les.`,
  shapeStretched: (times) =>
    `Une forme peut être au plus ${times} fois plus longue que large. Rapproche \`rows\` et \`cols\`.`,
};
