import type { Stride } from '../../../game/runs/route.js';
import type { Catalogue } from '../../catalogue.js';
import { ARROWS, at, counted, listed, stride, way } from '../format.js';

const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'nas colunas' : 'na coluna'} ${listed(cols.map((col) => String(col + 1)))}`;
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(stride).join(', ') + (isCut ? ' e assim por diante' : '');
export const boardText: Catalogue['boardText'] = {
  turnedOn:
    'Agora seus tabuleiros também vêm em texto, em todos os servidores. Para desativar, use `/board text:false`.',
  turnedOff: 'Seus tabuleiros não vêm mais em texto.',
  arrows: ARROWS,
  undoButton: 'Desfazer',
  mapButton: 'Mapa',
  asTextButton: 'Em texto',
  refreshButton: 'Atualizar',
  myRowButton: 'Da minha linha',

  arrowsRun: 'Um toque leva você até o fim do caminho, com curvas e tudo.',
  mapTip: '**Mapa** descreve o labirinto inteiro.',
  caught: '**Ele pegou você!** Aperte **Desfazer** ou **Reiniciar**.',
  noWayOut: '**Daqui não tem saída.** Aperte **Desfazer** ou **Reiniciar**.',
  teamNoWayOut: '**Daqui não tem saída.** Aperte **Desfazer**.',
  teamCaught: '**Ele pegou vocês!** Aperte **Desfazer**.',
  movedLast: (who) => `${who} jogou por último.`,

  position: (place) => `Você está na ${at(place)}.`,
  arrivals: {
    left: 'Você veio da direita.',
    right: 'Você veio da esquerda.',
    up: 'Você veio de baixo.',
    down: 'Você veio de cima.',
    wait: 'Você esperou.',
  },
  way,
  stayed: 'Você ficou onde estava.',
  stay: (direction) => `${ARROWS[direction]}: você não sai do lugar.`,
  bends: (strides, isCut) => `Trajeto: ${spelled(strides, isCut)}.`,
  back: 'É o caminho de volta.',
  visited: 'Já visitado.',
  typed: (strides, isCut) => `Você digitou ${spelled(strides, isCut)}.`,
  hint(strides) {
    const presses = strides.map(({ move, count }) =>
      count > 1 ? `${ARROWS[move]} ${count} vezes` : ARROWS[move],
    );
    return `Dica: aperte ${presses.join(', depois ')}.`;
  },
  stranded: (undos) =>
    `Dica: daqui não tem saída. Aperte **Desfazer** ${counted(undos, 'vez', 'vezes')}, ou **Reiniciar**.`,

  solution: (strides, isCut) => `As jogadas: ${spelled(strides, isCut)}.`,
  mapTitle: (rows, cols) =>
    `Mapa de ${counted(rows, 'linha')} e ${counted(cols, 'coluna')}, contadas a partir do canto superior esquerdo.`,
  place: (position) => `Da ${at(position)}.`,
  placeOfPiece: (position, piece) => `${piece} na ${at(position)}.`,
  wallRow: ({ row, wallsRight, wallsBelow, exits }) =>
    `Linha ${row + 1}: ` +
    (wallsRight.length > 0 ? `parede à direita ${columns(wallsRight)}; ` : '') +
    (wallsBelow.length > 0 ? `parede embaixo ${columns(wallsBelow)}; ` : '') +
    (exits.length > 0 ? `saída ${columns(exits)}; ` : '') +
    (wallsRight.length + wallsBelow.length + exits.length > 0 ? 'o resto é livre.' : 'tudo livre.'),
  mapPart: (first, last, all) => `Itens ${first} a ${last} de ${all}.`,
};
