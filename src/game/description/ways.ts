// Where each way from a cell leads. It reads only a scene, so it knows no more than the picture.

import {
  type Cell,
  type Direction,
  goalFlags,
  neighbour,
  OPPOSITE,
  openDirections,
  type Position,
  passageCount,
  positionOf,
} from '../../maze/maze.js';
import { keysHeld } from '../../maze/puzzle.js';
import { rulesOf, step } from '../../maze/step.js';
import { hasCorridors } from '../log.js';
import type { BoardScene } from '../scenes.js';

export type PlayerScene = BoardScene & { readonly player: NonNullable<BoardScene['player']> };

/** A key that has been taken, and a door that it opens, are no longer landmarks. */
export type Landmark =
  | { readonly kind: 'exit' | 'junction' | 'deadEnd' | 'cell' }
  | { readonly kind: 'key' | 'door'; readonly key: number };

/** A corridor, a slide on ice, or one step from the Minotaur. */
export interface Way {
  readonly direction: Direction;
  /** One for each cell. None, if the way leaves sight at once. */
  readonly steps: readonly Direction[];
  /** In fog it may be only the last cell in sight. */
  readonly end: Position;
  readonly leadsTo: Landmark | { readonly kind: 'fog' };
  readonly isVisited: boolean;
}

export interface Terrain {
  readonly landmarkAt: (cell: Cell) => Landmark;
  readonly waysFrom: (cell: Cell) => Way[];
}

export function hasPlayer(scene: BoardScene): scene is PlayerScene {
  return scene.player !== null;
}

export function isHeld(scene: PlayerScene, key: number): boolean {
  return (keysHeld(scene, scene.player.state) & (1 << key)) !== 0;
}

export function terrainOf(scene: PlayerScene): Terrain {
  const { maze, pieces, seen, player } = scene;
  const rules = rulesOf(scene);
  const isGoal = goalFlags(maze);
  const locks = keysAndDoors(scene);

  function landmarkAt(cell: Cell): Landmark {
    const lock = locks.get(cell);
    if (lock) return lock;
    if (isGoal[cell]) return { kind: 'exit' };
    const passages = passageCount(maze, cell);
    if (!hasCorridors(pieces) || passages === 2) return { kind: 'cell' };
    return { kind: passages > 2 ? 'junction' : 'deadEnd' };
  }

  function follow(from: Cell, direction: Direction): Way {
    const steps: Direction[] = [];
    let cell = from;
    const ending = (leadsTo: Way['leadsTo']): Way => {
      const isVisited = leadsTo.kind !== 'fog' && player.walked[cell] === 1;
      return { direction, steps, end: positionOf(maze, cell), leadsTo, isVisited };
    };
    const stop = pieces.mode === 'ice' ? step(rules, from, direction)?.state : undefined;
    for (let heading = direction; ; ) {
      const next = neighbour(maze, cell, heading);
      if (seen && !seen[next]) return ending({ kind: 'fog' });
      steps.push(heading);
      cell = next;
      const landmark = landmarkAt(cell);
      // A ring with no junction on it ends where it began.
      if (landmark.kind !== 'cell' || cell === from) return ending(landmark);
      if (hasCorridors(pieces)) heading = onward(cell, heading);
      else if (cell === (stop ?? cell)) return ending(landmark);
    }
  }

  function onward(cell: Cell, heading: Direction): Direction {
    const [one, other] = openDirections(maze, cell);
    return one === OPPOSITE[heading] ? other : one;
  }

  const waysFrom = (cell: Cell): Way[] =>
    openDirections(maze, cell).map((direction) => follow(cell, direction));
  return { landmarkAt, waysFrom };
}

function keysAndDoors(scene: PlayerScene): Map<Cell, Landmark> {
  const { pieces } = scene;
  if (pieces.mode !== 'keys') return new Map();
  const all = [
    ...pieces.keys.map((cell, key) => ({ cell, kind: 'key' as const, key })),
    ...pieces.doors.map((door) => ({ ...door, kind: 'door' as const })),
  ];
  const left = all.filter(({ key }) => !isHeld(scene, key));
  return new Map(left.map(({ cell, kind, key }) => [cell, { kind, key }]));
}
