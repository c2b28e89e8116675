import type { Catalogue } from '../catalogue.js';
import type { Spot } from '../en/text-files.js';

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
};
