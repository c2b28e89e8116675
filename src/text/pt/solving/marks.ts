import type { Catalogue } from '../../catalogue.js';
import type { Spot } from '../../en/solving/text-files.js';

export const inText = ({ line, column }: Spot): string => `linha ${line}, coluna ${column}`;

export const marks: Catalogue['files']['marks'] = {
  known: (list) => `Um modo acrescenta suas peças: ${list}.`,
  unknownMode: (line, modes) =>
    `Pulei a linha ${line}, porque os modos que conheço são ${modes.join(', ')}.`,
  nameTheMode: (mode) =>
    `Ou, se os dois são de propósito, escreva “mode: ${mode}” na primeira linha.`,
  foreign: (symbol, spot, mode) =>
    `O ${symbol} na ${inText(spot)} não é uma peça do modo ${mode}. Um quebra-cabeça tem um modo só.`,
  tooMany: (symbol, spot, most) =>
    `O ${symbol} na ${inText(spot)} está sobrando: este modo permite ${most}.`,
  tooFew: (symbol, least, mode) =>
    `O modo ${mode} precisa de ${least} × ${symbol}, em um desenho com paredes de + - e |.`,
  needs: (symbol, spot, otherSymbol) =>
    `O ${symbol} na ${inText(spot)} precisa de um ${otherSymbol}, e não há nenhum.`,
  shared: (symbol, spot, otherSymbol) =>
    `O ${symbol} na ${inText(spot)} divide a casa com ${otherSymbol}. Dê uma casa para cada um.`,

  alsoFloor: (list) => `Também tomei estes por chão, sem olhar o que significam: ${list}.`,
  counted: (isXFirst, base) =>
    `Li as coordenadas como ${isXFirst ? 'coluna e linha' : 'linha e coluna'}, contando a partir de ${base}.`,
  nowhere: (line) =>
    `As coordenadas da linha ${line} não são de uma casa livre. Corrija-as ou marque as pontas com S e G.`,
  takenAsPlain:
    'Esta imagem tem salas abertas, e eu a resolvi como um labirinto simples. ' +
    'Se for de gelo ou tiver peças, essa rota não é a solução: mande como desenho em texto.',
  restored:
    'O chat tira os espaços do começo de uma mensagem, então pus a primeira linha de volta no lugar.',
  needsFence:
    'O chat tira os espaços do começo de uma mensagem, então não sei onde fica a primeira linha. ' +
    'Ponha uma linha com três crases acima do labirinto e outra abaixo.',
  brokenJsonAt: (spot) =>
    `Este JSON está quebrado ou cortado na ${inText(spot)}. Corrija ali ou salve de novo.`,
};
