// A search step by step, and a maze being carved. Both give the route away, so every press costs
// the player what a solution does.

import { isRefusal, refuse } from '../../../game/refusal.js';
import type { GameView } from '../../../game/seeing/view.js';
import { type Algorithm, DEFAULT_ALGORITHM } from '../../../maze/generators/index.js';
import { modeOf } from '../../../maze/puzzle.js';
import type { SolverName } from '../../../maze/solvers/index.js';
import { type LessonStep, lessonStep } from '../../../maze/solvers/lesson.js';
import { type Showing, type Solution, showSolution } from '../../../play/solutions.js';
import type { Target } from '../../../play/target.js';
import type { Picture } from '../../../render/picture.js';
import { describeFrontier, describeStep } from '../../../render/solving/lesson.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { type Arguments, makeButtonId } from '../../buttons.js';
import {
  type Handled,
  type Handlers,
  publicText,
  type Request,
  uploadLimit,
  withWorkerPlace,
} from '../../receive/request.js';
import { type Button, button, type Message, upload } from '../../send/payload.js';
import { escaped, lines, small } from '../shared/markdown.js';
import { boldTitle } from '../shared/titles.js';

export interface StepsChoice {
  readonly solver: SolverName;
  readonly fromHere: boolean;
  readonly isPrivate: boolean;
}

export function solveInSteps(request: Request, choice: StepsChoice): Handled {
  const { respond } = request;
  return withSolution(request, 'lastTouched', 'steps', async (solution) => {
    const { puzzle, state, stands } = solution;
    const from = choice.fromHere && stands === 'onTheWay' ? state : puzzle.maze.start;
    const isPublic = solution.isPublic && !choice.isPrivate;
    // A late answer would otherwise be deferred in private.
    if (isPublic) await respond.think('public');
    const step = lessonStep(puzzle.maze, choice.solver, from, 0);
    const message = await messageAt(request, solution, step, isPublic);
    return isPublic ? respond.publicly(message) : respond.privately(message);
  });
}

export const lessonHandlers: Handlers<'lesson' | 'carving'> = {
  lesson(request, gameId, ownerId, solver, from, index, turn) {
    const { actor, respond } = request;
    return withSolution(request, { gameId }, 'steps', async (solution) => {
      const { maze } = solution.puzzle;
      const origin = from < maze.passages.length ? from : maze.start;
      const step = lessonStep(maze, solver, origin, Math.max(index + TURNS[turn].by, 0));
      // Anyone else gets a copy of their own, so that a class cannot turn the teacher's pages.
      const isLeading = solution.isPublic && ownerId === actor.playerId;
      const message = await messageAt(
        request,
        solution,
        step,
        isLeading && respond.isOnPublicMessage,
      );
      return isLeading ? respond.update(message) : respond.inPlace(message);
    });
  },

  carving(request, gameId) {
    const { interaction, respond, worker, text } = request;
    return withSolution(request, { gameId }, 'carving', async (solution) => {
      const { options } = solution;
      if (!options) return refuse('notCarved');
      await respond.think('private');
      const picture = await worker.run('carving', options, uploadLimit(interaction), text);
      const algorithm = options.algorithm ?? DEFAULT_ALGORITHM;
      return respond.privately(carvingMessage(text, solution, algorithm, picture));
    });
  },
};

/** Calls `show` while holding a place in the worker. */
function withSolution(
  request: Request,
  target: Target,
  showing: Showing,
  show: (solution: Solution) => Handled,
): Handled {
  const { play, actor } = request;
  async function answer(): Handled {
    const solution = await showSolution(play, actor, target, showing);
    return isRefusal(solution) ? solution : show(solution);
  }
  return withWorkerPlace(request, answer);
}

async function messageAt(
  request: Request,
  solution: Solution,
  step: LessonStep,
  isPublic: boolean,
): Promise<Message> {
  const { actor, worker } = request;
  const text = isPublic ? await publicText(request) : request.text;
  return stepMessage(text, solution, actor.playerId, step, await worker.run('step', step, text));
}

export type PageTurn = Arguments<'lesson'>[5];

/** How far each button moves. The ends of the search stop it. */
export const TURNS: Readonly<Record<PageTurn, { emoji: string; by: number }>> = {
  first: { emoji: '⏮️', by: Number.NEGATIVE_INFINITY },
  back: { emoji: '◀️', by: -1 },
  next: { emoji: '▶️', by: 1 },
  tenOn: { emoji: '⏩', by: 10 },
  last: { emoji: '⏭️', by: Number.POSITIVE_INFINITY },
};

export function stepMessage(
  text: Catalogue,
  { game, forfeits }: Solution,
  ownerId: string,
  step: LessonStep,
  picture: Picture,
): Message {
  const { solver, maze, index, count } = step;
  const name = escaped(text.pictures.solvers[solver].name);
  const turns = (Object.keys(TURNS) as PageTurn[]).map((turn) => {
    const { emoji, by } = TURNS[turn];
    return button(makeButtonId('lesson', game.id, ownerId, solver, maze.start, index, turn), {
      emoji,
      style: turn === 'next' ? 'primary' : undefined,
      disabled: index === (by < 0 ? 0 : count - 1),
    });
  });
  return {
    content: lines(
      text.teaching.steps.title(name, boldTitle(text, game), index + 1, count),
      describeStep(step, text),
      small(describeFrontier(step, text)),
      forfeits && text.solutions.forfeit,
    ),
    buttons: [turns],
    file: upload('step', picture),
  };
}

/** A maze from a file or of a mode has no such button, since no generator carved it. */
export function carvingButtons({ teaching }: Catalogue, game: GameView): Button[] {
  if (game.isFromFile || !modeOf(game).isPlain) return [];
  return [button(makeButtonId('carving', game.id), { label: teaching.carving.button, emoji: '⛏️' })];
}

export function carvingMessage(
  text: Catalogue,
  { game, forfeits }: Solution,
  algorithm: Algorithm,
  picture: Picture,
): Message {
  const { title, generators } = text.teaching.carving;
  const { name, method } = generators[algorithm];
  return {
    content: lines(title(boldTitle(text, game), name), method, forfeits && text.solutions.forfeit),
    file: upload('carving', picture),
  };
}
