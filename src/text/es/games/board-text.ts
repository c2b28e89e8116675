import type { Stride } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { ARROWS, at, counted, listed, spoken, way } from '../format.js';

const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'las columnas' : 'la columna'} ${listed(cols.map((col) => String(col + 1)))}`;
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(spoken).join(', ') + (isCut ? ', etcétera' : '');

export const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Ahora tus tableros también vienen en texto, en todos los servidores. Desactívalo con `/board text:false`.',
  turnedOff: 'Tus tableros ya no vienen en texto.',
  arrows: ARROWS,
  undoButton: 'Deshacer',
  mapButton: 'Mapa',
  asTextButton: 'En texto',
  refreshButton: 'Actualizar',
  myRowButton: 'Desde mi fila',

  arrowsRun: 'Cada flecha te lleva hasta el final del camino, aunque tenga curvas.',
  mapTip: '**Mapa** describe todo el laberinto.',
  caught: '**¡Te atrapó!** Pulsa **Deshacer** o **Reiniciar**.',
  noWayOut: '**Desde aquí no se puede salir.** Pulsa **Deshacer** o **Reiniciar**.',
  teamNoWayOut: '**Desde aquí no se puede salir.** Pulsa **Deshacer**.',
  teamCaught: '**¡Nos atrapó!** Pulsa **Deshacer**.',
  movedLast: (who) => `${who} acaba de mover.`,

  position: (place) => `Estás en ${at(place)}.`,
  arrivals: {
    left: 'Vienes de la derecha.',
    right: 'Vienes de la izquierda.',
    up: 'Vienes de abajo.',
    down: 'Vienes de arriba.',
    wait: 'Esperaste.',
  },
  way,
  stayed: 'Te quedaste donde estabas.',
  stay: (direction) => `${ARROWS[direction]}: no te mueves.`,
  bends: (strides, isCut) => `Va así: ${spelled(strides, isCut)}.`,
  back: 'Es el camino de vuelta.',
  visited: 'Ya visitado.',
  typed: (strides, isCut) => `Escribiste ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${ARROWS[move]} ${count} veces` : ARROWS[move],
    );
    return `Pista: pulsa ${presses.join(', luego ')}.`;
  },
  stranded: (undos) =>
    `Pista: desde aquí no se puede salir. Pulsa **Deshacer** ${counted(undos, 'vez', 'veces')}, o **Reiniciar**.`,

  solution: (strides, isCut) => `Los movimientos: ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Mapa de ${counted(rows, 'fila')} y ${counted(cols, 'columna')}, contando desde arriba a la izquierda.`,
  place: (position) => `Desde ${at(position)}.`,
  placeOfPiece: (position, piece) => `Desde ${piece}, en ${at(position)}.`,
  wallRow({ row, wallsRight, wallsBelow, exits }) {
    const parts =
      (wallsRight.length > 0 ? `muro a la derecha de ${columns(wallsRight)}; ` : '') +
      (wallsBelow.length > 0 ? `muro debajo de ${columns(wallsBelow)}; ` : '') +
      (exits.length > 0 ? `salida en ${columns(exits)}; ` : '');
    return `Fila ${row + 1}: ${parts}${parts ? 'el resto, libre' : 'toda libre'}.`;
  },
  mapPart: (first, last, all) => `Líneas ${first} a ${last} de ${all}.`,
};
