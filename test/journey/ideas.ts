// What each leg's idea is, as moves that a search can be forbidden. The rules are the referee's.

import type { LegId } from '../../src/journey/journey.js';
import { referee } from '../maze/modes/referee.js';

/** Picks out moves, by the states before and after them. */
type Moves = (from, to) => boolean;

interface Idea {
  /** Every way out has a move of each of these kinds. */
  readonly needs?: Moves[];
  /** The idea is to resist such a move, after which there is no way out. */
  readonly shuns?: Moves;
}

const apart = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

export function ideasOn({ maze, pieces }): Record<LegId, Idea> {
  const { start, cellAt, play, isOut } = referee({ maze, pieces });
  const place = (cell) => ({ row: Math.floor(cell / maze.cols), col: cell % maze.cols });
  const exit = place(maze.goals[0]);
  const isGoal = (at) => maze.goals.includes(cellAt(at));
  /** How far in from the outer wall. */
  const ring = ({ row, col }) => Math.min(row, col, maze.rows - 1 - row, maze.cols - 1 - col);
  const passages = (at) => [1, 2, 4, 8].filter((bit) => maze.passages[cellAt(at)] & bit);
  const heading = (from, to) => ({
    row: Math.sign(to.row - from.row),
    col: Math.sign(to.col - from.col),
  });
  const bitOf = ({ row, col }) => (col < 0 ? 1 : col > 0 ? 2 : row < 0 ? 4 : 8);
  const isOpen = (at, way) => passages(at).includes(bitOf(way));
  const goesAway: Moves = (from, to) => apart(to.at, exit) > apart(from.at, exit);

  const hitsInnerWall: Moves = (from, to) => {
    const way = heading(from.at, to.at);
    return !isOut(to) && ring({ row: to.at.row + way.row, col: to.at.col + way.col }) >= 0;
  };
  const linesUp: Moves = (_, to) =>
    !isOut(to) && ['left', 'right', 'up', 'down'].some((move) => isOut(play(to, move) ?? to));

  const takes =
    (key): Moves =>
    (from, to) =>
      to.held.includes(key) && !from.held.includes(key);
  const doorAt = (at) => pieces.doors.find(({ cell }) => cell === cellAt(at));

  const heMoves: Moves = (from, to) => apart(from.beast, to.beast) > 0;
  const isStuck = (state) => !heMoves(state, play(state, 'wait'));
  const heChooses: Moves = (from, to) => {
    const { row, col } = heading(from.beast, to.at);
    return (
      row !== 0 &&
      col !== 0 &&
      isOpen(from.beast, { row, col: 0 }) &&
      isOpen(from.beast, { row: 0, col })
    );
  };

  const gap = ({ at, twin }) => apart(at, twin);
  /** 1 for robots that stand like a backslash, -1 like a slash, and 0 in line. */
  const slant = ({ at, twin }) => Math.sign((at.row - twin.row) * (at.col - twin.col));
  const bothMove: Moves = (from, to) => apart(from.at, to.at) + apart(from.twin, to.twin) === 2;
  const flagsGap = apart(exit, place(maze.goals.at(-1)));
  const leavesFlag = (from, to) => isGoal(from) && !isGoal(to);

  /** Picks out pushes, by where the crate was and where it went. */
  const pushes =
    (isPicked): Moves =>
    (from, to) => {
      const way = heading(from.at, to.at);
      const beyond = { row: to.at.row + way.row, col: to.at.col + way.col };
      return from.crates.includes(cellAt(to.at)) && isPicked(to.at, beyond, from);
    };
  const pit = (index) => place(pieces.pits[index]);

  return {
    fork: { needs: [(from) => passages(from.at).length > 2] },
    away: { needs: [goesAway] },

    slide: { needs: [(from, to) => isOut(to) && isOpen(to.at, heading(from.at, to.at))] },
    stop: { needs: [hitsInnerWall] },
    backwards: { needs: [(from, to) => linesUp(from, to) && hitsInnerWall(from, to)] },
    farSide: { needs: [(from, to) => hitsInnerWall(from, to) && heading(from.at, to.at).col < 0] },
    corners: { shuns: (_, to) => passages(to.at).length === 2 && ring(to.at) === 0 },
    spiral: { needs: [1, 2].map((inwards) => (_, to) => ring(to.at) === inwards) },

    key: { needs: [takes(0)] },
    shapes: { needs: [takes(1)] },
    chain: {
      needs: [1, 2].map((key) => (from, to) => takes(key)(from, to) && from.held.includes(key - 1)),
    },
    keep: { needs: [(from, to) => doorAt(from.at)?.key === 0 && doorAt(to.at)?.key === 0] },
    backWay: { needs: [(from, to) => takes(0)(from, to) && !doorAt(from.at)] },

    shield: { needs: [(from, to) => !heMoves(from, to)] },
    lure: { needs: [(from, to) => goesAway(from, to) && heMoves(from, to) && isStuck(to)] },
    wait: { needs: [(from, to) => apart(from.at, to.at) === 0] },
    sideways: { needs: [heChooses] },
    tooSoon: {
      needs: [
        (from, to) =>
          apart(from.at, exit) === 1 && isOpen(from.at, heading(from.at, exit)) && !isOut(to),
      ],
    },
    secondTrap: {
      needs: [(from, to) => heMoves(start, from) && isStuck(from) && heMoves(from, to)],
    },

    together: { needs: [bothMove] },
    press: { needs: [(from, to) => gap(to) < gap(from)] },
    hook: { needs: [(from, to) => gap(to) > gap(from)] },
    stepOff: {
      needs: [(from, to) => leavesFlag(from.at, to.at) || leavesFlag(from.twin, to.twin)],
    },
    overtake: { needs: [(from, to) => slant(from) === 0 && slant(to) === -slant(start)] },
    again: {
      needs: [(from, to) => bothMove(from, to) && gap(from) > gap(start) && gap(from) < flagsGap],
    },

    push: { needs: [(from, to) => to.pits.length < from.pits.length] },
    walkRound: {
      needs: [pushes((was, now) => was.row === now.row), pushes((was, now) => was.col === now.col)],
    },
    noPulling: { shuns: pushes((_, now) => ring(now) === 0 && !pieces.pits.includes(cellAt(now))) },
    spare: { shuns: pushes((_, now) => apart(now, pit(0)) === 0) },
    wrongWay: { needs: [pushes((was, now) => apart(now, pit(0)) > apart(was, pit(0)))] },
    bridge: {
      needs: [
        pushes(
          (_, now, { pits }) => pieces.pits.includes(cellAt(now)) && !pits.includes(cellAt(now)),
        ),
      ],
    },
  };
}
