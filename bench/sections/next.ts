// `/puzzle`: how soon Next shows a board, on an empty database and on one with a long history.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ladderOf, NEWCOMER, SETTLED_AFTER } from '../../src/game/rating.js';
import { JOURNEY } from '../../src/journey/journey.js';
import type { Person } from '../../src/playground/stand-in.js';
import { addPuzzler } from '../../src/store/queries/puzzlers.js';
import type { Store } from '../../src/store/store.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { elapsedMs, figure, greatest, median, ms } from '../figures.js';
import { typeWayOut } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { answerTo, stampOf } from '../rig/player.js';
import type { Row } from '../table.js';

const TARGET_MS = 500;
/** What the history may add to the median, which is about the noise between two runs. */
const SLOWER_MS = 50;
/** One player for each, from the foot of the ladder to its top. */
const RATINGS = [1000, 1400, 1800, 2200, 2600];
const PUZZLES_EACH = 6;
/** Far less than anyone needs for a puzzle, and more than a double tap. */
const THINKING_MS = 1000;
/** In the history, each of them has a pull on every rung. */
const OTHERS = 5000;

export async function next(lab: Lab): Promise<Row[]> {
  const fresh = await timesOfNext(await lab.mazebot());
  const copy = join(lab.folder, `${randomUUID()}.db`);
  copyFileSync(await lab.history(), copy);
  const rig = await lab.mazebot(copy);
  await addOthers(rig.store);
  const aged = await timesOfNext(rig);
  const measured = (times: number[]): string => `${ms(median(times))}, ${ms(greatest(times))}`;
  return [
    {
      work: `Next, ${fresh.length} times across the ladder: the median, and the slowest`,
      measured: measured(fresh),
      target: { wording: `${ms(TARGET_MS)} at the median`, isMet: median(fresh) <= TARGET_MS },
    },
    {
      work: `The same with a million stored runs and ${figure(OTHERS)} rated players`,
      measured: measured(aged),
      target: {
        wording: `at most ${ms(SLOWER_MS)} more at the median`,
        isMet: median(aged) <= median(fresh) + SLOWER_MS,
      },
    },
  ];
}

async function timesOfNext(rig: MazebotRig): Promise<number[]> {
  const players = RATINGS.map((rating, index) => play(rig, rig.people[index], rating));
  return (await Promise.all(players)).flat();
}

/** Every fourth puzzle is lost, and the one after a loss has not been made ahead. */
async function play(rig: MazebotRig, person: Person, rating: number): Promise<number[]> {
  await addSettled(rig.store, person.id, rating);
  let board = answerTo(await person.command('puzzle'));
  const times: number[] = [];
  while (times.length < PUZZLES_EACH) {
    await sleep(THINKING_MS);
    if (times.length % 4 === 1) answerTo(await person.command('hint'));
    await typeWayOut(rig, person, stampOf(board).gameId);
    const done = answerTo(await person.command('board'));
    assert(done.buttons.length > 0, done.content);
    const took = await elapsedMs(async () => {
      board = answerTo(await person.press(done, ENGLISH.puzzles.next));
    });
    assert.equal(stampOf(board).revision, 0);
    times.push(took);
  }
  return times;
}

function addSettled(store: Store, playerId: string, rating: number): Promise<void> {
  const legs = Object.fromEntries(JOURNEY.map(({ id }) => [id, 'solved' as const]));
  const skill = { ...NEWCOMER, rating, deviation: 100, rated: SETTLED_AFTER };
  return store.transaction((tx) =>
    addPuzzler(tx, { playerId, series: playerId, keepsTo: null, legs, ...skill }),
  );
}

async function addOthers(store: Store): Promise<void> {
  const rungs = ladderOf([]).map(({ mode, level }) => ({ mode, level, points: 0, results: 1 }));
  const ids = Array.from({ length: OTHERS }, (_, index) => `other ${index}`);
  await Promise.all(ids.map((playerId) => addSettled(store, playerId, NEWCOMER.rating)));
  await store.transaction(async (tx) => {
    for (const playerId of ids) {
      const pulls = rungs.map((rung) => ({ playerId, ...rung }));
      await tx.insertInto('pulls').values(pulls).execute();
    }
  });
}
