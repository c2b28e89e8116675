// `/stats`: on a new database, among a million runs, and for a player who has a great many of them.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Person } from '../../src/playground/stand-in.js';
import type { Db } from '../../src/store/db.js';
import { elapsedMs, figure, median, ms } from '../figures.js';
import { typeWayOut } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { answerTo, stampOf } from '../rig/player.js';
import type { Row } from '../table.js';

const PLAYERS = 9;
/** What the history may add to the median, which is about the noise between two runs. */
const SLOWER_MS = 50;
/** About a year of eighty a day. */
const DEVOTEES_RUNS = 30_000;
const DEVOTEES_MS = 500;

export async function stats(lab: Lab): Promise<Row[]> {
  const fresh = await medianTime(await lab.mazebot());
  const copy = join(lab.folder, `${randomUUID()}.db`);
  copyFileSync(await lab.history(), copy);
  const rig = await lab.mazebot(copy);
  const aged = await medianTime(rig);
  const devotee = rig.discord.addUser('Devotee');
  await rig.store.transaction((tx) => giveSoloRuns(tx, devotee.id));
  const most = await timeOfStats(devotee);
  return [
    {
      work: 'A player’s own `/stats` at the median: on a new database, and with a million stored runs',
      measured: `${ms(fresh)}, ${ms(aged)}`,
      target: { wording: `at most ${ms(SLOWER_MS)} more`, isMet: aged <= fresh + SLOWER_MS },
    },
    {
      work: `The same for a player with ${figure(DEVOTEES_RUNS)} of those runs`,
      measured: ms(most),
      target: { wording: ms(DEVOTEES_MS), isMet: most <= DEVOTEES_MS },
    },
  ];
}

/** Each player asks once, so that no picture comes from a cache. */
async function medianTime(rig: MazebotRig): Promise<number> {
  const times: number[] = [];
  for (const person of rig.people.slice(0, PLAYERS)) {
    const board = answerTo(await person.command('maze', { private: true }));
    await typeWayOut(rig, person, stampOf(board).gameId);
    times.push(await timeOfStats(person));
  }
  return median(times);
}

function timeOfStats(person: Person): Promise<number> {
  return elapsedMs(async () =>
    assert.equal(answerTo(await person.command('stats')).attachments.length, 1),
  );
}

async function giveSoloRuns(tx: Db, playerId: string): Promise<void> {
  const games = tx.selectFrom('games').select('id').where('kind', '=', 'solo').limit(DEVOTEES_RUNS);
  const { numUpdatedRows } = await tx
    .updateTable('runs')
    .set({ playerId })
    .where('gameId', 'in', games)
    .executeTakeFirstOrThrow();
  assert.equal(Number(numUpdatedRows), DEVOTEES_RUNS);
}
