import type { Stride } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { at, listed, n, stride } from '../format.js';

const ARROWS = { left: 'Links', right: 'Rechts', up: 'Hoch', down: 'Runter', wait: 'Warten' };
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(stride).join(', ') + (isCut ? ' und so weiter' : '');
const columns = (cols: readonly number[]): string =>
  `Spalte ${listed(cols.map((col) => String(col + 1)))}`;

export const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Deine Bretter kommen jetzt auch als Text, auf jedem Server. `/board text:false` schaltet das ab.',
  turnedOff: 'Deine Bretter kommen nicht mehr als Text.',
  arrows: ARROWS,
  undoButton: 'Rückgängig',
  mapButton: 'Übersicht',
  asTextButton: 'Als Text',
  refreshButton: 'Neu laden',
  myRowButton: 'Ab meiner Zeile',

  arrowsRun: 'Ein Druck bringt dich ans Ende eines Gangs, auch um Ecken.',
  mapTip: '**Übersicht** beschreibt das ganze Labyrinth.',
  caught: '**Erwischt!** Drück **Rückgängig** oder **Neustart**.',
  noWayOut: '**Von hier gibt es keinen Ausweg.** Drück **Rückgängig** oder **Neustart**.',
  teamNoWayOut: '**Von hier gibt es keinen Ausweg.** Drück **Rückgängig**.',
  teamCaught: '**Erwischt!** Drück **Rückgängig**.',
  movedLast: (who) => `${who} hat zuletzt gezogen.`,

  position: (place) => `Du stehst in ${at(place)}.`,
  arrivals: {
    left: 'Du kamst von rechts.',
    right: 'Du kamst von links.',
    up: 'Du kamst von unten.',
    down: 'Du kamst von oben.',
    wait: 'Du hast gewartet.',
  },
  way({ direction, steps, end, leadsTo }, piece) {
    const far = `${ARROWS[direction]}: ${n.steps(steps.length)} bis`;
    switch (leadsTo.kind) {
      case 'cell':
        return `${far} ${at(end)}.`;
      case 'junction':
        return `${far} zur Kreuzung in ${at(end)}.`;
      case 'deadEnd':
        return `${far} zu einer Sackgasse.`;
      case 'exit':
        return `${far} zum Ausgang in ${at(end)}.`;
      case 'piece':
        return `${far} ${piece} in ${at(end)}.`;
      case 'fog':
        return steps.length > 0
          ? `${far} ${at(end)}, dann außer Sicht.`
          : `${ARROWS[direction]}: außer Sicht.`;
    }
  },
  stayed: 'Du bist stehen geblieben.',
  stay: (direction) => `${ARROWS[direction]}: Du bleibst stehen.`,
  bends: (strides, isCut) => `Verlauf: ${spelled(strides, isCut)}.`,
  back: 'Der Rückweg.',
  visited: 'Schon besucht.',
  typed: (strides, isCut) => `Deine Eingabe: ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${count}-mal ${ARROWS[move]}` : ARROWS[move],
    );
    return `Hinweis: Drück ${presses.join(', dann ')}.`;
  },
  stranded: (undos) =>
    `Hinweis: Von hier gibt es keinen Ausweg. Drück ${undos}-mal **Rückgängig** oder einmal **Neustart**.`,

  solution: (strides, isCut) => `Die Züge: ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Übersicht mit ${n.rows(rows)} und ${n.cols(cols)}, von oben links gezählt.`,
  place: (position) => `Von ${at(position)}.`,
  placeOfPiece: (position, piece) => `${piece} in ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `Zeile ${row + 1}: ` +
    (wallsRight.length > 0 ? `Wand rechts von ${columns(wallsRight)}; ` : '') +
    (wallsBelow.length > 0 ? `Wand unter ${columns(wallsBelow)}; ` : '') +
    (exits.length > 0 ? `Ausgang in ${columns(exits)}; ` : '') +
    'sonst offen.',
  mapPart: (first, last, all) => `Einträge ${first} bis ${last} von ${all}.`,
};
