import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, counted, coups, pas } from '../format.js';

export const print: Catalogue['print'] = {
  rules: {
    classic: 'Trouve le chemin du départ (S) à l’arrivée (G), sans traverser de mur.',
    ice: 'Va de S à G sur la glace. À chaque coup, tu glisses tout droit jusqu’à un mur, ou jusqu’à G.',
    keys:
      'Va de S à G. Pour passer une porte, va d’abord chercher la clé de même forme. ' +
      'Tu peux revenir sur tes pas.',
    minotaur:
      'Va de S à G. Avance d’une case, ou attends. Le Minotaure fait alors deux pas vers toi : ' +
      'à l’horizontale s’il le peut, sinon à la verticale. Les murs l’arrêtent. S’il t’attrape, ' +
      'même sur G, recommence. Joue avec deux pièces.',
    twins:
      'Pose une pièce sur chaque S. Chaque coup les déplace d’une case dans le même sens, ' +
      'mais un mur retient celle qui lui fait face, et elles ne partagent jamais une case. ' +
      'Amène-les en même temps sur les deux G.',
    crates:
      'Va de S à G. En avançant contre une caisse, tu la pousses d’une case, ' +
      'sauf s’il y a derrière un mur, une autre caisse ou G. ' +
      'Tu ne peux passer sur un trou noir que si une caisse le bouche. Joue avec des pièces.',
  },
  name: 'Nom',
  answer: 'Solution',
  moves: (count) => `${coups(count)}.`,
  waitKey: 'W veut dire attendre.',

  book: {
    title: 'Labyrinthes',
    contents: (count) => `${counted(count, 'labyrinthe')} à résoudre, de S à G`,
    guide: (page) =>
      `Plus il y a d’étoiles, plus c’est difficile. Les solutions commencent page ${page}.`,
    answers: 'Solutions',
  },

  described: {
    maze: (maze, start) => `C’est ${aMaze(maze)}. Le départ, S, est ${at(start)}.`,
    route: (count) => `Une ligne pointillée montre un chemin de ${pas(count)}.`,
    moves: (list) => `Les coups sont : ${list}.`,
  },
};
