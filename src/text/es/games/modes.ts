import { gapMade } from '../../../maze/modes/twins.js';
import type { Catalogue } from '../../catalogue.js';
import { at, counted, TOWARDS } from '../format.js';

/** These agree with both "llave" and "puerta". */
const KEY_SHAPES = ['redonda', 'de estrella', 'cuadrada'];

export const modes: Catalogue['modes'] = {
  classic: {
    name: 'Clásico',
    choice: 'Clásico: encuentra la salida',
    title: 'Busca la salida',
    aMaze: 'un laberinto clásico',
    map: 'Cada línea es un cruce o tu posición.',
    pieces: {},
  },
  ice: {
    name: 'Hielo',
    choice: 'Hielo: patinas hasta chocar con un muro',
    title: 'Patina a la salida',
    aMaze: 'un laberinto de hielo',
    rule: 'Patinas hasta chocar con un muro. Llega patinando a la salida.',
    racers: 'El suelo es de hielo.',
    map: 'Cada línea es un lugar donde puedes parar, y dice adónde llegas patinando desde ahí.',
    floor: 'El suelo es de hielo.',
    slid: (direction, cells) => `Patinaste ${counted(cells, 'casilla')} ${TOWARDS[direction]}.`,
    idea: ([stop]) => `Busca cómo detenerte en ${at(stop.to)}.`,
    pieces: {},
  },
  keys: {
    name: 'Llaves',
    choice: 'Llaves: cada puerta se abre solo con su llave',
    title: 'Ábrete camino',
    aMaze: 'un laberinto con llaves',
    rule: 'Cada puerta se abre solo con la llave de su forma. Recoge las que necesites.',
    racers: 'Cada participante recoge sus propias llaves.',
    map: 'Cada línea es un cruce, una llave, una puerta cerrada o tu posición.',
    keyRing: 'Tus llaves',
    blocked: (made, move) =>
      `🔒 En el movimiento ${made + 1} (${move}) llegaste a una puerta sin tener su llave, y ahí te quedaste.`,
    idea: ([key]) => `Ve ahora por la llave ${KEY_SHAPES[key.index]}, en ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key) => `🔑 Recogiste la llave ${KEY_SHAPES[key]}.`,
        at: (key, place) => `La llave ${KEY_SHAPES[key]} está en ${at(place)}.`,
        gone: (key) => `Tienes la llave ${KEY_SHAPES[key]}.`,
        to: (key) => `la llave ${KEY_SHAPES[key]}`,
        from: (key) => `la llave ${KEY_SHAPES[key]}`,
      },
      door: {
        bars: (key) => `🔒 Esta puerta necesita la llave ${KEY_SHAPES[key]}.`,
        at: (key, place) => `Hay una puerta ${KEY_SHAPES[key]} cerrada en ${at(place)}.`,
        to: (key) => `una puerta ${KEY_SHAPES[key]} cerrada`,
        from: (key) => `la puerta ${KEY_SHAPES[key]}`,
      },
    },
  },
  minotaur: {
    name: 'Minotauro',
    choice: 'Minotauro: da dos pasos por cada uno tuyo',
    title: 'Huye del Minotauro',
    aMaze: 'un laberinto con Minotauro',
    rule: 'Por cada movimiento tuyo, él da dos pasos hacia ti, primero en horizontal. Haz que se atasque tras los muros.',
    racers: 'Cada participante tiene su propio Minotauro.',
    map:
      'Cada línea es una fila, con sus muros interiores. En cada paso, el Minotauro se te ' +
      'acerca en horizontal si puede; si no, en vertical; y si tampoco, se queda quieto.',
    caught: 'Te atrapó.',
    idea: ([trap, lure]) =>
      `Atáscalo en ${at(trap.to)}. Debe llegar ahí cuando tú llegues a ${at(lure.to)}.`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `El Minotauro fue ${steps.map((step) => TOWARDS[step]).join(' y luego ')}, hasta ${at(place)}.`
            : `El Minotauro está en ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Gemelos',
    choice: 'Gemelos: una flecha mueve dos robots',
    title: 'Los dos a las banderas',
    aMaze: 'un laberinto de gemelos',
    rule: 'Una flecha mueve a los dos robots, pero un muro puede frenar a uno. Colócalos a la vez en las dos banderas.',
    racers: 'Cada participante tiene su propio gemelo.',
    map:
      'Cada línea es una fila, con sus muros interiores. ' +
      'Un muro solo frena al robot que lo tiene delante, y los dos nunca comparten casilla.',
    watching: (name) => `En vivo: ${name} y su gemelo`,
    blocked: (made, move) =>
      `🧱 En el movimiento ${made + 1} (${move}) un muro frenó a tu gemelo, y él a ti, así que la ruta terminó ahí.`,
    hitWall: (made, move) =>
      `🧱 En el movimiento ${made + 1} (${move}) ningún robot pudo moverse, así que la ruta terminó ahí.`,
    goals: (places) => `Necesitas las dos banderas a la vez: ${places.map(at).join('; ')}.`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'columna' : 'fila';
      const gap =
        size === 0
          ? `Pon los robots en la misma ${line}`
          : `Deja los robots a ${counted(size, line)} de distancia`;
      return held.kind === 'player'
        ? `${gap}: que un muro te frene en ${at(held.to)} hasta que tu gemelo llegue a ${at(free.to)}.`
        : `${gap}: que un muro frene a tu gemelo en ${at(held.to)} hasta que llegues a ${at(free.to)}.`;
    },
    pieces: {
      twin: {
        at: (_, place) => `Tu gemelo está en ${at(place)}.`,
        along: (_, place, isHeld) =>
          isHeld ? `Tu gemelo se queda en ${at(place)}.` : `Tu gemelo va a ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Cajas',
    choice: 'Cajas: empújalas a los hoyos para abrirte paso',
    title: 'Tapa los hoyos y sal',
    aMaze: 'un laberinto con cajas',
    rule: 'Empuja cajas a los hoyos para abrirte paso hasta la salida. No puedes tirar de ellas ni ponerlas sobre la salida.',
    racers: 'Cada participante tiene sus propias cajas.',
    map:
      'Cada línea es una fila, con sus muros interiores. Al avanzar contra una caja la empujas una casilla, ' +
      'salvo que detrás haya un muro, otra caja o una salida. No puedes pisar un hoyo hasta que una caja lo tape.',
    watching: (name) => `En vivo: las cajas de ${name}`,
    blocked: (made, move) =>
      `📦 En el movimiento ${made + 1} (${move}) llegaste a un hoyo abierto o a una caja que no puede avanzar, y ahí te quedaste.`,
    idea: ([crate]) => `Lleva la caja de ${at(crate.from)} hasta ${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_, place) => `Hay una caja en ${at(place)}.`,
        along: (_, place) => `Eso empuja una caja a ${at(place)}.`,
      },
      pit: {
        at: (pit, place) => `El hoyo ${pit + 1} está abierto en ${at(place)}.`,
        gone: (pit) => `El hoyo ${pit + 1} está tapado.`,
      },
    },
  },
};
