import type { Catalogue } from '../../catalogue.js';
import { aMaze, counted, coups, figure, listed, pas } from '../format.js';

const visitedCells = (count: number): string => counted(count, 'case visitée', 'cases visitées');
const theExit = (steps: number): string => `c’est la sortie, à ${pas(steps)} du départ`;
const stackGauge = (count: number): string => `Pile : ${figure(count)}`;

export const teaching: Catalogue['teaching'] = {
  frontiers: {
    queue: {
      gauge: (count) => `File : ${figure(count)}`,
      order: '1er entré, 1er sorti · tête à gauche',
      member: 'Dans la file',
      contents: (cells) =>
        cells.length > 0 ? `File, depuis la tête : ${cells.join(', ')}.` : 'La file est vide.',
      start: (cell) => `On met le départ, ${cell}, dans la file.`,
      take: (cell, added) =>
        added.length > 0
          ? `On retire ${cell} de la file et on ajoute ${listed(added)}.`
          : `On retire ${cell} de la file, sans rien de nouveau à ajouter.`,
      found: (cell, steps) => `On retire ${cell} de la file : ${theExit(steps)}.`,
      noRoute: (cell) => `On retire ${cell}, dernière case de la file : il n’y a aucun chemin.`,
    },
    stack: {
      gauge: stackGauge,
      order: 'dernier entré, 1er sorti · sommet à gauche',
      member: 'Dans la pile',
      contents: (cells) =>
        cells.length > 0 ? `Pile, depuis le sommet : ${cells.join(', ')}.` : 'La pile est vide.',
      start: (cell) => `On empile le départ, ${cell}.`,
      push: (cell, from) => `On avance depuis ${from} et on empile ${cell}.`,
      pop: (cell, back) =>
        `On dépile ${cell}, qui ne mène à rien de nouveau, et on revient en ${back}.`,
      found: (cell, steps) => `On empile ${cell} : ${theExit(steps)}.`,
      noRoute: (cell) => `On dépile ${cell}, dernière case de la pile : il n’y a aucun chemin.`,
    },
    openList: {
      gauge: (count) => `Liste ouverte : ${figure(count)}`,
      order: 'par coût croissant · coûts dessous',
      member: 'En liste ouverte',
      contents: (cells) =>
        cells.length > 0
          ? `Liste ouverte, selon les pas déjà faits plus le minimum restant : ${cells.join(', ')}.`
          : 'La liste ouverte est vide.',
      start: (cell) => `On met le départ, ${cell}, dans la liste ouverte.`,
      take: (cell, added) =>
        added.length > 0
          ? `On retire ${cell}, la moins coûteuse de la liste ouverte, et on ajoute ${listed(added)}.`
          : `On retire ${cell}, la moins coûteuse de la liste ouverte, sans rien de nouveau à ajouter.`,
      found: (cell, steps) => `On retire ${cell} de la liste ouverte : ${theExit(steps)}.`,
      noRoute: (cell) =>
        `On retire ${cell}, dernière case de la liste ouverte : il n’y a aucun chemin.`,
    },
  },
  steps: {
    title: (solver, game, step, count) => `👣 ${solver} dans ${game} : étape ${step} sur ${count}`,
    position: (step, count) => `Étape ${step} sur ${count}`,
    withCost: (cell, cost) => `${cell} (${cost})`,
    alt: (solver, step, count, visited) =>
      `${solver} à l’étape ${step} sur ${count}, avec ${visitedCells(visited)}. ` +
      'Les colonnes portent des lettres, et les lignes des numéros.',
  },
  carving: {
    button: 'Le voir se creuser',
    title: (game, generator) => `⛏️ Comment le générateur ${generator} a creusé ${game}`,
    alt: (generator, maze) => `Animation du générateur ${generator} qui creuse ${aMaze(maze)}.`,
    generators: {
      backtracker: {
        name: 'Backtracker',
        method:
          'Il abat un mur vers une case intacte et empile cette case ; dans une impasse, il dépile.',
        gauge: stackGauge,
      },
      prim: {
        name: 'Prim',
        method:
          'Il relie au labyrinthe une case de sa frontière, prise au hasard, puis ajoute ses voisines intactes à la frontière.',
        gauge: (count) => `Frontière : ${figure(count)}`,
      },
      kruskal: {
        name: 'Kruskal',
        method: 'Il prend les murs au hasard et abat tous ceux qui séparent deux zones distinctes.',
        gauge: (count) => `Zones séparées : ${figure(count)}`,
      },
      wilson: {
        name: 'Wilson',
        method:
          'Il marche au hasard en effaçant ses boucles, puis creuse son tracé dès qu’il rejoint le labyrinthe.',
        gauge: (count) => `Marche : ${figure(count)}`,
      },
    },
  },
  legend: {
    start: 'Départ',
    exit: 'Sortie',
    order: 'Ordre de visite',
    thisStep: 'Cette étape',
    frontier: 'Frontière',
    waiting: 'File, liste ouverte',
    topOfStack: 'Sommet',
    popped: 'Dépilé',
    carved: 'Creusé',
    uncarved: 'Intact',
    justJoined: 'Juste relié',
    joining: 'Liaison',
    joinedAlready: 'Déjà relié',
    startsPart: 'Zone du départ',
    otherParts: 'Autres zones',
    randomWalk: 'Marche au hasard',
    walker: 'Sa tête',
    loop: 'Boucle',
  },
  conflicts: {
    file: 'Pour résoudre ton labyrinthe étape par étape, ouvre-le avec `/maze file:`, puis utilise `/solve steps:true`.',
    compare: 'Les étapes suivent un seul algorithme à la fois. Choisis BFS, Backtracking ou A\\*.',
    animate:
      'Choisis entre `steps` et `animate` : les étapes vont à ton rythme, l’animation au sien.',
  },
};

export const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Ce fichier est trop lourd : je lis jusqu’à ${megabytes} Mo.`,
  foreignHost:
    'Je ne récupère que les pièces jointes hébergées par Discord. Joins directement le fichier.',
  failed: 'Je n’ai pas pu télécharger ce fichier depuis Discord. Joins-le à nouveau.',
  message: 'ce message',
  unreadable: (file) => `Je n’arrive pas à lire ${file} comme un labyrinthe.`,
  tracedOnly: (file) =>
    `Je ne distingue pas de grille carrée dans ${file}, donc pas de cases où jouer. \`/solve file:\` peut quand ` +
    'même en tracer le chemin.',
  tooLargeToPlay: (size, cells, tiles) =>
    `Ce labyrinthe fait ${size}, et un plateau est limité à ${cells} cases ` +
    `ou ${tiles} tuiles de côté. \`/solve file:\` peut quand même le résoudre.`,
};

export const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Solution pour ${game}`,
  titleFromHere: (game) => `🗺️ Solution pour ${game}, depuis ta position`,
  revealed: (game) => `🗺️ La partie ${game} est fermée : voici le chemin.`,
  noRoute: (file) => `🚧 Aucun chemin ne traverse ${file}. L’image montre ce qui est accessible.`,
  found: (solver, steps, cells) =>
    `${solver} a trouvé un chemin de ${pas(steps)} après avoir visité ${counted(cells, 'case')}.`,
  traced:
    'Je n’ai pas distingué de grille carrée, alors j’ai tracé le chemin sur l’image elle-même, sans compter les pas.',
  tracedAlt:
    'Le labyrinthe posté, avec son chemin tracé en rouge, d’un point vert à un anneau rouge.',
  foundNone: (solver, cells) =>
    `${solver} n’a trouvé aucun chemin après avoir visité ${counted(cells, 'case')}.`,
  forfeit: 'Tu peux encore parcourir ce labyrinthe, mais hors classement.',
  inPlay: (game) =>
    `Ce message n’est visible que par toi, car le même labyrinthe est en jeu dans ${game}.`,
  tracedInPrivate:
    'Ce message n’est visible que par toi, car une partie est en cours ' +
    'sur ce serveur et une image tracée pourrait être son labyrinthe.',
  spoilQuestion:
    'Tu n’as pas fini ce labyrinthe. Si tu regardes la solution, tu passes hors classement.',
  plan: (moves, states) =>
    `BFS a trouvé un plan en ${coups(moves)} après avoir visité ${counted(states, 'état')}.`,
  noPlan: (states) => `BFS n’a trouvé aucune issue après avoir visité ${counted(states, 'état')}.`,
  goBack: (undos) =>
    `🚧 De là où tu es, il n’y a plus d’issue. Annule ${figure(undos)} fois, puis suis ce chemin.`,
  alreadyOut: 'Tu es déjà à la sortie : voici donc le chemin depuis le départ.',
};

export const reviews: Catalogue['reviews'] = {
  steps: {
    summary: (game, steps, par) =>
      `🔍 Ton parcours dans ${game} : ${pas(steps)}, pour un par de ${par}.`,
    perfect: 'Aucun pas de trop !',
    extra: 'Où sont passés les pas en trop :',
    retraced: (cost) => `allers-retours sur le bon chemin : ${pas(cost)}`,
  },
  moves: {
    summary: (game, moves, par) =>
      `🔍 Ton parcours dans ${game} : ${coups(moves)}, pour un par de ${par}.`,
    perfect: 'Aucun coup de trop !',
    extra: 'Où sont passés les coups en trop :',
    retraced: (cost) => `bons coups rejoués : ${coups(cost)}`,
  },
  atFork: (fork, cost) => `embranchement ${fork} : ${pas(cost)}`,
  atSideTurn: (row, col, cost) => `détour à la ligne ${row}, colonne ${col} : ${pas(cost)}`,
  atMove: (move, row, col, cost) =>
    `coup ${move} du plan, à la ligne ${row}, colonne ${col} : ${coups(cost)}`,
};
