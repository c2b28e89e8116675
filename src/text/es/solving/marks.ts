import type { Catalogue } from '../../catalogue.js';
import type { Spot } from '../../en/solving/text-files.js';

export const inText = ({ line, column }: Spot): string => `la línea ${line}, columna ${column}`;

export const marks: Catalogue['files']['marks'] = {
  known: (list) => `Un modo añade sus piezas: ${list}.`,
  unknownMode: (line, modes) =>
    `Me salté la línea ${line}, porque los modos que conozco son ${modes.join(', ')}.`,
  nameTheMode: (mode) => `O, si quieres los dos, escribe «mode: ${mode}» en la primera línea.`,
  foreign: (symbol, spot, mode) =>
    `La marca ${symbol} de ${inText(spot)} no es una pieza del modo ${mode}. Un puzle tiene un solo modo.`,
  tooMany: (symbol, spot, most) =>
    `Sobra la marca ${symbol} de ${inText(spot)}: este modo admite ${most}.`,
  tooFew: (symbol, least, mode) =>
    `El modo ${mode} necesita ${least} × ${symbol}, en un dibujo con muros de + - y |.`,
  needs: (symbol, spot, otherSymbol) =>
    `La marca ${symbol} de ${inText(spot)} necesita una ${otherSymbol}, y no hay ninguna.`,
  shared: (symbol, spot, otherSymbol) =>
    `La marca ${symbol} de ${inText(spot)} comparte casilla con ${otherSymbol}. Dale a cada una la suya.`,

  alsoFloor: (list) => `También tomé estos por suelo, sin mirar qué significan: ${list}.`,
  counted: (isXFirst, base) =>
    `Leí las coordenadas como ${isXFirst ? 'columna y fila' : 'fila y columna'}, contando desde ${base}.`,
  nowhere: (line) =>
    `Las coordenadas de la línea ${line} no son de una casilla libre. Corrígelas o marca los extremos con S y G.`,
  takenAsPlain:
    'Esta imagen tiene salas abiertas, y la resolví como un laberinto simple. ' +
    'Si es de hielo o tiene piezas, esa ruta no es su solución: envíala como dibujo de texto.',
  restored:
    'El chat quita los espacios al principio de un mensaje, así que devolví la primera línea a su sitio.',
  needsFence:
    'El chat quita los espacios al principio de un mensaje, así que no sé dónde va la primera línea. ' +
    'Pon una línea con tres acentos graves encima del laberinto y otra debajo.',
  brokenJsonAt: (spot) =>
    `Este JSON está roto o cortado en ${inText(spot)}. Corrígelo ahí o guárdalo de nuevo.`,
};
