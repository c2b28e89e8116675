// Telling a player what became of a move, or why a typed route could not be read.

import type { Move, Walk } from '../../game/moves.js';
import { isRefusal } from '../../game/refusal.js';
import { MAX_COUNT, type Stride } from '../../game/route/parse.js';
import type { RouteProblem } from '../../game/route/tokens.js';
import { directionTo } from '../../maze/maze.js';
import type { Board, MoveResult } from '../../play/board.js';
import type { Message } from '../send/payload.js';
import { ARROWS, counted, lines, quoted } from './markdown.js';
import { refusalSentence } from './refusals.js';

/** A longer route is echoed with counts, and then cut short. */
const MOST_ARROWS = 60;
/** Enough of the player's text for them to copy it and mend it. */
const ECHO_LENGTH = 1500;

const PROBLEMS: Readonly<Record<RouteProblem['problem'], (text: string) => string>> = {
  empty: () => 'I found no direction in that.',
  unreadable: (text) => `I can’t read ${text} as a direction.`,
  wasd: (text) => `${text} looks like WASD, but here \`w\` means west and \`d\` means down.`,
  mixedLetters: (text) =>
    `${text} is ambiguous: it mixes \`u d l r\` with compass letters, so it may be WASD or a typo.`,
  mixedPointers: (text) =>
    `${text} is ambiguous: an arrow between other directions may be a step or just a separator.`,
  ambiguousCount: (text) =>
    `${text} is ambiguous: a number could go with the direction before it or the one after. A comma settles it.`,
  strayCount: (text) => `A number in ${text} has no direction to go with.`,
  badCount: (text) => `A count must be from 1 to ${MAX_COUNT}, not ${text}.`,
};

export function routeProblemMessage({ problem, text }: RouteProblem, typed: string): Message {
  const [part, whole] = [quoted(text), quoted(typed, ECHO_LENGTH)];
  return {
    content: lines(
      `${PROBLEMS[problem](part)} Nothing moved.`,
      'Try something like `rrdd`, `r2 d3` or `right 3, down 2`.',
      part !== whole && `-# You typed ${whole}`,
    ),
  };
}

function echo(strides: readonly Stride[]): string {
  if (stepsIn(strides) <= MOST_ARROWS) {
    return strides.map(({ direction, count }) => ARROWS[direction].repeat(count)).join('');
  }
  const straights = joinStraights(strides);
  const shown = straights
    .slice(0, MOST_ARROWS)
    .map(({ direction, count }) => ARROWS[direction] + (count > 1 ? `×${count} ` : ''));
  return `${shown.join('').trim()}${straights.length > MOST_ARROWS ? '…' : ''}`;
}

function joinStraights(strides: readonly Stride[]): Stride[] {
  const joined: Stride[] = [];
  for (const { direction, count } of strides) {
    const before = joined.at(-1)?.direction === direction ? joined.pop() : undefined;
    joined.push({ direction, count: count + (before?.count ?? 0) });
  }
  return joined;
}

function stepsIn(strides: readonly Stride[]): number {
  return strides.reduce((sum, { count }) => sum + count, 0);
}

export function moveNote(move: Move, { board, outcome }: MoveResult): string | null {
  if (!isRefusal(outcome)) return move.type === 'route' ? routeNote(move.strides, outcome) : null;
  return lines(
    move.type === 'route' && `You typed ${echo(move.strides)}`,
    // A board whose run is over says so itself.
    board.isLive ? refusalSentence(outcome) : 'Nothing moved.',
  );
}

function routeNote(strides: readonly Stride[], { steps, wall, reachedExit }: Walk): string {
  const stopped =
    steps.length === 0 ? 'nothing moved' : `you stopped after ${counted(steps.length, 'step')}`;
  const unused = stepsIn(strides) - steps.length;
  return lines(
    `You typed ${echo(strides)}`,
    wall && `🧱 Move ${steps.length + 1} (${ARROWS[wall]} ${wall}) hit a wall, so ${stopped}.`,
    reachedExit && unused > 0 && `The exit came with ${counted(unused, 'step')} to spare.`,
  );
}

export function hintNote({ game, scene }: Board): string {
  const cells = scene.player?.hint ?? [];
  const strides = cells
    .slice(1)
    .map((cell, index) => ({ direction: directionTo(game.maze, cells[index], cell), count: 1 }));
  return lines(
    `💡 Hint: ${echo(strides)}`,
    'With a hint, this run is unranked: it takes no place.',
  );
}
