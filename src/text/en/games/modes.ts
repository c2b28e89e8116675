// All that is said of one mode, in one place.

import type { Aim } from '../../../maze/idea.js';
import type { Direction, Position } from '../../../maze/maze.js';
import { gapMade } from '../../../maze/modes/twins.js';
import type { Mode, PieceKind } from '../../../maze/puzzle.js';
import { at, counted } from '../format.js';

/** What every mode says. One may add words of its own, for its own looks to use. */
export interface ModeWords<Kind extends string = string> {
  readonly name: string;
  /** In the list of a command's choices. */
  readonly choice: string;
  /** Over the picture of a board. */
  readonly title: string;
  /** As in "This file holds …". */
  readonly aMaze: string;
  /** On boards and cards. */
  readonly rule?: string;
  /** For the alt text of any picture of racers. */
  readonly racers?: string;
  /** What each line of the map in words is. */
  readonly map: string;
  /** For a typed route that a piece stopped, after so many moves. */
  readonly blocked?: (made: number, move: string) => string;
  /** For one that a wall stopped, where the usual words would not be true. */
  readonly hitWall?: (made: number, move: string) => string;
  /** Where the goals are, if they are not exits, any one of which will do. */
  readonly goals?: (places: readonly Position[]) => string;
  /** What to bring about next, for a mode whose row has `ideas`. */
  readonly idea?: (aims: Aims) => string;
  readonly pieces: Readonly<Record<Kind, PieceWords>>;
}

type Aims = readonly Aim<string, Position>[];

/** Each takes the piece's index first. */
interface PieceWords {
  /** Where it is, and for a mover, the steps that it has just taken. */
  readonly at: (index: number, place: Position, steps: readonly Direction[]) => string;
  /** After a way that would take it along to `place`, or would leave it there. */
  readonly along?: (index: number, place: Position, isHeld: boolean) => string;
  /** On a board whose last move picked it up. */
  readonly taken?: (index: number) => string;
  /** On a board whose player stands before it, and cannot pass. */
  readonly bars?: (index: number) => string;
  /** For one that is off the board. */
  readonly gone?: (index: number) => string;
  /** Its name at the end of a way, in `boardText.way`. */
  readonly to?: (index: number) => string;
  /** Its name at the head of a line of the map, in `boardText.placeOfPiece`. */
  readonly from?: (index: number) => string;
}

/** By a key's index. */
const KEY_SHAPES = ['circle', 'star', 'square'];

export const modes = {
  classic: {
    name: 'Classic',
    choice: 'Classic: find the way through',
    title: 'Find the exit',
    aMaze: 'a classic maze',
    map: 'Each line is a junction, or where you stand.',
    pieces: {},
  },
  ice: {
    name: 'Ice',
    choice: 'Ice: you slide until a wall stops you',
    title: 'Slide to the exit',
    aMaze: 'an ice maze',
    rule: 'You slide until a wall stops you. Slide onto the exit.',
    racers: 'The floor is ice.',
    map: 'Each line is a place where you can stop, with the slides from it.',
    floor: 'The floor is ice.',
    slid: (direction: Direction, cells: number): string =>
      `You slid ${direction} for ${counted(cells, 'cell')}.`,
    idea: ([stop]: Aims) => `Find a way to stop at ${at(stop.to)}.`,
    pieces: {},
  },
  keys: {
    name: 'Keys',
    choice: 'Keys: doors open only for their keys',
    title: 'Unlock the way out',
    aMaze: 'a maze with keys',
    rule: 'A door opens only for the key of its shape. Fetch the keys that you need.',
    racers: 'Each racer fetches their own keys.',
    map: 'Each line is a junction, a key, a locked door, or where you stand.',
    keyRing: 'Your keys',
    blocked: (made: number, move: string) =>
      `🔒 Move ${made + 1} (${move}) met a door whose key you don’t have, so you stopped there.`,
    idea: ([key]: Aims) => `Next, fetch the ${KEY_SHAPES[key.index]} key at ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key: number) => `🔑 You took the ${KEY_SHAPES[key]} key.`,
        at: (key: number, place: Position) => `The ${KEY_SHAPES[key]} key is at ${at(place)}.`,
        gone: (key: number) => `You hold the ${KEY_SHAPES[key]} key.`,
        to: (key: number) => `the ${KEY_SHAPES[key]} key`,
        from: (key: number) => `the ${KEY_SHAPES[key]} key`,
      },
      door: {
        bars: (key: number) => `🔒 This door needs the ${KEY_SHAPES[key]} key.`,
        at: (key: number, place: Position) =>
          `A locked ${KEY_SHAPES[key]} door is at ${at(place)}.`,
        to: (key: number) => `a locked ${KEY_SHAPES[key]} door`,
        from: (key: number) => `the ${KEY_SHAPES[key]} door`,
      },
    },
  },
  minotaur: {
    name: 'Minotaur',
    choice: 'Minotaur: he takes two steps for each of yours',
    title: 'Escape the Minotaur',
    aMaze: 'a Minotaur maze',
    rule: 'After each move of yours he takes two steps towards you, sideways first. Trap him behind walls.',
    racers: 'Each racer has their own Minotaur.',
    map:
      'Each line is a row, with its inner walls. Each step of his goes sideways ' +
      'towards you if it can, else up or down towards you, else nowhere.',
    caught: 'He has caught you.',
    idea: ([trap, lure]: Aims) =>
      `Trap him at ${at(trap.to)}. He must get there as you reach ${at(lure.to)}.`,
    pieces: {
      minotaur: {
        at: (_: number, place: Position, steps: readonly Direction[]) =>
          steps.length > 0
            ? `The Minotaur went ${steps.join(', then ')} to ${at(place)}.`
            : `The Minotaur stands at ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Twins',
    choice: 'Twins: one arrow moves two robots',
    title: 'Get both to the flags',
    aMaze: 'a twins maze',
    rule: 'One arrow moves both robots, but a wall can hold one back. Stand them on the two flags at once.',
    racers: 'Each racer has their own twin.',
    map: 'Each line is a row, with its inner walls. A wall stops only the robot that it is in front of, and the two never share a cell.',
    watching: (name: string) => `Live: ${name} and twin`,
    blocked: (made: number, move: string) =>
      `🧱 On move ${made + 1} (${move}) a wall stopped your twin, and your twin stopped you, so the route ended there.`,
    hitWall: (made: number, move: string) =>
      `🧱 On move ${made + 1} (${move}) neither robot could move, so the route ended there.`,
    goals: (places: readonly Position[]) =>
      `You need both flags at once: ${places.map(at).join('; ')}.`,
    idea(aims: Aims): string {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'column' : 'row';
      const gap =
        size === 0
          ? `Get the robots into the same ${line}`
          : `Get the robots ${counted(size, line)} apart`;
      return held.kind === 'player'
        ? `${gap}: let a wall hold you at ${at(held.to)} until your twin reaches ${at(free.to)}.`
        : `${gap}: let a wall hold your twin at ${at(held.to)} until you reach ${at(free.to)}.`;
    },
    pieces: {
      twin: {
        at: (_: number, place: Position) => `Your twin is at ${at(place)}.`,
        along: (_: number, place: Position, isHeld: boolean) =>
          isHeld ? `Your twin stays at ${at(place)}.` : `Your twin goes to ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Crates',
    choice: 'Crates: push them into pits to make a way',
    title: 'Fill the pits, get out',
    aMaze: 'a maze with crates',
    rule: 'Push crates into pits to make a way to the exit. You can never pull one, and it won’t go onto the exit.',
    racers: 'Each racer has their own crates.',
    map:
      'Each line is a row, with its inner walls. Walking into a crate pushes it one cell, ' +
      'unless a wall, a crate or an exit is behind it. A pit is closed to you until a crate fills it.',
    watching: (name: string) => `Live: ${name}’s crates`,
    blocked: (made: number, move: string) =>
      `📦 Move ${made + 1} (${move}) met an open pit or a crate that can’t go that way, so you stopped there.`,
    idea: ([crate]: Aims) => `Get the crate at ${at(crate.from)} to ${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_: number, place: Position) => `A crate is at ${at(place)}.`,
        along: (_: number, place: Position) => `That pushes a crate to ${at(place)}.`,
      },
      pit: {
        at: (pit: number, place: Position) => `Pit ${pit + 1} is open at ${at(place)}.`,
        gone: (pit: number) => `Pit ${pit + 1} is filled.`,
      },
    },
  },
} satisfies { [M in Mode]: ModeWords<PieceKind<M>> & Record<string, unknown> };
