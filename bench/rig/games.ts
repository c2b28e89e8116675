// Starting games as people would, and checking afterwards that their presses were stored.

import assert from 'node:assert/strict';
import { parseButtonId } from '../../src/discord/buttons.js';
import type { Game } from '../../src/game/game.js';
import { isRefusal } from '../../src/game/refusal.js';
import { readLog } from '../../src/game/runs/log.js';
import { makeMove } from '../../src/game/runs/moves.js';
import { newRun } from '../../src/game/runs/run.js';
import { DIRECTIONS, type Direction, OPPOSITE } from '../../src/maze/maze.js';
import { findPlan } from '../../src/maze/plan.js';
import { rulesOf } from '../../src/maze/puzzle.js';
import { seededRandom } from '../../src/maze/random.js';
import type { Message, OptionValues, Person } from '../../src/playground/stand-in.js';
import { findGame, findRun } from '../../src/store/queries/locked-game.js';
import type { MazebotRig } from './lab.js';
import { answerTo, Player, type Strategy, stampOf } from './player.js';

export const LEVEL = 3;
const MOVES_A_COMMAND = 1000;

const random = seededRandom('players');

export async function startSolo(
  rig: MazebotRig,
  person: Person,
  options: OptionValues = { level: LEVEL },
): Promise<Player> {
  const board = answerTo(await person.command('maze', { ...options, private: true }));
  return new Player(person, board, wander(await gameOf(rig, stampOf(board).gameId)));
}

export function gameIdOn(card: Message): string {
  return String(parseButtonId(card.buttons[0].customId)?.args[0]);
}

/** Finishes a run that is still at the start, with as few `/move` commands as it can. */
export async function typeWayOut(rig: MazebotRig, person: Person, gameId: string): Promise<void> {
  const { steps } = findPlan(rulesOf(await gameOf(rig, gameId)));
  assert(steps);
  for (let done = 0; done < steps.length; done += MOVES_A_COMMAND) {
    const path = steps
      .slice(done, done + MOVES_A_COMMAND)
      .map(({ move }) => move)
      .join(' ');
    answerTo(await person.command('move', { path }));
  }
  const run = await rig.store.read((db) => findRun(db, gameId, person.id));
  assert.equal(run?.state, 'finished');
}

export async function checkStored(
  { store }: MazebotRig,
  players: readonly Player[],
): Promise<void> {
  for (const { person, board, presses } of players) {
    const run = await store.read((db) => findRun(db, stampOf(board).gameId, person.id));
    assert.equal(run?.revision, presses, 'A press was answered but not stored.');
  }
}

export async function gameOf({ store }: MazebotRig, id: string): Promise<Game> {
  const game = await store.read((db) => findGame(db, id));
  assert(game, `Game ${id} was not stored.`);
  return game;
}

/** A strategy that turns back only when it must, and never takes the exit, so the game stays open. */
export function wander(game: Game): Strategy {
  const at = game.createdAt;
  let run = newRun(game, { playerId: '', name: '' }, 'running', at);
  let back = DIRECTIONS[0];
  return () => {
    const options = DIRECTIONS.flatMap((direction) => {
      const moved = makeMove(
        game,
        run,
        readLog(game, run.log),
        { type: 'arrow', move: direction },
        at,
      );
      const isUseless = isRefusal(moved) || moved.walk.blocked || moved.run.state === 'finished';
      return isUseless ? [] : [{ direction, ...moved }];
    });
    const onward = options.filter(({ direction }) => direction !== back);
    const chosen = pick(onward.length > 0 ? onward : options);
    run = chosen.run;
    back = OPPOSITE[(chosen.walk.moves.at(-1) ?? back) as Direction];
    return chosen.direction;
  };
}

export function pick<T>(items: readonly T[]): T {
  return items[random(items.length)];
}
