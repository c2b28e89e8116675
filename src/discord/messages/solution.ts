import type { Game } from '../../game/game.js';
import { SOLVERS } from '../../maze/solvers/index.js';
import type { Solution } from '../../play/solutions.js';
import type { Solved } from '../../worker/jobs.js';
import { makeButtonId } from '../button-ids.js';
import { type Button, button, type Message, upload } from '../send/payload.js';
import { counted, lines } from './markdown.js';
import { anotherMazeButton, playButton } from './shared-buttons.js';
import { boldTitle, seedLine } from './titles.js';

const FORFEIT = 'You can still walk this maze, but now you can’t take a place in it.';

export function resultLines({ results }: Solved): string {
  const all = results.map(({ solver, steps, visited }) => {
    const name = SOLVERS[solver].name.replace('*', '\\*');
    const found = steps === null ? 'no route' : `a route of ${counted(steps, 'step')}`;
    return `${name} found ${found} after visiting ${counted(visited, 'cell')}.`;
  });
  return lines(...all);
}

export function solutionMessage(solution: Solution, solved: Solved, fromHere = false): Message {
  const { game, forfeits, canReveal } = solution;
  const reveal = button(makeButtonId('reveal', game.id), {
    label: 'Reveal to the channel and close',
    style: 'danger',
  });
  return {
    content: lines(
      `🗺️ Solution of ${boldTitle(game)}${fromHere ? ', from where you stand' : ''}`,
      resultLines(solved),
      forfeits && FORFEIT,
      seedLine(game),
    ),
    buttons: [[onward(solution), ...(canReveal ? [reveal] : [])]],
    file: upload('solution', solved.picture),
  };
}

/** The solution of a file whose maze is being played in the channel. */
export function inPlayMessage(solution: Message, { game, forfeits }: Solution): Message {
  const why = `Only you see this, because the same maze is open here as ${boldTitle(game)}.`;
  return { ...solution, content: lines(solution.content, why, forfeits && FORFEIT) };
}

function onward({ game, canPlay }: Pick<Solution, 'game' | 'canPlay'>): Button {
  return canPlay ? playButton(game.id) : anotherMazeButton(game.id);
}

export function revealMessage(game: Game, solved: Solved): Message {
  return {
    content: lines(
      `🗺️ ${boldTitle(game)} has closed, and here is the way through.`,
      resultLines(solved),
      seedLine(game),
    ),
    buttons: [[onward({ game, canPlay: false })]],
    file: upload('solution', solved.picture),
  };
}

export function spoilQuestion(gameId: string): Message {
  return {
    content: 'You’re in the middle of this maze. If you see the solution, your run can’t place.',
    buttons: [
      [
        playButton(gameId, 'Keep going'),
        button(makeButtonId('spoil', gameId), { label: 'Show the solution', style: 'danger' }),
      ],
    ],
  };
}
