import type { Catalogue } from '../../catalogue.js';
import type { Spot } from '../../en/solving/text-files.js';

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

  alsoFloor: (list) =>
    `Auch diese Zeichen habe ich als Boden gelesen, ohne auf ihre Bedeutung zu achten: ${list}.`,
  counted: (isXFirst, base) =>
    `Koordinaten habe ich als ${isXFirst ? 'Spalte und Zeile' : 'Zeile und Spalte'} gelesen, ab ${base} gezählt.`,
  nowhere: (line) =>
    `Die Koordinaten in Zeile ${line} gehören zu keinem freien Feld. Korrigiere sie oder markiere die Enden mit S und G.`,
  takenAsPlain:
    'Dieses Bild hat offene Räume, und ich habe es als einfaches Labyrinth gelöst. ' +
    'Mit Eis oder Figuren ist das nicht seine Lösung: Schick es dann als Zeichnung aus Text.',
  restored:
    'Der Chat entfernt Leerzeichen am Anfang einer Nachricht, also habe ich die erste Zeile wieder eingerückt.',
  needsFence:
    'Der Chat entfernt Leerzeichen am Anfang einer Nachricht, also weiß ich nicht, wohin die ' +
    'erste Zeile gehört. Setz je eine Zeile mit drei Backticks über und unter das Labyrinth.',
  brokenJsonAt: (spot) =>
    `Dieses JSON ist in ${inText(spot)} fehlerhaft oder abgeschnitten. Korrigiere die Stelle oder speichere es neu.`,
};
