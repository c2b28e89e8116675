import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, counted, eitherOf, figure, listed, MOVES, spoken, TOWARDS } from '../format.js';

export const pictures: Catalogue['pictures'] = {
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
