import type { Stride } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { agreed, at, counted, figure, listed, pas, spot, stride } from '../format.js';

const ARROWS = { left: 'Gauche', right: 'Droite', up: 'Haut', down: 'Bas', wait: 'Attendre' };
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(stride).join(', ') + (isCut ? ', et ainsi de suite' : '');
const columns = (cols: readonly number[]): string =>
  `${agreed(cols.length, 'colonne', 'colonnes')} ${listed(cols.map((col) => String(col + 1)))}`;

export const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Tes plateaux sont désormais aussi décrits en texte, sur tous les serveurs. Pour arrêter : `/board text:false`.',
  turnedOff: 'Tes plateaux ne sont plus décrits en texte.',
  arrows: ARROWS,
  undoButton: 'Annuler',
  mapButton: 'Carte',
  asTextButton: 'En texte',
  refreshButton: 'Actualiser',
  myRowButton: 'Dès ma ligne',

  arrowsRun: 'Un appui te mène au bout du couloir, virages compris.',
  mapTip: '**Carte** décrit tout le labyrinthe.',
  caught: '**Il te tient !** Appuie sur **Annuler** ou **Repartir**.',
  noWayOut: '**D’ici, il n’y a plus d’issue.** Appuie sur **Annuler** ou sur **Repartir**.',
  teamNoWayOut: '**D’ici, il n’y a plus d’issue.** Appuie sur **Annuler**.',
  teamCaught: '**Il vous tient !** Appuie sur **Annuler**.',
  movedLast: (who) => `${who} vient de jouer.`,

  position: (place) => `Tu es ${at(place)}.`,
  arrivals: {
    left: 'Tu viens de la droite.',
    right: 'Tu viens de la gauche.',
    up: 'Tu viens d’en bas.',
    down: 'Tu viens d’en haut.',
    wait: 'Tu as attendu.',
  },
  way({ direction, steps, end, leadsTo }, piece) {
    const far = `${ARROWS[direction]} : ${pas(steps.length)} jusqu’à`;
    switch (leadsTo.kind) {
      case 'cell':
        return `${far} ${spot(end)}.`;
      case 'junction':
        return `${far} un carrefour, ${at(end)}.`;
      case 'deadEnd':
        return `${far} une impasse.`;
      case 'exit':
        return `${far} la sortie, ${at(end)}.`;
      case 'piece':
        return `${far} ${piece}, ${at(end)}.`;
      case 'fog':
        return steps.length > 0
          ? `${far} ${spot(end)}, puis hors de vue.`
          : `${ARROWS[direction]} : hors de vue.`;
    }
  },
  stayed: 'Tu n’as pas bougé.',
  stay: (direction) => `${ARROWS[direction]} : tu restes sur place.`,
  bends: (strides, isCut) => `Tracé : ${spelled(strides, isCut)}.`,
  back: 'Le chemin du retour.',
  visited: 'Déjà visité.',
  typed: (strides, isCut) => `Tu as tapé ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${ARROWS[move]} ${count} fois` : ARROWS[move],
    );
    return `Indice : appuie sur ${presses.join(', puis ')}.`;
  },
  stranded: (undos) =>
    `Indice : d’ici, il n’y a plus d’issue. Appuie sur **Annuler** ${figure(undos)} fois, ou sur **Repartir**.`,

  solution: (strides, isCut) => `Les coups : ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Carte de ${counted(rows, 'ligne')} et ${counted(cols, 'colonne')}, comptées depuis le coin en haut à gauche.`,
  place: (position) => `Depuis ${spot(position)}.`,
  placeOfPiece: (position, piece) => `Depuis ${piece}, ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `Ligne ${row + 1} : ` +
    (wallsRight.length > 0 ? `mur à droite, ${columns(wallsRight)} ; ` : '') +
    (wallsBelow.length > 0 ? `mur en bas, ${columns(wallsBelow)} ; ` : '') +
    (exits.length > 0 ? `sortie, ${columns(exits)} ; ` : '') +
    'le reste est ouvert.',
  mapPart: (first, last, all) => `Entrées ${first} à ${last} sur ${all}.`,
};
