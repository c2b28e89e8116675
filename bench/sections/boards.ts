// The turn of a week, every leaderboard and an exclusion, in a server with 3,000 players a day and a million runs.

import assert from 'node:assert/strict';
import { dailySeries } from '../../src/game/kinds/daily.js';
import { NEWCOMER, SETTLED_AFTER } from '../../src/game/rating.js';
import { letterOf } from '../../src/game/runs/log.js';
import { PERIODS } from '../../src/game/time/calendar.js';
import { SETTLE_TIME } from '../../src/game/time/deadlines.js';
import { SECOND } from '../../src/game/time/time.js';
import { findPlan } from '../../src/maze/plan.js';
import { rulesOf } from '../../src/maze/puzzle.js';
import { BOARD_NAMES } from '../../src/play/records/leaderboard.js';
import { reviseTitles } from '../../src/play/records/titles.js';
import type { OptionValues } from '../../src/playground/stand-in.js';
import type { Db } from '../../src/store/db.js';
import { latestInSeries } from '../../src/store/queries/games.js';
import { findGame } from '../../src/store/queries/locked-game.js';
import { addPuzzler } from '../../src/store/queries/puzzlers.js';
import {
  insertModeration,
  pendingModerations,
} from '../../src/store/queries/records/moderation.js';
import { dueSeasons, seasonsOf } from '../../src/store/queries/records/seasons.js';
import { setExclusion } from '../../src/store/queries/records/striking.js';
import { updateSettings } from '../../src/store/queries/servers.js';
import { elapsedMs, ms } from '../figures.js';
import { besideBystander } from '../rig/bystander.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { answerTo } from '../rig/player.js';
import { LONGEST_PAUSE_MS, type Row } from '../table.js';

const TARGETS = { boardMs: 2 * SECOND, turnMs: 10 * SECOND, exclusionMs: 30 * SECOND };
const LONGEST_WAIT_MS = 120 * SECOND;
/** Long enough for Monday's puzzle to be made ahead, as it is in a day's last hour. */
const NOTICE_MS = 3 * SECOND;
const DAYS_AGO_VOIDED = 30;

export async function boards(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot(await lab.history('crowded'));
  const { server, channelId } = rig.discord.places.general;
  assert(server);
  await rig.store.transaction(rateEveryone);
  const turnsAt = Date.now() + NOTICE_MS;
  await rig.store.transaction((tx) => endSundayAgain(tx, server.id, channelId, turnsAt));
  const rows = [
    await measure(
      rig,
      'The turn of a week with 3,000 players a day, until its podium is posted',
      TARGETS.turnMs,
      async () => {
        await rig.discord.until(() => hasPodium(rig), LONGEST_WAIT_MS);
        return Date.now() - turnsAt;
      },
    ),
    await measure(rig, 'Its titles, after a result of a month ago is voided', TARGETS.turnMs, () =>
      elapsedMs(() => reviseOldTitles(rig, server.id)),
    ),
  ];
  for (const board of [undefined, ...BOARD_NAMES]) {
    const name = board ? `\`/leaderboard board:${board}\`` : 'A plain `/leaderboard`';
    rows.push(
      await measure(
        rig,
        `${name} there, with a million runs, in its slowest period`,
        TARGETS.boardMs,
        () => slowestPeriod(rig, board),
      ),
    );
  }
  return [
    ...rows,
    await measure(rig, '`/stats server:true` there', TARGETS.boardMs, () =>
      timeAnswer(rig, 'stats', { server: true }),
    ),
    await measure(rig, '`/moderate action:log` there', TARGETS.boardMs, () =>
      timeAnswer(rig, 'moderate', { action: 'log' }),
    ),
    await measure(
      rig,
      'Excluding its keenest player, until every place has moved',
      TARGETS.exclusionMs,
      () => excludeKeenest(rig, server.id),
    ),
  ];
}

async function measure(
  rig: MazebotRig,
  work: string,
  mostMs: number,
  time: () => Promise<number>,
): Promise<Row> {
  let tookMs = 0;
  const pressMs = await besideBystander(rig, async () => {
    tookMs = await time();
  });
  return {
    work,
    measured: `${ms(tookMs)}; a press meanwhile ${ms(pressMs)}`,
    target: {
      wording: `${ms(mostMs)}; ${ms(LONGEST_PAUSE_MS)}`,
      isMet: tookMs <= mostMs && pressMs <= LONGEST_PAUSE_MS,
    },
  };
}

async function rateEveryone(tx: Db): Promise<void> {
  const players = await tx.selectFrom('names').select('playerId').execute();
  for (const [index, { playerId }] of players.entries()) {
    const skill = { ...NEWCOMER, rating: NEWCOMER.rating + (index % 1000), rated: SETTLED_AFTER };
    await addPuzzler(tx, { playerId, series: playerId, keepsTo: null, legs: {}, ...skill });
  }
}

/** Opens the history's last daily again, to close at `dueAt`, in a server with a morning post. */
async function endSundayAgain(
  tx: Db,
  scopeId: string,
  channelId: string,
  dueAt: number,
): Promise<void> {
  const id = await latestInSeries(tx, dailySeries(scopeId));
  const game = id && (await findGame(tx, id));
  assert(game);
  // The history's logs are only of the right length, and the morning post replays these.
  const log = findPlan(rulesOf(game))
    .steps?.map(({ move }, index) => `${index * SECOND}:${letterOf(move, false)}`)
    .join(' ');
  const open = { phase: 'running', ending: null, closedAt: null, placesGiven: 0 } as const;
  await tx
    .updateTable('games')
    .set({ ...open, dueAt, endsAt: dueAt - SETTLE_TIME })
    .where('id', '=', id)
    .execute();
  await tx.updateTable('runs').set({ place: null, log }).where('gameId', '=', id).execute();
  await tx
    .updateTable('seasons')
    .set({ isSettled: 0, isAnnounced: 0 })
    .where('gameId', '=', id)
    .execute();
  await updateSettings(tx, scopeId, { channelId });
}

function hasPodium({ people: [member] }: MazebotRig): boolean {
  return member.messages().some(({ attachments }) => attachments[0]?.name === 'podium.png');
}

async function reviseOldTitles({ store, discord }: MazebotRig, scopeId: string): Promise<void> {
  const [{ lastNumber }] = await store.read((db) => seasonsOf(db, scopeId));
  const now = Date.now();
  await store.transaction((tx) => reviseTitles(tx, scopeId, [lastNumber - DAYS_AGO_VOIDED], now));
  const isSettled = async (): Promise<boolean> =>
    (await store.read((db) => dueSeasons(db, now, 1))).length === 0;
  assert(!(await isSettled()));
  await discord.until(isSettled, LONGEST_WAIT_MS);
}

async function excludeKeenest({ store, discord }: MazebotRig, scopeId: string): Promise<number> {
  const { playerId } = await store.report((db) =>
    db
      .selectFrom('runs')
      .select('playerId')
      .groupBy('playerId')
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .limit(1)
      .executeTakeFirstOrThrow(),
  );
  const entry = {
    scopeId,
    at: Date.now(),
    interactionId: '1',
    moderatorId: '1',
    playerId,
    gameId: null,
  };
  await store.transaction(async (tx) => {
    await setExclusion(tx, { scopeId, playerId }, true);
    await insertModeration(tx, { ...entry, action: 'exclude', isPending: 1 });
  });
  const isApplied = async (): Promise<boolean> =>
    (await store.read(pendingModerations)).length === 0;
  return elapsedMs(() => discord.until(isApplied, LONGEST_WAIT_MS));
}

async function slowestPeriod(rig: MazebotRig, board: string | undefined): Promise<number> {
  const times: number[] = [];
  for (const period of Object.keys(PERIODS)) {
    times.push(await timeAnswer(rig, 'leaderboard', board ? { board, period } : { period }));
  }
  return Math.max(...times);
}

function timeAnswer(
  { discord }: MazebotRig,
  command: string,
  options: OptionValues,
): Promise<number> {
  return elapsedMs(async () => {
    // Each time by someone else, so that nobody's allowance runs out. A slow answer comes as a follow-up.
    const outcome = await discord.addUser('Member', { isManager: true }).command(command, options);
    await discord.until(
      () =>
        [answerTo(outcome), ...outcome.followUps].some(
          ({ embeds, attachments }) => embeds.length + attachments.length > 0,
        ),
      LONGEST_WAIT_MS,
    );
  });
}
