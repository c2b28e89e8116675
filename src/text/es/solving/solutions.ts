import type { Catalogue } from '../../catalogue.js';
import { aMaze, counted, figure, listed } from '../format.js';

const theExit = (steps: number): string => `es la salida, a ${counted(steps, 'paso')} del inicio`;
const stackGauge = (count: number): string => `Pila: ${figure(count)}`;

export const teaching: Catalogue['teaching'] = {
  frontiers: {
    queue: {
      gauge: (count) => `Cola: ${figure(count)}`,
      order: 'sale la más antigua · frente a la izq.',
      member: 'En la cola',
      contents: (cells) =>
        cells.length > 0 ? `Cola, desde el frente: ${cells.join(', ')}.` : 'La cola está vacía.',
      start: (cell) => `Pone el inicio, ${cell}, en la cola.`,
      take: (cell, added) =>
        added.length > 0
          ? `Saca ${cell} de la cola y añade ${listed(added)}.`
          : `Saca ${cell} de la cola y no encuentra nada nuevo que añadir.`,
      found: (cell, steps) => `Saca ${cell} de la cola: ${theExit(steps)}.`,
      noRoute: (cell) => `Saca ${cell}, la última de la cola, así que no hay ruta.`,
    },
    stack: {
      gauge: stackGauge,
      order: 'sale la más nueva · cima a la izq.',
      member: 'En la pila',
      contents: (cells) =>
        cells.length > 0 ? `Pila, desde la cima: ${cells.join(', ')}.` : 'La pila está vacía.',
      start: (cell) => `Apila el inicio, ${cell}.`,
      push: (cell, from) => `Avanza desde ${from} y apila ${cell}.`,
      pop: (cell, back) => `Desapila ${cell}, que no lleva a nada nuevo, y vuelve a ${back}.`,
      found: (cell, steps) => `Apila ${cell}: ${theExit(steps)}.`,
      noRoute: (cell) => `Desapila ${cell}, la última de la pila, así que no hay ruta.`,
    },
    openList: {
      gauge: (count) => `Lista abierta: ${figure(count)}`,
      order: 'sale la más barata · costos abajo',
      member: 'En lista abierta',
      contents: (cells) =>
        cells.length > 0
          ? `Lista abierta, según los pasos dados más el mínimo que falta: ${cells.join(', ')}.`
          : 'La lista abierta está vacía.',
      start: (cell) => `Pone el inicio, ${cell}, en la lista abierta.`,
      take: (cell, added) =>
        added.length > 0
          ? `Saca ${cell}, la más barata de la lista abierta, y añade ${listed(added)}.`
          : `Saca ${cell}, la más barata de la lista abierta, y no encuentra nada nuevo que añadir.`,
      found: (cell, steps) => `Saca ${cell} de la lista abierta: ${theExit(steps)}.`,
      noRoute: (cell) => `Saca ${cell}, la última de la lista abierta, así que no hay ruta.`,
    },
  },
  steps: {
    title: (solver, game, step, count) => `👣 ${solver} en ${game}: paso ${step} de ${count}`,
    position: (step, count) => `Paso ${step} de ${count}`,
    withCost: (cell, cost) => `${cell} (${cost})`,
    alt: (solver, step, count, visited) =>
      `${solver} en el paso ${step} de ${count}, con ` +
      `${counted(visited, 'casilla visitada', 'casillas visitadas')}. ` +
      'Las columnas llevan letras y las filas, números.',
  },
  carving: {
    button: 'Cómo se excavó',
    title: (game, generator) => `⛏️ Así se excavó ${game} con el generador ${generator}`,
    alt: (generator, maze) => `Animación del generador ${generator} excavando ${aMaze(maze)}.`,
    generators: {
      backtracker: {
        name: 'Backtracker',
        method:
          'Derriba un muro hacia una casilla sin excavar y la apila; al llegar a un callejón sin salida, desapila.',
        gauge: stackGauge,
      },
      prim: {
        name: 'Prim',
        method:
          'Une al laberinto una casilla al azar de su frontera, y añade a la frontera las vecinas sin excavar.',
        gauge: (count) => `Frontera: ${figure(count)}`,
      },
      kruskal: {
        name: 'Kruskal',
        method: 'Recorre los muros al azar y derriba los que separan dos zonas aún sin conectar.',
        gauge: (count) => `Zonas sueltas: ${figure(count)}`,
      },
      wilson: {
        name: 'Wilson',
        method:
          'Pasea al azar, borrando cada bucle que forma, y excava su paseo en cuanto toca el laberinto.',
        gauge: (count) => `Paseo: ${figure(count)}`,
      },
    },
  },
  legend: {
    start: 'Inicio',
    exit: 'Salida',
    order: 'Orden',
    thisStep: 'Este paso',
    frontier: 'Frontera',
    waiting: 'Cola o lista',
    topOfStack: 'Su cima',
    popped: 'Desapilada',
    carved: 'Excavada',
    uncarved: 'Sin excavar',
    justJoined: 'Recién unida',
    joining: 'Unión',
    joinedAlready: 'Ya unidas',
    startsPart: 'Zona inicial',
    otherParts: 'Otras zonas',
    randomWalk: 'Paseo al azar',
    walker: 'Su punta',
    loop: 'Bucle',
  },
  conflicts: {
    file: 'Para ver tu laberinto paso a paso, ábrelo con `/maze file:` y luego usa `/solve steps:true`.',
    compare: 'El paso a paso sigue a un solo algoritmo. Elige BFS, Backtracking o A\\*.',
    animate: 'Elige `steps` o `animate`: los pasos van a tu ritmo y la animación, al suyo.',
  },
};

export const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Ese archivo es demasiado grande: leo hasta ${megabytes} MB.`,
  foreignHost:
    'Solo descargo archivos adjuntos alojados en Discord. Adjunta el archivo directamente.',
  failed: 'No pude descargar ese archivo de Discord. Vuelve a adjuntarlo, por favor.',
  message: 'ese mensaje',
  unreadable: (file) => `No logro leer ${file} como laberinto.`,
  tracedOnly: (file) =>
    `No distingo una cuadrícula en ${file}, así que no hay casillas en las que jugar. \`/solve file:\` sí puede ` +
    'trazar su ruta.',
  tooLargeToPlay: (size, cells, tiles) =>
    `Ese laberinto mide ${size}, y en un tablero caben hasta ${cells} casillas ` +
    `o ${tiles} bloques por lado. Aun así, \`/solve file:\` puede resolverlo.`,
};

export const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Solución de ${game}`,
  titleFromHere: (game) => `🗺️ Solución de ${game}, desde donde estás`,
  revealed: (game) => `🗺️ ${game} ya se cerró, y este era el camino.`,
  noRoute: (file) =>
    `🚧 No hay ruta de salida en ${file}. La imagen muestra hasta dónde se puede llegar.`,
  found: (solver, steps, cells) =>
    `${solver} encontró una ruta de ${counted(steps, 'paso')} tras visitar ${counted(cells, 'casilla')}.`,
  traced:
    'No distinguí una cuadrícula, así que tracé la ruta sobre la propia imagen, sin contar pasos.',
  tracedAlt:
    'El laberinto publicado, con su ruta trazada como una línea roja desde un punto verde hasta un aro rojo.',
  foundNone: (solver, cells) =>
    `${solver} no encontró ninguna ruta tras visitar ${counted(cells, 'casilla')}.`,
  forfeit: 'Aún puedes recorrer este laberinto, pero ya no entras en su clasificación.',
  inPlay: (game) => `Solo tú ves esto, porque el mismo laberinto sigue abierto como ${game}.`,
  tracedInPrivate:
    'Solo tú ves esto, porque hay una partida abierta en este servidor y una imagen trazada podría ser su laberinto.',
  spoilQuestion:
    'No has terminado este laberinto. Si ves la solución, quedas fuera de su clasificación.',
  plan: (moves, states) =>
    `BFS encontró un plan de ${counted(moves, 'movimiento')} tras visitar ${counted(states, 'estado')}.`,
  noPlan: (states) => `BFS no encontró forma de salir tras visitar ${counted(states, 'estado')}.`,
  goBack: (undos) =>
    `🚧 Desde donde estás no se puede salir. Deshaz ${counted(undos, 'vez', 'veces')} y luego sigue este camino.`,
  alreadyOut: 'Ya estás en la salida, así que este es el camino desde el inicio.',
};

export const reviews: Catalogue['reviews'] = {
  steps: {
    summary: (game, steps, par) =>
      `🔍 Tu intento en ${game}: ${counted(steps, 'paso')}. El par es ${par}.`,
    perfect: '¡Ni un paso de más!',
    extra: 'Dónde diste pasos de más:',
    retraced: (cost) => `al desandar la ruta: ${counted(cost, 'paso')}`,
  },
  moves: {
    summary: (game, moves, par) =>
      `🔍 Tu intento en ${game}: ${counted(moves, 'movimiento')}. El par es ${par}.`,
    perfect: '¡Ni un movimiento de más!',
    extra: 'Dónde hiciste movimientos de más:',
    retraced: (cost) => `al repetir movimientos correctos: ${counted(cost, 'movimiento')}`,
  },
  atFork: (fork, cost) => `bifurcación ${fork}: ${counted(cost, 'paso')}`,
  atSideTurn: (row, col, cost) =>
    `camino lateral en la fila ${row}, columna ${col}: ${counted(cost, 'paso')}`,
  atMove: (move, row, col, cost) =>
    `movimiento ${move} del plan, en la fila ${row}, columna ${col}: ${counted(cost, 'movimiento')}`,
};
