import type { Catalogue } from '../catalogue.js';
import type { Spot } from '../en/text-files.js';

export const inText = ({ line, column }: Spot): string => `Zeile ${line}, Spalte ${column}`;

export const marks: Catalogue['files']['marks'] = {
  known: (list) => `Ein Modus fügt seine Figuren hinzu: ${list}.`,
  unknownMode: (line, modes) =>
    `Zeile ${line} habe ich übersprungen, denn ich kenne nur die Modi ${modes.join(', ')}.`,
  nameTheMode: (mode) =>
    `Oder schreib „mode: ${mode}“ in die erste Zeile, wenn beide gemeint sind.`,
  foreign: (symbol, spot, mode) =>
    `Das ${symbol} in ${inText(spot)} gehört nicht zum Modus ${mode}. Ein Rätsel hat nur einen Modus.`,
  tooMany: (symbol, spot, most) =>
    `Das ${symbol} in ${inText(spot)} ist eins zu viel: Dieser Modus erlaubt ${most}.`,
  tooFew: (symbol, least, mode) =>
    `Der Modus ${mode} braucht ${least} × ${symbol}, in einer Zeichnung mit Wänden aus + - und |.`,
  needs: (symbol, spot, otherSymbol) =>
    `Das ${symbol} in ${inText(spot)} braucht ein ${otherSymbol}, aber es gibt keins.`,
  shared: (symbol, spot, otherSymbol) =>
    `Das ${symbol} in ${inText(spot)} teilt sein Feld mit ${otherSymbol}. Gib jedem ein eigenes Feld.`,
};
