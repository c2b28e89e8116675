// What a player needs to hear after each press.

import { type Direction, directionTo, type Position, positionOf } from '../../maze/maze.js';
import { isCaught, type Move, minotaurAt } from '../../maze/puzzle.js';
import { isHeld, type PlayerScene, terrainOf, type Way } from './ways.js';

export interface Surroundings {
  readonly position: Position;
  /** The last step of the move that led here, if one did. */
  readonly arrival: Move | null;
  readonly ways: readonly Way[];
  readonly back: Direction | null;
  /** Where each key lies, or null once it is held. */
  readonly keys: readonly (Position | null)[];
  readonly minotaur: { readonly position: Position; readonly steps: readonly Direction[] } | null;
}

export function surroundingsOf(scene: PlayerScene): Surroundings {
  const { maze, pieces, player } = scene;
  const keys = pieces.mode === 'keys' ? pieces.keys : [];
  const minotaur = minotaurAt(scene, player.state);
  const chase = player.lastStep?.chase ?? [];
  const steps = chase.slice(1).map((cell, index) => directionTo(maze, chase[index], cell));
  return {
    position: positionOf(maze, player.position),
    arrival: player.lastStep?.move ?? null,
    ways: isCaught(scene, player.state) ? [] : terrainOf(scene).waysFrom(player.position),
    back: player.back,
    keys: keys.map((cell, key) => (isHeld(scene, key) ? null : positionOf(maze, cell))),
    minotaur: minotaur === null ? null : { position: positionOf(maze, minotaur), steps },
  };
}
