import type { Catalogue } from '../../catalogue.js';
import { counted, eitherOf, figure, listed } from '../format.js';
import { modes } from '../games/modes.js';
import { inText, marks } from './marks.js';

const BORDERS = { top: 'superior', left: 'izquierdo', right: 'derecho', bottom: 'inferior' };
const FORMATS = 'Guarda el laberinto como texto o como imagen PNG, JPEG, WebP, GIF o SVG.';

export const files: Catalogue['files'] = {
  empty: 'Este archivo está vacío.',
  largeFile: (megabytes) => `Este archivo supera los ${megabytes} MB que puedo leer.`,
  otherFormat: (name) => `No puedo leer archivos ${name}. ${FORMATS}`,
  archive: `No puedo leer hojas de cálculo, documentos ni archivos comprimidos como este. ${FORMATS}`,
  webPage: `Esto es una página web u otro texto con etiquetas, y no puedo leerlo. ${FORMATS}`,
  unknownFormat: `No conozco el formato de este archivo. ${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `Esta imagen mide ${figure(width)} × ${figure(height)} píxeles, y leo hasta ` +
    `${figure(mostSide)} por lado y ${figure(mostPixels)} en total. Prueba con una copia más pequeña.`,
  slowPicture: (seconds) =>
    `Leer esta imagen lleva más de ${seconds} s. Guarda solo el laberinto en un PNG más pequeño y prueba otra vez.`,
  heavyPicture: (megabytes) =>
    `Leer esta imagen requiere más de ${megabytes} MB de memoria. Guarda solo el laberinto en un PNG más pequeño y prueba otra vez.`,
  damagedPicture: 'Esta imagen está dañada o incompleta. Guárdala de nuevo y prueba otra vez.',
  changedWorksheet:
    'Esta hoja se modificó después de crearla, así que puede que el dibujo ya no muestre su rompecabezas. ' +
    'Usa la original o su JSON.',
  noMazeInPicture:
    'No encontré ningún laberinto en esta imagen. Necesito muros nítidos sobre un suelo liso, con dos ' +
    'aberturas en el muro exterior o los extremos marcados en verde y rojo.',
  noGrid:
    'No distingo una cuadrícula en esta imagen, así que no hay casillas que contar ni en las que jugar. Su ' +
    'ruta solo se puede trazar: `mazebot solve` la dibuja sobre la imagen.',
  faintWalls:
    'Algunos muros de esta imagen son tan tenues que no puedo asegurar la ruta. Prueba con una copia más ' +
    'nítida y con luz uniforme.',
  eitherColour:
    'No sé qué color es el muro en esta imagen, porque los dos dan una ruta. Prueba con muros oscuros sobre un suelo claro.',
  noTracedRoute:
    'Encontré un laberinto y sus dos extremos, pero ningún camino entre ellos. O no lo tiene, o hay algo dibujado encima.',
  twoPictures: 'Parece que en esta imagen hay más de un laberinto. Recórtala para dejar solo uno.',
  mismatch: (x, y) =>
    `Encontré un laberinto, pero no distingo el muro del suelo a ${counted(x, 'píxel', 'píxeles')} del borde izquierdo y ` +
    `${figure(y)} del superior. Prueba con una copia más grande o más nítida, sin nada dibujado encima.`,
  pictureMarks: (count) =>
    `Veo ${counted(count, 'marca')} en este laberinto, y no sé cuál es el inicio ni cuál la salida. Deja ` +
    'dos aberturas en el muro exterior, o marca solo el inicio en verde y la salida en rojo.',
  manyGaps: (count) =>
    `El muro exterior tiene ${counted(count, 'abertura')}, así que no sé dónde empieza ni dónde termina el laberinto. ` +
    'Muéstralo entero, o marca el inicio en verde y la salida en rojo.',
  lightWalls: 'Tomé el color claro como muro y el oscuro como suelo.',
  colourIsFloor: 'Tomé como suelo todo lo que está en color.',
  marksAreFloor: 'Tomé como suelo las marcas dibujadas en el laberinto.',
  endsByColour:
    'Tomé las dos marcas de color como extremos: el verde indica el inicio, o el rojo, la salida.',
  endsByLetter: 'Tomé la marca que parece una S como inicio, y la otra como salida.',
  endsBySign: 'Tomé la señal cuadrada como salida, y la otra marca como inicio.',
  endsInOrder: 'Tomé las dos marcas como extremos, y supuse que la de arriba es el inicio.',
  plainRules: 'Lo tomé por un laberinto normal, sin hielo ni otras reglas especiales.',
  endsByArrows: 'Seguí las flechas de las aberturas del muro exterior.',
  endsAtGaps:
    'Tomé como extremos las dos aberturas del muro exterior, y supuse que la de arriba o la de la izquierda es el inicio.',
  endsGapAndRoom: 'Tomé como extremos la abertura del muro exterior y la sala del centro.',
  endsGapAndMark: 'Tomé como extremos la abertura del muro exterior y la única marca.',

  flaws: {
    size: (most) => `rows y cols deben ser números enteros del 1 al ${most}.`,
    rows: 'passages debe tener una cadena por fila, con un carácter por casilla.',
    cell: 'cada casilla debe ser una cifra del 0 al 9, una letra de la a a la f, o #.',
    passages: (row, col) =>
      `en passages, la casilla de row ${row}, col ${col} debe concordar con sus vecinas.`,
    goals: (most) => `goals debe ser una lista de 1 a ${most} posiciones.`,
    goalCount: (count) =>
      `en este modo, goals debe tener exactamente ${count} posiciones distintas.`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} debe tener row entre 0 y ${lastRow}, y col entre 0 y ${lastCol}.`,
    solid: (field) => `${field} debe ser una casilla libre, no una maciza.`,
    mode: (modes) => `mode debe ser ${eitherOf(modes)}.`,
    list: (field, most) => `${field} debe ser una lista de ${most} posiciones como máximo.`,
    index: (field, list) => `${field} debe ser un índice de ${list}, contando desde 0.`,
    overlap: (first, second) => `${first} y ${second} no pueden compartir casilla.`,
  },
  flawedJson: (flaw) => `Algo falla en este laberinto JSON: ${flaw}`,
  largeJson: 'Este JSON es más grande que cualquier laberinto que yo pueda leer.',
  foreignJson:
    'A este JSON le falta el "format": "mazebot" que necesito. Prueba con un dibujo o una cuadrícula de bloques.',
  jsonVersion: 'Leo las versiones 1 y 2 del JSON de mazebot, y este archivo es de otra.',
  jsonMode: (modes) => `El "mode" de este laberinto JSON debe ser ${eitherOf(modes)}.`,
  modeInVersion1:
    'La versión 1 no tiene modos, así que ignoré "mode". Usa la versión 2 para que cuente.',
  wrongMode: (found, asked) =>
    `Este archivo contiene ${modes[found].aMaze}, y no puedo leerlo como ${modes[asked].aMaze}. No indiques el modo.`,
  tooManyStates: (most) =>
    `Este rompecabezas tiene más de ${figure(most)} posiciones posibles, ` +
    'demasiadas para buscar. Añade muros, hazlo más pequeño o quita una pieza.',
  tooLargeForMode: (rows, cols, mode, most) =>
    `Este laberinto mide ${figure(rows)} × ${figure(cols)}, y ${modes[mode].aMaze} puede medir hasta ${figure(most)} por lado.`,

  text: {
    notAMaze:
      'No encontré ningún laberinto en este texto. Dibuja los muros con + - y |, o haz una cuadrícula ' +
      'de bloques con # para el muro y un punto para el suelo.',
    allWall: 'Este laberinto es todo muro: no hay por dónde caminar.',
    severalMazes: (line) =>
      `Parece que en la línea ${line} empieza otro laberinto. Deja solo uno por archivo, sin líneas vacías ni texto dentro.`,

    tooMuchText: (lines, length) =>
      `Es demasiado texto: leo hasta ${figure(lines)} líneas de ${figure(length)} caracteres.`,
    tooLarge: (rows, cols, most) =>
      `Este laberinto mide ${figure(rows)} × ${figure(cols)}, y leo hasta ${figure(most)} por lado.`,
    tooManyTiles: (most) =>
      `Este laberinto es demasiado grande: leo hasta ${figure(most)} bloques por lado.`,
    tooManyGoals: (most) => `Un laberinto puede tener hasta ${counted(most, 'salida')}.`,

    stray: (symbol, spot) => `No entiendo el símbolo “${symbol}” de ${inText(spot)}.`,
    strayText: (spot) => `No entiendo el texto de ${inText(spot)}.`,
    advice: {
      encoding: 'Guarda el archivo como UTF-8.',
      drawing: 'Un dibujo admite sus muros, S para el inicio y G para la salida.',
      grid: 'Una cuadrícula solo admite muros, espacios o puntos para el suelo, S para el inicio y G para la salida.',
      digits:
        'Esta cuadrícula solo admite 1 para el muro, 0 para el suelo, S para el inicio y G para la salida.',
      oneWall: 'Usa un mismo carácter para todos los muros, S para el inicio y G para la salida.',
      map: 'Un mapa solo admite . G S @ O T y W.',
    },

    misaligned: {
      slipped: (spot) =>
        `En ${inText(spot)}, hay un muro desalineado. Mira si falta o sobra un espacio.`,
      partWall: (spot) => `En ${inText(spot)}, hay un muro a medio dibujar. Termínalo o quítalo.`,
      partCell: (spot) => `En ${inText(spot)}, el dibujo se corta en mitad de una casilla.`,
      missingLine: (spot) =>
        `En ${inText(spot)}, parece que falta o se repite una línea del dibujo. Las líneas de muros ` +
        'se alternan con las de casillas, con un borde arriba y otro abajo.',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `La marca ${symbol} de ${inText(spot)} está fuera del laberinto, sin ninguna abertura al lado. Muévela a una casilla libre.`,
      inWall: (symbol, spot) =>
        `La marca ${symbol} de ${inText(spot)} está entre casillas, donde va un muro. Muévela a una casilla libre.`,
    },
    map: {
      noSize: (line, field) =>
        `A la cabecera de este mapa, en la línea ${line}, le falta ${field}.`,
      rows: (line, rows) =>
        `En la línea ${line}, el mapa no cuadra con su cabecera, que anuncia ${counted(rows, 'fila')}.`,
      cols: (line, cols) =>
        `En la línea ${line}, el mapa no cuadra con su cabecera, que anuncia ${counted(cols, 'columna')}.`,
      noDiagonals: 'Los pasos van hacia arriba, abajo, izquierda y derecha, nunca en diagonal.',
    },

    wallAndFloor: (wall, floor) => `Tomé ${wall} como muro y ${floor} como suelo.`,
    wallAmongSpaces: (wall) => `Tomé ${wall} como muro y los espacios como suelo.`,
    starsAreFloor: 'Tomé los asteriscos como suelo.',
    isStart: (symbol, spot) => `Tomé como inicio la marca ${symbol} de ${inText(spot)}.`,
    isGoal: (symbol, spot) => `Tomé como salida la marca ${symbol} de ${inText(spot)}.`,
    hiddenWall: (spot) =>
      `La marca de ${inText(spot)} no deja ver si hay un muro debajo, así que supuse que no.`,
    ragged: (line) => `La línea ${line} no está alineada con las demás, y la leí tal cual.`,
    skipped(numbers, more) {
      const lines = listed([...numbers.map(String), ...(more > 0 ? [`${figure(more)} más`] : [])]);
      return `Me salté ${numbers.length > 1 ? 'las líneas' : 'la línea'} ${lines} por no ser parte del laberinto.`;
    },
    onlyTheList: (line) =>
      `Solo leí la lista que empieza en la línea ${line}, y me salté el resto.`,
  },
  marks,
  ends: {
    unclear:
      'No sé dónde empieza ni dónde termina este laberinto. Marca el inicio con S y la salida con G.',
    twoStarts: (spot, otherSpot) =>
      `Este laberinto tiene dos inicios: en ${inText(spot)} y en ${inText(otherSpot)}. Deja solo uno.`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `No sé qué significa la marca ${symbol} de ${inText(spot)}, porque también hay una marca ${otherSymbol}. Usa S con G, o A con B.`,

    assumedBoth: (startGuess, goalGuess) =>
      `No hay inicio ni salida marcados, así que supuse que va desde ${startGuess} hasta ${goalGuess}.`,
    assumedStart: (guess) => `El inicio no está marcado, así que elegí ${guess}.`,
    assumedGoal: (guess) => `La salida no está marcada, así que elegí ${guess}.`,
    guesses: {
      topLeft: 'la esquina superior izquierda',
      bottomLeft: 'la esquina inferior izquierda',
      bottomRight: 'la esquina inferior derecha',
      centre: 'las cuatro casillas centrales, como en un concurso de micromouse',
      gap: (side, nth) =>
        `la ${['', 'primera ', 'segunda '][nth]}abertura del borde ${BORDERS[side]}`,
    },
    anyGoal: (count) => `Hay ${counted(count, 'salida')}, y vale cualquiera.`,
  },
};
