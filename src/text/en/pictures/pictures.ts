// Captions, which must fit a picture, and alt texts, which say the same in sentences.

import type { Stride } from '../../../game/runs/route.js';
import type { Direction, Position } from '../../../maze/maze.js';
import { at, counted, type Extent, figure, listed } from '../format.js';

const aMaze = ({ rows, cols }: Extent): string =>
  `a maze of ${counted(rows, 'row')} and ${counted(cols, 'column')}`;

const solvers = {
  bfs: { name: 'BFS', method: 'spreads like a wave and finds a shortest route' },
  backtrack: { name: 'Backtracking', method: 'tries each way with a pencil and crumbs' },
  astar: { name: 'A*', method: 'heads for the exit and finds a shortest route' },
};

const board = {
  caughtTitle: 'Caught!',
  fogTitle: 'Into the fog',
  finishedTitle: 'You made it out!',
  firstTry: 'First try',
  picture: (maze: Extent): string => `A picture of ${aMaze(maze)}.`,
  fogPicture: (maze: Extent): string => `A picture of ${aMaze(maze)}, in fog.`,
  start: (start: Position): string => `The start is at ${at(start)}.`,
  /** `places` may be only the first few. */
  exits(count: number, places: readonly Position[]): string {
    if (count === 0) return 'No exit is in sight.';
    if (count === 1) return `The exit is at ${at(places[0])}.`;
    const lead = count > places.length ? 'including those at' : 'at';
    return `There are ${counted(count, 'exit')}, ${lead} ${places.map(at).join('; ')}.`;
  },
  player: (place: Position, maze: Extent): string => `You are at ${at(place)} of ${aMaze(maze)}.`,
  playerInFog: (place: Position, maze: Extent): string =>
    `You are at ${at(place)} of ${aMaze(maze)}, in fog.`,
  finished: (place: Position, maze: Extent): string =>
    `You got out at ${at(place)} of ${aMaze(maze)}.`,
  ways: (ways: readonly Direction[]): string =>
    ways.length > 0 ? `You can go ${listed(ways)}.` : 'No way is open.',
  hint(legs: readonly Stride[], more: number): string {
    const spoken = legs.map(({ move, count }) => `${move} ${count}`);
    return `The hint goes ${listed(more > 0 ? [...spoken, counted(more, 'more turn')] : spoken)}.`;
  },
};

/** The solution of a mode. */
const plan = {
  title: 'The way out',
  noWayTitle: 'No way out',
  moves: (count: number): string => counted(count, 'move'),
  progress: (move: number, moves: number): string => `move ${figure(move)} of ${figure(moves)}`,
  more: (count: number): string => `and ${counted(count, 'more move')}`,
  animated: 'An animation of the plan being played.',
  /** `legs` may be only the first few. */
  summary(from: Position, maze: Extent, moves: number, legs: readonly Stride[]): string {
    const spoken = legs.map(({ move, count }) => (count > 1 ? `${move} ${count}` : move));
    const isCut = legs.reduce((sum, { count }) => sum + count, 0) < moves;
    return (
      `The way out from ${at(from)} in ${aMaze(maze)} takes ${counted(moves, 'move')}: ` +
      `${spoken.join(', ')}${isCut ? ', and so on' : ''}.`
    );
  },
};

const search = {
  comparisonTitle: 'Solver race',
  noRouteTitle: 'No route',
  chartTitle: 'Cells visited',
  searching: 'searching…',
  result: (steps: number | null, visited: number): string =>
    `${steps === null ? 'no route' : counted(steps, 'step')} · ${figure(visited)} visited`,
  reach: (cells: number): string => `${counted(cells, 'cell')} reachable`,
  route: 'Route',
  visited: 'Visited',
  notVisited: 'Not visited',
  reachable: 'Reachable',
  outOfReach: 'Out of reach',
  animated: 'An animated search.',
  wayOut: (from: Position, maze: Extent): string =>
    `The way out from ${at(from)} in ${aMaze(maze)}.`,
  noRoute: (from: Position, maze: Extent, cells: number): string =>
    `There is no route from ${at(from)} in ${aMaze(maze)}. ` +
    `Only ${counted(cells, 'cell')} can be reached.`,
  found: (solver: string, visited: number, steps: number, exit: Position): string =>
    `${solver} visited ${counted(visited, 'cell')} and found a route of ` +
    `${counted(steps, 'step')} to the exit at ${at(exit)}.`,
};

const review = {
  title: 'Your run',
  perfectTitle: 'No wrong turns',
  shortest: 'Shortest',
  onRoute: 'On it',
  offRoute: 'Off it',
  wrongTurn: 'Wrong turn',
  wrongTurns: (count: number): string => `You took ${counted(count, 'wrong turn')}.`,
  perfect: 'You took no wrong turns.',
  /** In a classic maze. */
  steps: {
    score: (steps: number, par: number): string => `${counted(steps, 'step')} · par ${figure(par)}`,
    summary: (maze: Extent, steps: number, par: number): string =>
      `Your run through ${aMaze(maze)} took ${counted(steps, 'step')}, ` +
      `and the shortest route takes ${figure(par)}.`,
    cost: (fork: number | null, place: Position, steps: number): string =>
      `${fork === null ? 'A side branch' : `Fork ${fork}`} at ${at(place)} ` +
      `cost ${counted(steps, 'step')}.`,
  },
  /** In a mode. */
  moves: {
    score: (moves: number, par: number): string => `${counted(moves, 'move')} · par ${figure(par)}`,
    summary: (maze: Extent, moves: number, par: number): string =>
      `Your run through ${aMaze(maze)} took ${counted(moves, 'move')}, ` +
      `and the shortest plan takes ${figure(par)}.`,
    cost: (move: number | null, place: Position, moves: number): string =>
      `Going wrong at move ${move} of the plan, at ${at(place)}, cost ${counted(moves, 'move')}.`,
  },
};

const heat = {
  title: 'Where we got lost',
  nobodyTitle: 'Nobody got lost',
  players: (count: number): string => counted(count, 'player'),
  lost: (range: string): string => `${range} lost`,
  summary: (players: number, maze: Extent): string =>
    `A heat map of ${counted(players, 'player')} in ${aMaze(maze)}, with its route.`,
  nobody: 'Nobody left the route.',
  worst: (place: Position, players: number): string =>
    `The worst trap was at ${at(place)}, which drew in ${counted(players, 'player')}.`,
};

const replay = {
  title: 'Replay',
  podiumTitle: 'The podium',
  noWinnerTitle: 'The maze wins',
  racers: (count: number): string => counted(count, 'racer'),
  unnamed: (number: number): string => `Player ${number}`,
  noFinish: 'no finish',
  assisted: 'assisted',
  summary: (racers: number, maze: Extent): string =>
    `A replay of ${counted(racers, 'racer')} moving through ${aMaze(maze)}.`,
  result: (name: string, place: number | null, result: string): string =>
    place === null ? `${name}, ${result}.` : `Place ${place}: ${name}, ${result}.`,
  others: (count: number): string => `${figure(count)} more took part.`,
};

export const pictures = {
  dimensions: ({ rows, cols }: Extent): string => `${rows} × ${cols}`,
  solvers,
  board,
  plan,
  search,
  review,
  heat,
  replay,
};
