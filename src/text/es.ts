// Spanish, for both Spain and Latin America. This translation is model-written.

import { MAX_OPEN_GAMES } from '../game/game.js';
import { MAX_RACERS } from '../game/kinds/race.js';
import { MAX_COUNT, type Stride } from '../game/runs/route.js';
import type { ArrowPath } from '../game/seeing/description.js';
import type { Position } from '../maze/maze.js';
import { gapMade } from '../maze/modes/twins.js';
import { MAX_LESSON_SIDE } from '../maze/solvers/lesson.js';
import type { Catalogue } from './catalogue.js';
import type { Extent } from './en/pictures.js';
import type { Spot } from './en/text-files.js';

const NUMBERS = new Intl.NumberFormat('es');
const LISTS = new Intl.ListFormat('es');
const CHOICES = new Intl.ListFormat('es', { type: 'disjunction' });
const DATES = new Intl.DateTimeFormat('es', { day: 'numeric', month: 'short', timeZone: 'UTC' });

const figure = (count: number): string => (count < 1000 ? String(count) : NUMBERS.format(count));
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
const listed = (items: readonly string[]): string => LISTS.format(items);
const eitherOf = (items: readonly string[]): string => CHOICES.format(items);
const ordinal = (place: number): string => `${place}.º`;
const date = (day: string): string => DATES.format(new Date(day));

function duration(ms: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hundredths = pad(Math.floor((ms % 1000) / 10));
  if (minutes === 0) return `${seconds},${hundredths} s`;
  if (minutes < 60) return `${minutes}:${pad(seconds % 60)},${hundredths}`;
  return `${Math.floor(minutes / 60)} h ${pad(minutes % 60)} min ${pad(seconds % 60)} s`;
}

const MOVES = { left: 'izquierda', right: 'derecha', up: 'arriba', down: 'abajo', wait: 'esperar' };
const ARROWS = {
  left: 'Izquierda',
  right: 'Derecha',
  up: 'Arriba',
  down: 'Abajo',
  wait: 'Esperar',
};
const TOWARDS = {
  left: 'a la izquierda',
  right: 'a la derecha',
  up: 'hacia arriba',
  down: 'hacia abajo',
};
/** These agree with both "llave" and "puerta". */
const KEY_SHAPES = ['redonda', 'de estrella', 'cuadrada'];

const at = ({ row, col }: Position): string => `la fila ${row + 1}, columna ${col + 1}`;
const aMaze = ({ rows, cols }: Extent): string =>
  `un laberinto de ${counted(rows, 'fila')} y ${counted(cols, 'columna')}`;
const columns = (cols: readonly number[]): string =>
  `${cols.length > 1 ? 'las columnas' : 'la columna'} ${listed(cols.map((col) => String(col + 1)))}`;
const spoken = ({ move, count }: Stride): string => `${MOVES[move]} ${count}`;
const spelled = (strides: readonly Stride[], isCut: boolean): string =>
  strides.map(spoken).join(', ') + (isCut ? ', etcétera' : '');

const modes: Catalogue['modes'] = {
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
    map: 'Cada línea es una fila, con sus muros interiores. En cada paso, el Minotauro se te acerca en horizontal si puede; si no, en vertical; y si tampoco, se queda quieto.',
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
    map: 'Cada línea es una fila, con sus muros interiores. Un muro solo frena al robot que lo tiene delante, y los dos nunca comparten casilla.',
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
    map: 'Cada línea es una fila, con sus muros interiores. Al avanzar contra una caja la empujas una casilla, salvo que detrás haya un muro, otra caja o una salida. No puedes pisar un hoyo hasta que una caja lo tape.',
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

const challenges: Catalogue['challenges'] = {
  named: (who) => `${who}, ¡te lanzaron un reto!`,
  rules:
    'El laberinto está oculto hasta que pulses **Jugar**, y ahí arranca tu cronómetro. Un intento por persona.',
  over: 'Este reto ya terminó. Lanza otro con `/challenge`.',
  headToHead: (game) => `🎬 Tú contra tu mejor rival en ${game}`,
  duel: {
    over: (who, game) => `${who}, tu duelo en ${game} terminó.`,
    won: (who) => `🏆 ¡${who} gana el duelo!`,
    unsolved: 'Ni tú ni tu rival llegaron a la salida.',
    unanswered: 'Se acabó el tiempo sin un resultado de tu rival.',
    didNotPlay: 'no jugó',
    stillOpen: 'Los demás aún pueden jugarlo desde su tarjeta.',
  },
};

const coop: Catalogue['coop'] = {
  team: 'El equipo',
  anyone: 'Una sola ficha para todo el canal. ¡Cualquiera puede pulsar una flecha!',
  lastMove: (who) => `${who} acaba de mover. ¿Quién sigue?`,
  turns: 'Dos personas se turnan; con tres o más, dos tienen que pulsar el mismo movimiento.',
  proposes: (who, arrow) => `${who} propone ${arrow}`,
  whoAgrees: '¿Quién está de acuerdo? Si alguien más lo pulsa, se mueve.',
  noWayOut: '🚧 **Desde aquí no se puede salir.** Que alguien pulse ↩️.',
  undo: '↩️ funciona cuando ya no hay forma de salir.',
  caught: '🐂 **¡Nos atrapó!** Que alguien pulse ↩️.',
  out: {
    steps: (steps, par) => `🎉 ¡El equipo salió en ${counted(steps, 'paso')}! El par era ${par}.`,
    moves: (moves, par) =>
      `🎉 ¡El equipo salió en ${counted(moves, 'movimiento')}! El par era ${par}.`,
  },
  gains: (count) => counted(count, 'avance'),
};

const watching: Catalogue['watching'] = {
  title: (race) => `👀 Estás viendo ${race}`,
  until: (time) => `Esto se actualiza solo hasta las ${time}. Después, vuelve a pulsar **Ver**.`,
  over: 'La ronda ya terminó.',
};

const pictures: Catalogue['pictures'] = {
  dimensions: ({ rows, cols }) => `${rows} × ${cols}`,
  solvers: {
    bfs: { name: 'BFS', method: 'avanza como una ola y halla la ruta más corta' },
    backtrack: { name: 'Backtracking', method: 'prueba cada camino con lápiz y migas' },
    astar: { name: 'A*', method: 'apunta a la salida y halla la ruta más corta' },
  },
  board: {
    caughtTitle: '¡Te atrapó!',
    fogTitle: 'Entre la niebla',
    finishedTitle: '¡Lograste salir!',
    firstTry: 'A la primera',
    picture: (maze) => `Imagen de ${aMaze(maze)}.`,
    fogPicture: (maze) => `Imagen de ${aMaze(maze)}, con niebla.`,
    start: (start) => `El inicio está en ${at(start)}.`,
    exits(count, places) {
      if (count === 0) return 'No hay ninguna salida a la vista.';
      if (count === 1) return `La salida está en ${at(places[0])}.`;
      const lead = count > places.length ? 'entre ellas las de' : 'en';
      return `Hay ${counted(count, 'salida')}, ${lead} ${places.map(at).join('; ')}.`;
    },
    player: (place, maze) => `Estás en ${at(place)} de ${aMaze(maze)}.`,
    playerInFog: (place, maze) => `Estás en ${at(place)} de ${aMaze(maze)}, con niebla.`,
    finished: (place, maze) => `Lograste salir en ${at(place)} de ${aMaze(maze)}.`,
    ways: (ways) =>
      ways.length > 0
        ? `Puedes ir ${eitherOf(ways.map((way) => TOWARDS[way]))}.`
        : 'No hay ningún camino abierto.',
    hint(legs, more) {
      const rest = more > 0 ? [`${counted(more, 'giro')} más`] : [];
      return `La pista indica ${listed([...legs.map(spoken), ...rest])}.`;
    },
  },
  plan: {
    title: 'Cómo salir',
    noWayTitle: 'Sin salida',
    moves: (count) => counted(count, 'movimiento'),
    progress: (move, moves) => `mov. ${figure(move)} de ${figure(moves)}`,
    more: (count) => `y ${figure(count)} mov. más`,
    animated: 'Animación del plan, movimiento a movimiento.',
    summary(from, maze, moves, legs) {
      const said = legs.map((leg) => (leg.count > 1 ? spoken(leg) : MOVES[leg.move]));
      const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
      return (
        `Desde ${at(from)} de ${aMaze(maze)}, se sale en ${counted(moves, 'movimiento')}: ` +
        `${said.join(', ')}${isCut ? ', etcétera' : ''}.`
      );
    },
  },
  search: {
    comparisonTitle: 'Duelo de algoritmos',
    noRouteTitle: 'Sin ruta',
    chartTitle: 'Casillas visitadas',
    searching: 'buscando…',
    result: (steps, visited) =>
      `${steps === null ? 'sin ruta' : counted(steps, 'paso')} · ${counted(visited, 'visitada')}`,
    reach: (cells) => counted(cells, 'casilla accesible', 'casillas accesibles'),
    route: 'Ruta',
    visited: 'Visitada',
    notVisited: 'Sin visitar',
    reachable: 'Accesible',
    outOfReach: 'Inaccesible',
    animated: 'Animación de una búsqueda.',
    wayOut: (from, maze) => `La ruta de salida desde ${at(from)} de ${aMaze(maze)}.`,
    noRoute: (from, maze, cells) =>
      `No hay ruta desde ${at(from)} de ${aMaze(maze)}. ` +
      `Solo se puede llegar a ${counted(cells, 'casilla')}.`,
    found: (solver, visited, steps, exit) =>
      `${solver} visitó ${counted(visited, 'casilla')} y encontró una ruta de ` +
      `${counted(steps, 'paso')} hasta la salida, en ${at(exit)}.`,
  },
  review: {
    title: 'Tu intento',
    perfectTitle: 'Ni un desvío',
    shortest: 'Ruta ideal',
    onRoute: 'En ruta',
    offRoute: 'Fuera',
    wrongTurn: 'Desvío',
    wrongTurns: (count) => `Te desviaste ${counted(count, 'vez', 'veces')}.`,
    perfect: 'No te desviaste ni una vez.',
    steps: {
      score: (steps, par) => `${counted(steps, 'paso')} · par ${figure(par)}`,
      summary: (maze, steps, par) =>
        `Diste ${counted(steps, 'paso')} en ${aMaze(maze)}, ` +
        `y la ruta más corta tiene ${figure(par)}.`,
      cost: (fork, place, steps) =>
        `${fork === null ? 'Un camino lateral' : `La bifurcación ${fork}`}, en ${at(place)}, ` +
        `te costó ${counted(steps, 'paso')}.`,
    },
    moves: {
      score: (moves, par) => `${figure(moves)} mov. · par ${figure(par)}`,
      summary: (maze, moves, par) =>
        `Hiciste ${counted(moves, 'movimiento')} en ${aMaze(maze)}, ` +
        `y el plan más corto tiene ${figure(par)}.`,
      cost: (move, place, moves) =>
        `Desviarte en el movimiento ${move} del plan, en ${at(place)}, ` +
        `te costó ${counted(moves, 'movimiento')}.`,
    },
  },
  heat: {
    title: 'Dónde nos perdimos',
    nobodyTitle: 'Nadie se perdió',
    players: (count) => counted(count, 'persona'),
    lost: (range) => `${range} ${range === '1' ? 'cayó' : 'cayeron'}`,
    summary: (players, maze) =>
      `Mapa de calor de ${counted(players, 'persona')} en ${aMaze(maze)}, con su ruta.`,
    nobody: 'Nadie se apartó de la ruta.',
    worst: (place, players) =>
      `La peor trampa estaba en ${at(place)}, y engañó a ${counted(players, 'persona')}.`,
  },
  replay: {
    title: 'Repetición',
    podiumTitle: 'El podio',
    noWinnerTitle: 'Gana el laberinto',
    racers: (count) => counted(count, 'participante'),
    unnamed: (number) => `Rival ${number}`,
    noFinish: 'no llegó',
    assisted: 'con ayuda',
    summary: (racers, maze) =>
      `Repetición con ${counted(racers, 'participante')} avanzando por ${aMaze(maze)}.`,
    result: (name, place, result) =>
      place === null ? `${name}, ${result}.` : `Puesto ${place}: ${name}, ${result}.`,
    others: (count) => `Hubo ${counted(count, 'participante')} más.`,
  },
};

const playerPictures: Catalogue['playerPictures'] = {
  namesake: (name, number) => `${name} (${number})`,
  stats: {
    unnamed: 'Trotalaberintos',
    period: (first, last) => `${date(first)} – ${date(last)}`,
    weekdays: ['Lu', 'Ma', 'Mi', 'Ju', 'Vi', 'Sá', 'Do'],
    results: {
      gold: 'Oro',
      silver: 'Plata',
      bronze: 'Bronce',
      solved: 'Resuelto',
      unsolved: 'Jugado',
    },
    won: 'Ganado',
    streak: 'Racha diaria',
    bestStreak: 'Mejor racha',
    daysWon: 'Días ganados',
    weeksWon: 'Sem. ganadas',
    level: (level) => `Nivel ${level}`,
    invitation: 'Gana medallas con /daily',
    noBest: 'Sin marca',

    summary: (name) => `El historial de laberintos de ${name}.`,
    streaks: (current, best) =>
      `La racha diaria es de ${counted(current, 'día')}, y la mejor fue de ${figure(best)}.`,
    wins: (days, weeks) => `Ha ganado ${counted(days, 'día')} y ${counted(weeks, 'semana')}.`,
    best: (mode, level, ms) => `${mode}: ${duration(ms)} en el nivel ${level}.`,
    noDailies: (since) => `No ha jugado ningún laberinto del día desde el ${date(since)}.`,
    days: (label, days) => `${label}: ${listed(days.map(date))}.`,
  },
  race: {
    title: 'En vivo',
    tally: (out, racers) => `${figure(out)} de ${figure(racers)} en meta`,
    caught: 'cayó',
    crowd: (racers) => `×${racers}`,
    hunting: (name) => `En vivo: persigue a ${name}`,

    summary: (racers, out, maze) =>
      `Imagen en vivo de ${counted(racers, 'participante')} en ${aMaze(maze)}. ` +
      (out === 0
        ? 'Aún no ha salido nadie.'
        : `Ya ${out === 1 ? 'salió' : 'salieron'} ${figure(out)}.`),
    isOut: (name, ms) => `${name} salió en ${duration(ms)}.`,
    isAt: (name, place) => `${name} está en ${at(place)}.`,
    isCaught: (name, place) => `El Minotauro atrapó a ${name} en ${at(place)}.`,
    more: (count) => `La imagen muestra a ${figure(count)} más.`,
  },
};

const theExit = (steps: number): string => `es la salida, a ${counted(steps, 'paso')} del inicio`;
const stackGauge = (count: number): string => `Pila: ${figure(count)}`;

const teaching: Catalogue['teaching'] = {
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

const board: Catalogue['board'] = {
  assisted: 'Con ayuda',
  caught: '🐂 **¡Te atrapó!** Pulsa ↩️ para deshacer ese movimiento, o **Reiniciar**.',
  arrowsRun: 'Las flechas te llevan al próximo cruce.',
  arrowsStep: 'Las flechas avanzan un paso.',
  undo: '↩️ deshace un movimiento.',
  wayBack: (arrow) => `Con ${arrow} retrocedes gratis.`,
  tryingIsFree: 'Probar es gratis: los movimientos que deshaces no cuentan.',
  noWayOut: '🚧 **Desde aquí no se puede salir.** Retrocede con ↩️ o pulsa **Reiniciar**.',
  liveOnly: 'Esta carrera se juega en vivo. Pulsa **Jugar en vivo**.',
  typingOnly: 'Esta carrera es solo con teclado.',
  exitOnTheRight: 'La salida está en el borde derecho.',
  ends: (when) => `Termina ${when}.`,

  finished: (ms) => `🎉 **¡Lograste salir en ${duration(ms)}!**`,
  gaveUp: '🏳️ Te rendiste en este laberinto.',
  closed: '⌛ Este laberinto ya se cerró.',
  placeOnFinishing: (place) => `Puesto ${place} al llegar`,
  placeSoFar: (place) => `Puesto ${place} por ahora`,
  place: (place) => `Puesto ${place}`,
  tried: (moves) => `${counted(moves, 'movimiento')} contando las pruebas`,
  assistedNoPlace: 'Un intento con ayuda no entra en la clasificación.',
  streak: (days) => `🔥 Racha de ${counted(days, 'día')}`,
  tryAnother: 'O prueba un laberinto con otra regla:',
  sinceOpening: (ms) => `Empezaste tarde: desde que abriste tu tablero, tardaste ${duration(ms)}.`,
  tryChallenge: 'Con `/challenge`, cada cual tiene su cronómetro.',
  afterTheRound: 'La repetición, el análisis y la solución llegan al final de la ronda.',

  giveUpQuestion: '¿Te rindes? Solo hay un intento por laberinto, así que no podrás volver a este.',

  hint: (arrows) => `💡 Pista: pulsa ${arrows}`,
  hintMore: 'Pide otra pista para saber qué pulsar.',
  hintTyped: (route) => `Con teclado, sería ${route}.`,
  stranded: (undos) =>
    `💡 Pista: desde aquí no se puede salir. Deshaz ${counted(undos, 'movimiento')} con ↩️ o pulsa **Reiniciar**.`,
  hintCost: 'Al usar una pista, este intento queda fuera de la clasificación.',
};

function way({ direction, steps, end, leadsTo }: ArrowPath, piece: string): string {
  const far = `${ARROWS[direction]}: ${counted(steps.length, 'paso')} hasta`;
  switch (leadsTo.kind) {
    case 'cell':
      return `${far} ${at(end)}.`;
    case 'junction':
      return `${far} un cruce en ${at(end)}.`;
    case 'deadEnd':
      return `${far} un callejón sin salida.`;
    case 'exit':
      return `${far} la salida, en ${at(end)}.`;
    case 'piece':
      return `${far} ${piece}, en ${at(end)}.`;
    case 'fog':
      return steps.length > 0
        ? `${far} ${at(end)}, y luego se pierde de vista.`
        : `${ARROWS[direction]}: se pierde de vista.`;
  }
}

const boardText: Catalogue['boardText'] = {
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

const page: Catalogue['page'] = {
  board: 'Laberinto',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  swipe: 'Desliza el dedo para moverte.',
  swipeOrDrag: 'Desliza para ir al próximo cruce, o arrastra el robot.',
  keys: 'Las **flechas** o **WASD** mueven, **Z** deshace y **R** reinicia.',
  spaceWaits: '**Espacio** espera.',

  connecting: 'Conectando…',
  saved: 'Guardado',
  saving: 'Guardando…',
  offline: 'Sin conexión',
  keepPlaying: 'No hay conexión. Deja la página abierta y tus movimientos se guardarán al volver.',

  lobby: 'Esperando a que empiece la carrera',
  countdown: '¡Prepárate!',
  watching: 'Toca un nombre para seguirlo',
  backToDiscord: 'Hay más laberintos en Discord.',
  goodbyes: {
    badLink: 'Este enlace no funciona. En Discord, `/board` te da uno nuevo.',
    linkExpired: 'Este enlace caducó. En Discord, `/board` te da uno nuevo.',
    linkEnded: 'Este enlace ya no vale. En Discord, `/maze` empieza otra partida.',
    replaced: 'Esta partida está abierta en pestañas más recientes. Sigue en una de ellas.',
  },
};

const buttons: Catalogue['buttons'] = {
  play: 'Jugar',
  newMaze: 'Jugar ahora',
  playLive: 'Jugar en vivo',
  watchLive: 'Ver en vivo',
  anotherMaze: 'Otro laberinto',
  tryAgain: 'Reintentar',
  nextLevel: 'Subir nivel',
  daily: 'El de hoy',
  share: 'Compartir',
  replay: 'Repetición',
  watch: 'Ver',
  challenge: 'Retar al canal',
  review: 'Análisis',
  solution: 'Solución',
  showSolution: 'Ver la solución',
  reveal: 'Revelar al canal y cerrar',

  singleStepsOn: 'Paso a paso: sí',
  singleStepsOff: 'Paso a paso: no',
  restart: 'Reiniciar',
  mendRoute: 'Corregir',
  typeRoute: 'Escribir ruta',
  giveUp: 'Rendirme',
  keepGoing: 'Seguir',

  join: 'Unirme',
  leave: 'Irme',
  forfeit: 'Irme y perder',
  keepRacing: 'Seguir',
  start: 'Empezar',
  nextRound: 'Otra ronda',
  rematch: 'Revancha',

  previous: 'Anterior',
  next: 'Siguiente',

  exportData: 'Exportar mis datos',
  deleteData: 'Borrar mis datos',
  confirmDelete: 'Sí, borrar todo',
  cancel: 'Cancelar',
};

const cards: Catalogue['cards'] = {
  firstWins: '¡Gana quien salga primero! Pulsa **Jugar** o escribe una ruta con `/move`.',
  stillOpen: '¡Aún puedes terminarlo! Pulsa **Jugar** o escribe una ruta con `/move`.',
  closedIdle: 'Cerrado tras un día sin movimientos.',
  closedRevealed: 'Cerrado: ya se reveló la solución.',
  winner: (who, ms) => `🏆 ¡${who} salió antes que nadie, en ${duration(ms)}!`,
  wonWith: (who, result) => `🏆 ¡Ganó ${who}, con ${result}!`,
  toBeat: (who, result) => `🎯 Marca a batir: **${result}**, de ${who}`,
  nobodyYet: '🎯 Aún no ha terminado nadie. ¡Pon tú la marca a batir!',
  movesIn: (moves, ms) => `${counted(moves, 'movimiento')} en ${duration(ms)}`,
  replay: (game) => `🎬 Repetición de ${game}`,

  racers: (count) => `Participantes (${count})`,
  standings: 'Clasificación',
  results: 'Resultados',
  tie: 'A igual tiempo, deciden las milésimas, luego quién dio menos pasos y luego el ID de Discord.',
  fewestMovesWin:
    'Gana quien haga menos movimientos, sin contar los deshechos. El tiempo desempata.',
  host: 'organiza',
  assisted: 'con ayuda',
  inputs: { buttons: 'botones', typing: 'teclado', live: 'en vivo', both: 'mixto' },
  thinking: 'pensando',
  running: 'en camino',
  left: 'se fue',
  gaveUp: 'se rindió',
  unfinished: 'no terminó',
};

const commands: Catalogue['commands'] = {
  level: 'Del 1, el más fácil, al 5; por defecto, 2',
  mode: 'Una regla que lo convierte en un rompecabezas; por defecto, clásico',
  fog: 'Cada cual ve solo lo que ya ha tenido a la vista',

  maze: {
    about: 'Publica un laberinto: gana quien salga primero',
    rows: 'El alto que quieras, en casillas',
    cols: 'El ancho que quieras, en casillas',
    seed: 'Cualquier texto: la misma semilla y el mismo nivel dan siempre el mismo laberinto',
    private: 'Juega a solas; es lo predeterminado en mensajes directos',
    algorithm: 'El tipo de laberinto',
    algorithms: {
      backtracker: 'Backtracker: pasillos largos y sinuosos; pocas decisiones, pero se pagan caras',
      prim: 'Prim: una ruta directa entre muchos callejones cortos',
      kruskal: 'Kruskal: una decisión en cada esquina, fácil de corregir',
      wilson: 'Wilson: sin patrón que aprender, puede pasar de todo',
    },
    shape: 'Recorta un laberinto clásico con una forma',
    loops: 'El porcentaje de callejones sin salida que se abren, para que haya varias rutas',
    file: 'Juega tu propio laberinto: una imagen, un dibujo de texto o una cuadrícula de bloques',
  },
  move: {
    about: 'Escribe una ruta y recórrela desde donde estás',
    path: 'Como "derecha 3, abajo 2" o, con iniciales en inglés, "rrdd" o "r2 d3"',
  },
  board: {
    about: 'Recupera tu tablero',
    text: 'Describe tus tableros con palabras a partir de ahora, para un lector de pantalla',
  },
  hint: { about: 'Mira qué intentar ahora, o qué pulsar (quedas fuera de la clasificación)' },
  solve: {
    about: 'Mira la solución (si no has terminado, quedas fuera de la clasificación)',
    solver: 'Cómo buscar; por defecto, BFS',
    solvers: {
      bfs: 'BFS: avanza como una ola y halla la ruta más corta',
      backtrack: 'Backtracking: prueba cada camino con lápiz y migas',
      astar: 'A*: apunta a la salida y halla la ruta más corta',
      compare: 'Comparar: todos, uno junto a otro',
    },
    animate: 'Mira cómo avanza la búsqueda',
    steps: 'Sigue la búsqueda paso a paso, con su cola o su pila',
    private: 'Solo tú ves la respuesta',
    from: 'Dónde empieza la búsqueda',
    origins: { start: 'En el inicio', here: 'Donde estoy' },
    file: 'Resuelve tu propio laberinto: una imagen, un dibujo de texto o una cuadrícula de bloques',
  },
  race: {
    about: 'Organiza una carrera: todo el mundo empieza a la vez y al final hay repetición',
    rounds: 'Cuántos laberintos tiene la carrera; por defecto, 1',
    minutes: 'Tiempo para cada laberinto; por defecto, 5',
    input: 'Cómo se juega; escribir la ruta entera es más rápido',
    file: 'Compite en tu propio laberinto: una imagen, un dibujo de texto o una cuadrícula de bloques',
  },
  challenge: {
    about: 'Publica un laberinto oculto: cada cual tiene su cronómetro, un intento y un día',
    player: 'A quién retas; recibe una mención, y el resto también puede jugar',
  },
  coop: {
    about: 'Resuelve un laberinto en equipo, con una sola ficha que cualquiera puede mover',
    fog: 'Solo se ve lo que el equipo ha tenido a la vista; predeterminado en el modo clásico',
  },
  daily: { about: 'El laberinto del día: el mismo para todo el mundo aquí, y un solo intento' },
  leaderboard: {
    about: 'Mira quién va ganando en este servidor',
    board: 'Qué clasificación ver; por defecto, lo que más se juega en este servidor',
    boards: { wins: 'Victorias', daily: 'Laberinto del día', fastest: 'Mejores tiempos' },
    period: 'Desde cuándo contar; por defecto, desde siempre',
    mode: 'Por defecto, todos los modos',
    level: 'Del 1 al 5; por defecto, todos, o el más jugado en mejores tiempos',
  },
  stats: {
    about: 'Mira las partidas, victorias, mejores tiempos y rachas de alguien aquí',
    player: 'Por defecto, tú',
  },
  settings: {
    about: 'Mira o cambia el idioma y la hora, los modos y los anuncios del laberinto del día',
    timezone: 'Como America/Bogota o Europe/Madrid; escribe una región o una capital para buscar',
    hour: 'La hora a la que llega el nuevo laberinto',
    channel: 'Dónde anunciarlo cada mañana',
    daily: 'Qué laberintos trae la semana, a partir del próximo',
    dailies: {
      mixed: 'Variados: clásico, niebla, hielo, gemelos, cajas y Minotauro',
      classic: 'Solo clásicos',
    },
    dailyCard: 'Si se publica una tarjeta de resultados con la primera llegada del día',
    language: 'Para los mensajes públicos; los privados van en el idioma de cada persona',
    serversOwn: 'El del servidor',
    stopPosts: 'Desactiva los anuncios de la mañana',
  },
  privacy: { about: 'Mira qué datos tuyos se guardan, y expórtalos o bórralos' },
  help: { about: 'Cómo se juega' },
  solveThisMaze: 'Resolver este laberinto',
  playThisMaze: 'Jugar este laberinto',
};

const help = `### 🧩 Gana quien salga primero
\`/maze\` publica un laberinto. Pulsa **Jugar** y usa las flechas o \`/move\`. Añade \`mode:\` para un rompecabezas, o prueba uno aquí abajo.

\`/daily\` trae un laberinto al día, igual para todo el mundo.
\`/challenge\` da a cada cual su cronómetro.
\`/race\` es una carrera en vivo, y el resto puede pulsar **Ver**.
\`/coop\` pone una sola ficha para todo el canal.

\`/board\` recupera tu tablero. Si usas lector de pantalla, añade \`text:true\`.
\`/hint\` y \`/solve\` te muestran el camino, pero te dejan fuera de la clasificación.
En un acertijo probar es gratis: solo cuenta la secuencia con la que sales.
-# Iguala el par, la ruta más corta, y llévate el 🥇. Mira también \`/leaderboard\`, \`/stats\`, \`/settings\` y \`/privacy\`.`;

const daily: Catalogue['daily'] = {
  invitation:
    'El mismo laberinto para todo el mundo, y un solo intento. **Jugar** lo revela y pone en marcha tu cronómetro.',
  yourStreak: (days) => `🔥 Tu racha: ${counted(days, 'día')}`,
  theirStreak: (days) => `🔥 Su racha: ${counted(days, 'día')}`,
  serverStreak: (days) => `🔥 Racha del servidor: ${counted(days, 'día')}`,

  solved: (who, game) => `☀️ ${who} resolvió ${game}`,
  noMedal: 'Sin medalla',
  squares: {
    forks: (right, all) => `${right} de ${counted(all, 'bifurcación', 'bifurcaciones')} sin fallar`,
    stretches: (right, all) => `${right} de ${counted(all, 'tramo')} sin fallar`,
  },

  ready: (game) => `Ya está aquí: ${game}`,
  lastWinner: (who, result) => `🏆 ${who} ganó el anterior, con ${result}.`,
  lastWinnerGone: 'El anterior se resolvió, pero quien lo ganó borró sus datos.',
  lastUnsolved: 'Nadie resolvió el anterior. ¡El de hoy puede ser tuyo!',
  players: (game, count) => `${game}: ${counted(count, 'participante')}`,
  heatMap: (game) => `El mapa muestra dónde se perdió la gente en ${game}.`,
  unsolved: 'Este no lo resolvió nadie.',
  winnerGone: 'Este se resolvió, pero quien lo ganó borró sus datos.',
  champion: (who, points) =>
    `👑 ¡${who} se lleva la corona de la semana pasada, con ${counted(points, 'punto')}!`,
};

const games: Catalogue['games'] = {
  // Each is a phrase with "de", so that it need not agree with the place.
  adjectives: (
    'de Ámbar,de Antaño,de Latón,de Cobalto,de Cobre,de Rubí,de los Recodos,de Cristal,' +
    'del Ocaso,del Eco,de Esmeralda,de Escarcha,de Oro,del Secreto,del Vacío,de Marfil,' +
    'de Jade,de la Luna,de Mármol,de Medianoche,de Musgo,del Silencio,de Óxido,de Arena,' +
    'de Plata,del Sueño,de la Tormenta,del Abismo,del Enredo,de Terciopelo,de los Susurros,' +
    'de las Mil Vueltas'
  ).split(','),
  places: (
    'Abadía Callejón Archivo Bazar Madriguera Cañón Castillo Caverna Bodega Ciudadela Claustro ' +
    'Cripta Guarida Mazmorra Bosque Galería Jardín Gruta Arboleda Puerto Seto Torreón Biblioteca ' +
    'Mansión Mina Huerto Palacio Cantera Ruinas Templo Bóveda Túnel'
  ).split(' '),
  name: (adjective, place) => `${place} ${adjective}`,
  daily: (number) => `Laberinto del día n.º ${number}`,
  race: (name) => `Carrera ${name}`,
  challenge: (name) => `Reto ${name}`,
  practice: (name) => `Práctica ${name}`,
  coop: (name) => `${name} en equipo`,
  round: (name, round, rounds) => `Carrera ${name}, ronda ${round} de ${rounds}`,

  level: (level) => `Nivel ${level}`,
  difficulty: (stars) => `Dificultad ${stars}`,
  par: (par) => `Par ${par}`,
  steps: (count) => counted(count, 'paso'),
  moves: (count) => counted(count, 'movimiento'),
  shapes: { circle: 'Círculo', diamond: 'Rombo', heart: 'Corazón', star: 'Estrella' },
  loops: (percent) => `${percent}% de bucles`,
  fog: '🌫️ Niebla',
  firstTry: '✨ A la primera',
  unranked: 'No puntúa',
  seed: (seed) => `Semilla ${seed}`,
  ends: (when) => `Termina ${when}`,
  algorithms: { backtracker: 'Backtracker', prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' },
  medals: { gold: '🥇 Oro', silver: '🥈 Plata', bronze: '🥉 Bronce' },
  nameless: 'Alguien',
  andMore: (count) => `…y ${count} más`,
};

const posting: Catalogue['posting'] = {
  permissions: {
    ViewChannel: 'Ver canal',
    Connect: 'Conectar',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    EmbedLinks: 'Insertar enlaces',
    AttachFiles: 'Adjuntar archivos',
  },

  lacking: (permissions, channel) =>
    `En ${channel} me ${permissions.length === 1 ? 'falta el permiso' : 'faltan los permisos'} ${listed(permissions)}. Avisa a alguien de moderación.`,
  privateThread:
    'Este hilo es privado, así que no puedo publicar por mi cuenta hasta que alguien me mencione en él.',
  lockedThread:
    'Este hilo está bloqueado, así que no puedo publicar por mi cuenta hasta que lo desbloqueen.',
  raceMayFallBehind:
    'La carrera funciona igual, pero Discord solo me deja publicar durante 15 minutos tras cada pulsación, así que una ronda larga puede quedarse sin repetición.',
  settingsUnchanged: 'No cambié nada, así que después vuelve a elegir `channel`.',
  howToChangeWithoutPosts: 'Para cambiar esto, usa `/settings` con `timezone` o `hour`.',

  uploadsLimited:
    '⚠️ Discord limitó la subida de archivos en este servidor, así que aquí no puedo mostrar imágenes ni archivos. Por mensaje directo sí puedo.',

  trialCard: 'Estoy probando si puedo publicar aquí. Esto se borra en un momento.',
  trialCardEdited: 'Estoy probando si puedo editar aquí. Esto se borra en un momento.',
  trialButton: 'Prueba',
};

const privacy: Catalogue['privacy'] = {
  title: 'Lo que guardo sobre ti',
  stored: (logDays) => [
    'Tu ID de Discord y tu nombre visible, y el servidor y el canal de cada laberinto que juegas.',
    'El resultado de cada intento: tiempo, pasos, movimientos probados, puesto y si usaste botones o teclado. En equipo, tu número de turnos.',
    `Los movimientos de cada intento, hasta ${counted(logDays, 'día')} después de que se cierre la partida.`,
    'Los laberintos que creas o a los que te retan, con la semilla que hayas elegido o el laberinto que hayas adjuntado.',
    'Si quieres tus tableros en texto.',
  ],
  rights:
    'Solo leo un mensaje cuando alguien elige **Resolver este laberinto** o **Jugar este laberinto** en él, y lo único que guardo es el laberinto, si luego se juega. Puedes exportar o borrar tus datos de todos los servidores. Los laberintos que compartiste se quedan, sin tu ID.',
  live: 'Los movimientos en la página en vivo se guardan como los demás. La página no usa cookies y no guardo tu dirección IP. Al borrar tus datos, tus enlaces a ella dejan de funcionar.',
  marker:
    'En las partidas aún abiertas queda un registro solo con tu ID hasta que se cierren, para que nadie tenga un segundo intento.',
  policy: (link) => `Lee la política de privacidad completa: ${link}`,
  contact: (contact) =>
    `Si tienes dudas o quieres avisar de un problema, contacta con quien gestiona este bot: ${contact}`,

  exported: 'Aquí tienes todo lo que guardo sobre ti, salvo los laberintos en sí.',
  exportDescription: 'Tus datos de mazebot, en JSON',

  deleteQuestion:
    '¿Quieres borrar tus intentos, resultados y rachas de **todos los servidores**? No se puede deshacer, y pone fin a cualquier intento en curso.',
  whatStays: 'Se conservan los resultados de otras personas y los mensajes ya publicados.',
  deleted: 'Tus datos ya están borrados.',
  markersLeft: (games) =>
    `Queda un registro de tu intento, solo con tu ID, en ${counted(games, 'partida abierta', 'partidas abiertas')} hasta que se ${games === 1 ? 'cierre' : 'cierren'}.`,
};

const races: Catalogue['races'] = {
  minutes: (count) => counted(count, 'minuto'),
  inputs: {
    any: 'De cualquier forma',
    buttons: 'Solo botones',
    typing: 'Solo teclado',
    live: 'Solo en vivo',
  },

  lobby: 'Pulsa **Unirme** para competir. Quien organiza pulsa **Empezar**.',
  countdown: (seconds, time) =>
    `⏱️ ¡Prepárate! El laberinto aparece en ${counted(seconds, 'segundo')} como mucho, a las ${time}.`,
  go: '**¡Ya!** Pulsa **Jugar** o escribe una ruta con `/move`.',
  goWithButtons: '**¡Ya!** Pulsa **Jugar**.',
  limit: (time) => `Hora límite: ${time}.`,
  timeUp: 'Se acabó el tiempo.',
  allDone: 'Ya terminó todo el mundo.',
  nextBelow: 'La siguiente ronda está más abajo.',
  nobodyStayed: 'No se quedó nadie, así que la carrera termina aquí.',
  allLeft: 'Se fue todo el mundo, así que la carrera termina aquí. Organiza otra con `/race`.',
  calledOff: 'Esta carrera se canceló. Organiza otra con `/race`.',

  champion: (who, points) => `👑 ¡${who} gana la carrera con ${counted(points, 'punto')}!`,
  points: (count) => counted(count, 'punto'),
  tie: 'A igualdad de puntos, deciden las rondas ganadas y luego el tiempo total.',
  finalTable: 'Clasificación final',
  pointsSoFar: 'Puntos hasta ahora',

  joined: (race) =>
    `¡Ya estás en ${race}! Cuando aparezca el laberinto, pulsa **Jugar** aquí o en la tarjeta.`,
  openEarly: 'Abre **Jugar en vivo** ahora: allí el laberinto aparece para todos a la vez.',
  leaveQuestion: '¿Te vas ya? Pierdes esta ronda y no podrás unirte hasta la siguiente.',
  left: (race) => `Dejaste ${race}. Puedes volver a unirte antes de que empiece una ronda.`,
};

const notices: Catalogue['notices'] = {
  outdated: 'No conozco ese botón o comando. Usa `/help` para ver lo que sé hacer.',
  notYourBoard: 'Ese tablero es de otra persona. Abre el tuyo con `/board`.',
  slowDown: '¡No tan rápido! Espera unos segundos y vuelve a probar.',
  busy: 'Ahora mismo no doy abasto, así que eso no contó. Vuelve a probar en un momento.',
  workerFull: 'Ahora mismo tengo muchos laberintos que dibujar. Vuelve a probar en un momento.',
  fault:
    'Algo falló por mi parte, pero tus movimientos anteriores están a salvo. Mira dónde estás con `/board` y vuelve a probar.',
  databaseAway:
    'Ahora no puedo acceder a mi base de datos, pero tus movimientos anteriores están a salvo. En un momento, usa `/board` para ver dónde estás.',
  nothingInMessage: 'Ese mensaje no tiene imagen, archivo ni texto que pueda leer como laberinto.',
  ownMessage:
    'Ese mensaje es mío, y los míos no los leo. Para uno de mis laberintos, usa sus botones o `/solve`.',
  channelAndStop:
    '`channel` activa los anuncios de la mañana y `stop_posts` los desactiva, así que no cambié nada. Elige solo una opción.',
  botOpponent:
    'Un bot no puede pulsar **Jugar**. Elige a una persona, o quita `player` para retar a todo el mundo.',
  nothingToWalk:
    'Ese laberinto empieza en su salida, así que no hay nada que recorrer. Marca el inicio y la salida en lugares distintos.',
  fileWithRecipe:
    'Un archivo ya es el laberinto entero, así que no se combina con nivel, tamaño, semilla, algoritmo, bucles ni forma. Quita una cosa o la otra.',
  fileWithRounds:
    'Un archivo trae un solo laberinto, así que da para una ronda. Quita `rounds` o `file`.',
  noLivePage:
    'Este bot no tiene página en vivo, así que una carrera no puede ser solo en vivo. Omite `input` o habla con quien administra el bot.',
  raceNeedsServer:
    'Para una carrera tengo que estar en el servidor, y así publicar la cuenta regresiva y los resultados. Con `/maze private:false` sí puede competir todo el mundo aquí.',
  postsNeedServer:
    'Para los anuncios de la mañana tengo que estar en el servidor, así que no cambié nada. Sí puedes ajustar `timezone` y `hour`.',
  notManager: 'Solo quienes pueden gestionar este servidor pueden usar `/settings`.',
};

const refusals: Catalogue['refusals'] = {
  noMaze: () => 'Aquí aún no hay ningún laberinto. Crea uno con `/maze`.',
  unknownGame: () => 'Ya no encuentro ese laberinto aquí. Crea otro con `/maze`.',
  duplicate: () => 'Eso ya me había llegado, y contó una sola vez. Mira dónde estás con `/board`.',
  tooManyGames: () =>
    `Tienes ${MAX_OPEN_GAMES} laberintos sin terminar. Termina uno o ríndete desde \`/board\`, o espera: se cierran tras un día sin movimientos.`,
  notStarted: (name) =>
    `${name} aún no ha empezado. El laberinto es secreto hasta que quien organiza pulse **Empezar**.`,
  countingDown: (name, seconds) =>
    `${name} empieza en ${counted(seconds, 'segundo')}. Cuando empiece, pulsa **Jugar**.`,
  neverStarted: (name) => `${name} se canceló antes de empezar. Organiza otra con \`/race\`.`,
  closed: (name) => `${name} ya se cerró.`,
  stale: () => 'Pulsaste en un tablero antiguo, así que no te moviste. Ahora estás aquí.',
  finished: (name) =>
    `Ya llegaste a la salida de ${name}. Para otro laberinto de este canal, pulsa **Jugar** en su tarjeta.`,
  gaveUp: (name) =>
    `Te rendiste en ${name}, y solo hay un intento por laberinto. Crea otro con \`/maze\`.`,
  erased: (name) =>
    `Borraste tu intento en ${name}, y solo hay uno por laberinto. Crea otro laberinto con \`/maze\`.`,
  nothingToUndo: () => 'Aún no hay nada que deshacer.',
  atTheStart: () => 'Ya estás en el inicio.',
  caught: () => 'No te moviste.',
  tooLargeForSteps: () =>
    `El paso a paso admite laberintos de hasta ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} casillas, como los de nivel 3. Para este, prueba \`/solve animate:true\`.`,
  notCarved: () => 'Solo puedo mostrar cómo se excavó un laberinto clásico creado con una semilla.',
  classicOnly: () =>
    'Eso es para laberintos clásicos. En los otros modos una posición es más que una casilla, así que `/solve` sin opciones explora los estados con BFS.',
  notBegun: (name) =>
    `Aún no has empezado ${name}. **Jugar** revela el laberinto y pone en marcha tu cronómetro.`,
  playedOnCard: (name) =>
    `${name} se juega entre todo el canal, con las flechas de su tarjeta. No tiene pistas, y la solución llega al final.`,
  notYourTurn: (_, seconds) =>
    `Acabas de mover, así que le toca a otra persona. Si nadie mueve, te toca en ${counted(seconds, 'segundo')}.`,
  needsBacking: (_, seconds) =>
    `Alguien más tiene que pulsar este movimiento. Si los demás se fueron, puedes seguir por tu cuenta en ${counted(seconds, 'segundo')}.`,
  beatenToIt: () => 'Alguien se te adelantó por poco, así que tu movimiento no contó.',
  stillAWayOut: () => 'El equipo aún puede salir desde aquí, así que no hay nada que deshacer.',
  alreadyShared: (name) => `Ya compartiste tu resultado en ${name}.`,
  alreadyChallenged: (name) => `Ya retaste al canal con ${name}.`,
  nobodyElse: (name) =>
    `Aún no hay con quién compararte en ${name}. Vuelve a probar cuando alguien termine.`,
  stillRacing: () => '¡Estás en plena carrera! Podrás ver al resto cuando termines.',
  foggedToWatchers: (name) => `En ${name} hay niebla, así que solo puede mirar quien ya terminó.`,
  tooManyWatchers: (name) => `Ya no cabe más público en ${name}. Mira cómo va en su tarjeta.`,
  noWaiting: () => 'Esperar solo vale contra el Minotauro, así que no te moviste.',
  channelBusy: () =>
    'Este canal acaba de recibir muchos laberintos. Espera unos segundos o juega a solas con `/maze private:true`.',
  racingElsewhere: (name) =>
    `Ese es el laberinto de ${name}, donde estás compitiendo. Se te desbloquea cuando termine la carrera.`,
  runTooLong: () =>
    'Con eso, este intento sería demasiado largo para guardarlo. Ríndete y prueba otro laberinto.',
  liveOnly: () =>
    'Esta carrera se juega en vivo, así que no te moviste. Pulsa **Jugar en vivo** en tu tablero.',
  buttonsOnly: () => 'Esta carrera es solo con botones, así que no te moviste. Usa las flechas.',
  typingOnly: () => 'Esta carrera es solo con teclado. Pulsa **Escribir ruta** o usa `/move`.',
  notRacing: (name) => `No participas en ${name}. Puedes unirte antes de que empiece una ronda.`,
  notJoined: (name) => `Aún no estás en ${name}. Pulsa **Unirme** antes de que empiece.`,
  leavingTooSoon: () =>
    'Tu resultado se mantiene. Para dejar la carrera, pulsa **Irme** en la tarjeta de la siguiente ronda.',
  racersRematch: (name) =>
    `Quienes compitieron en ${name} tienen prioridad para pedir la revancha. Organiza tu carrera con \`/race\`.`,
  raceLocked: (name) =>
    `${name} sigue en marcha. Las soluciones, las pistas y los análisis se desbloquean cuando termine.`,
  roundStillOn: (name) =>
    `Aún hay gente compitiendo en ${name}. La siguiente ronda viene tras la repetición.`,
  raceFull: (name) =>
    `${name} ya tiene el máximo de ${MAX_RACERS} participantes. Organiza otra con \`/race\`.`,
  raceUnderWay: (name) => `${name} ya empezó. Mira su tarjeta para saber qué viene después.`,
  alreadyJoined: (name) => `Ya estás en ${name}. Mira su tarjeta para saber cuándo empieza.`,
  rematchExists: () => 'Alguien ya pidió la revancha. Busca su tarjeta más abajo.',
  dailyLocked: (name) => `La solución de ${name} se desbloquea cuando termines o te rindas.`,
  dailyHint: () => 'Este laberinto no tiene pistas, para que nadie juegue con ventaja.',
  notHost: (name) =>
    `Solo quien organiza puede empezar ${name}. Si aún no te has unido, pulsa **Unirme**.`,
  notYourMaze: (name) => `Eso solo puede hacerlo quien creó ${name}.`,
  othersRunning: (name) =>
    `Alguien sigue jugando en ${name}. Vuelve a probar cuando termine, se rinda o lleve diez minutos sin moverse.`,
  notFinished: (name) => `Eso es para quienes ya llegaron a la salida de ${name}.`,
  logPruned: (name) => `Ya no guardo los movimientos de ${name}. Tu resultado se mantiene.`,
};

const conflicts: Catalogue['conflicts'] = {
  mode: {
    rows: 'En ese modo el tamaño depende del nivel, así que no admite `rows`. Elige un `level`.',
    cols: 'En ese modo el tamaño depende del nivel, así que no admite `cols`. Elige un `level`.',
    algorithm: 'En ese modo los muros se colocan según su regla, así que no admite `algorithm`.',
    loops: 'En ese modo los muros se colocan según su regla, así que no admite `loops`.',
    shape: 'Ese modo se juega en un tablero cuadrado, así que no admite `shape`.',
    fog: 'En ese modo hay que planear, y con `fog` no hay quien pueda. Quita una de las dos opciones.',
  },
  shapeTooSmall: (least) =>
    `Para que se reconozca esa forma, \`rows\` y \`cols\` deben valer al menos ${least}. Auméntalos o quítalos.`,
  shapeStretched: (times) =>
    `Un lado de la forma puede medir como mucho ${times} veces el otro. Usa valores más parecidos en \`rows\` y \`cols\`.`,
};

const routes: Catalogue['routes'] = {
  boxLabel: 'Desde donde estás, casilla por casilla',
  boxPlaceholder: 'derecha 3, abajo 2 (o con iniciales en inglés: rrdd, r2 d3)',
  moves: MOVES,
  // No compass points: "sur" is French for "on", and would add a step to "sur la droite".
  typedWords: {
    left: 'izquierda izquierdas izq izda izqda',
    right: 'derecha derechas dcha',
    up: 'arriba sube subo subir',
    down: 'abajo baja bajo bajar',
    wait: 'esperar espera espero',
    fillers:
      've voy ir anda camina caminar avanza avanzar mueve muévete muevete mover gira girar ' +
      'hacia para a en de al la paso pasos casilla casillas vez veces',
    separators: 'y luego después despues entonces',
  },

  problems: {
    empty: () => 'Ahí no veo ninguna dirección.',
    unreadable: (text) => `No entiendo ${text} como dirección.`,
    wasd: (text) => `${text} parece WASD, pero aquí \`w\` es oeste y \`d\` es abajo.`,
    mixedLetters: (text) =>
      `${text} es ambiguo: mezcla \`u d l r\` con letras de puntos cardinales, así que puede ser WASD o una errata.`,
    mixedPointers: (text) =>
      `${text} es ambiguo: una flecha entre otras direcciones puede ser un paso o solo un separador.`,
    ambiguousCount: (text) =>
      `${text} es ambiguo: un número puede ir con la dirección anterior o con la siguiente. Acláralo con una coma.`,
    strayCount: (text) => `En ${text} hay un número sin dirección.`,
    badCount: (text) => `El número debe estar entre 1 y ${MAX_COUNT}; ${text} no vale.`,
  },
  nothingMoved: 'No te moviste.',
  example:
    'Prueba algo como `derecha 3, abajo 2`, `rrdd` o `r2 d3`. Las iniciales van en inglés: r es derecha y d, abajo.',

  typed: (route) => `Escribiste ${route}`,
  hitWall: (made, move) =>
    made === 0
      ? `🧱 Chocaste con un muro en el movimiento 1 (${move}), así que no avanzaste.`
      : `🧱 Chocaste con un muro en el movimiento ${made + 1} (${move}), así que solo diste ${counted(made, 'paso')}.`,
  caught: (made) => `Te atrapó en el movimiento ${made}, y ahí se cortó la ruta.`,
  whichMaze: (newer, older) =>
    `Aún no te has movido. ¿Esa ruta es para el laberinto nuevo, ${newer}, o para ${older}, que tienes sin terminar?`,
  sendAgain: 'Abre el que quieras y vuelve a enviar la ruta.',
  spare: (count) =>
    `Llegaste a la salida y te ${count === 1 ? 'sobró' : 'sobraron'} ${counted(count, 'paso')}.`,
};

const scores: Catalogue['scores'] = {
  boards: {
    wins: {
      title: 'Más victorias',
      counts:
        'Primeros puestos en laberintos, carreras y retos puntuables en los que jugó algún rival.',
      score: (wins) => counted(wins, 'victoria'),
      empty:
        'Aún no hay victorias. Llega a la salida antes que tu rival en `/maze`, `/race` o `/challenge`.',
    },
    daily: {
      title: 'Laberinto del día',
      counts: 'El oro da 3 puntos; la plata, 2, y el bronce, 1.',
      score: (points, days) => `${counted(points, 'punto')} en ${counted(days, 'día')}`,
      empty:
        'Aún no hay resultados. Juega `/daily`: el oro da 3 puntos; la plata, 2, y el bronce, 1.',
    },
    fastest: {
      title: 'Mejores tiempos',
      counts: 'El mejor tiempo de cada persona en un laberinto puntuable.',
      score: duration,
      empty: 'Aún no hay tiempos en este nivel. Termina un `/maze` o elige otro `level`.',
    },
  },
  periods: { week: 'Esta semana', month: 'Este mes', all: 'Desde siempre' },
  inputs: { buttons: 'Botones', typing: 'Teclado', live: 'En vivo' },
  allModes: 'Todos los modos',
  allLevels: 'Todos los niveles',
  otherBoards: 'Para ver otra clasificación, usa `/leaderboard board:`.',
  dailyTie: 'A igualdad de puntos, deciden los días resueltos y luego el tiempo total.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  ownPlace: (who, place, players) => `${who} va en el puesto ${place} de ${players}`,
  absent: (who) => `${who} aún no está en esta clasificación.`,

  statsTitle: (who) => `📊 Los laberintos de ${who} aquí`,
  neverPlayed: (who) => `${who} aún no ha jugado ningún laberinto aquí.`,
  games: (count) => counted(count, 'partida'),
  finishes: (count) => counted(count, 'terminada'),
  wins: (count) => counted(count, 'victoria'),
  firstTries: (count) => `✨ ${count} a la primera`,
  efficiency: (percent) =>
    `Eficiencia de ruta: ${percent}% (par dividido por los pasos y movimientos que contaron)`,
  streak: (days, best) => `Racha diaria: ${counted(days, 'día')} (récord: ${best})`,
  daysWon: (count) => counted(count, 'día ganado', 'días ganados'),
  weeksWon: (count) => counted(count, 'semana ganada', 'semanas ganadas'),
  recentMedals: (weeks, medals) => `En las últimas ${weeks} semanas: ${medals}`,
  bestTimes: 'Mejores tiempos',
  playedLive: (ms) => `${duration(ms)} en vivo`,
  withButtons: (ms) => `${duration(ms)} con botones`,
  byTyping: (ms) => `${duration(ms)} con teclado`,
};

const settings: Catalogue['settings'] = {
  title: 'Ajustes del laberinto del día',
  turn: (time, zone) => `Hay laberinto nuevo a las **${time}**, zona horaria ${zone}.`,
  next: (date, when) => `El próximo llega el ${date}, ${when}.`,
  weeks: {
    mixed: 'La semana alterna laberintos clásicos, niebla, hielo, gemelos, cajas y el Minotauro.',
    classic:
      'Cada día toca un laberinto clásico. `daily:mixed` añade niebla, hielo, gemelos, cajas y el Minotauro.',
  },
  cardOn: 'Con la primera llegada del día se publica una tarjeta con todos los resultados.',
  cardOff: 'No hay tarjeta con los resultados del día. Recupérala con `daily_card:true`.',
  language: (name) => `Idioma de los mensajes públicos: ${name}.`,
  howToChange:
    'Para cambiar esto, usa `/settings` con `timezone`, `hour`, `daily`, `daily_card`, `language`, `channel` o `stop_posts`.',

  noPosts: 'No hay anuncio de la mañana. Elige un `channel` para activarlo.',
  posts: (channel, needed) =>
    `El anuncio de la mañana va a ${channel}, donde necesito estos permisos: ${listed(needed)}.`,
  channelDeleted:
    '⚠️ Ya no hay anuncios de la mañana, porque se eliminó su canal. Elige otro `channel`.',
  postsRefused: (channel, needed) =>
    `⚠️ Ya no hay anuncios de la mañana, porque no puedo publicar en ${channel}. Dame allí estos permisos: ${listed(needed)}. Luego vuelve a elegir \`channel\`.`,
  whichZone: (typed, zones) =>
    `No tengo claro qué zona horaria es ${typed}, así que no cambié nada. ¿Te refieres a ${eitherOf(zones)}?`,
  unknownZone: (typed) =>
    `No conozco la zona horaria ${typed}, así que no cambié nada. Escribe una región, como Europe o America, y elige de la lista.`,
};

const attachments: Catalogue['attachments'] = {
  tooLarge: (megabytes) => `Ese archivo es demasiado grande: leo hasta ${megabytes} MB.`,
  foreignHost:
    'Solo descargo archivos adjuntos alojados en Discord. Adjunta el archivo directamente.',
  failed: 'No pude descargar ese archivo de Discord. Vuelve a adjuntarlo, por favor.',
  message: 'ese mensaje',
  unreadable: (file) => `No logro leer ${file} como laberinto.`,
  tooLargeToPlay: (size, cells, tiles) =>
    `Ese laberinto mide ${size}, y en un tablero caben hasta ${cells} casillas o ${tiles} bloques por lado. Aun así, \`/solve file:\` puede resolverlo.`,
};

const solutions: Catalogue['solutions'] = {
  title: (game) => `🗺️ Solución de ${game}`,
  titleFromHere: (game) => `🗺️ Solución de ${game}, desde donde estás`,
  revealed: (game) => `🗺️ ${game} ya se cerró, y este era el camino.`,
  noRoute: (file) =>
    `🚧 No hay ruta de salida en ${file}. La imagen muestra hasta dónde se puede llegar.`,
  found: (solver, steps, cells) =>
    `${solver} encontró una ruta de ${counted(steps, 'paso')} tras visitar ${counted(cells, 'casilla')}.`,
  foundNone: (solver, cells) =>
    `${solver} no encontró ninguna ruta tras visitar ${counted(cells, 'casilla')}.`,
  forfeit: 'Aún puedes recorrer este laberinto, pero ya no entras en su clasificación.',
  inPlay: (game) => `Solo tú ves esto, porque el mismo laberinto sigue abierto aquí como ${game}.`,
  spoilQuestion:
    'No has terminado este laberinto. Si ves la solución, quedas fuera de su clasificación.',
  plan: (moves, states) =>
    `BFS encontró un plan de ${counted(moves, 'movimiento')} tras visitar ${counted(states, 'estado')}.`,
  noPlan: (states) => `BFS no encontró forma de salir tras visitar ${counted(states, 'estado')}.`,
  goBack: (undos) =>
    `🚧 Desde donde estás no se puede salir. Deshaz ${counted(undos, 'vez', 'veces')} y luego sigue este camino.`,
  alreadyOut: 'Ya estás en la salida, así que este es el camino desde el inicio.',
};

const reviews: Catalogue['reviews'] = {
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

const BORDERS = { top: 'superior', left: 'izquierdo', right: 'derecho', bottom: 'inferior' };
const FORMATS = 'Guarda el laberinto como texto o como imagen PNG, JPEG, WebP, GIF o SVG.';
const inText = ({ line, column }: Spot): string => `la línea ${line}, columna ${column}`;

const files: Catalogue['files'] = {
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
  ownPicture:
    'Este tablero es de los míos, y esos no los resuelvo a partir de una imagen. Sí puedo leer un ' +
    'laberinto guardado como texto, JSON o ficha para imprimir.',
  changedWorksheet:
    'Esta hoja se modificó después de crearla, así que puede que el dibujo ya no muestre su rompecabezas. ' +
    'Usa la original o su JSON.',
  noMazeInPicture:
    'No encontré ningún laberinto en esta imagen. Necesito muros rectos en una cuadrícula regular, ' +
    'con el muro exterior entero, así que no leo laberintos redondos ni fotos en ángulo.',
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
  endsInOrder: 'Tomé las dos marcas como extremos, y supuse que la de arriba es el inicio.',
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
  brokenJson: 'Este JSON está dañado o incompleto. Guárdalo de nuevo y prueba otra vez.',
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
    `Este rompecabezas tiene más de ${figure(most)} posiciones posibles, demasiadas para buscar. Añade muros, hazlo más pequeño o quita una pieza.`,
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
      drawing: 'Un dibujo solo admite sus muros, S para el inicio y G para la salida.',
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

export const SPANISH: Catalogue = {
  language: { code: 'es', name: 'Español', locales: ['es-ES', 'es-419'] },
  challenges,
  coop,
  watching,
  format: { figure, ordinal, duration },
  files,
  modes,
  pictures,
  playerPictures,
  teaching,
  board,
  boardText,
  page,
  buttons,
  cards,
  commands,
  help,
  daily,
  games,
  posting,
  privacy,
  races,
  notices,
  refusals,
  conflicts,
  routes,
  scores,
  settings,
  attachments,
  solutions,
  reviews,
};
