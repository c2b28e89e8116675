// The worst that one player can send within the limits, and what another server notices of it.
// One bot takes all the floods, so what each leaves in its memory counts against the next.

import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { makeButtonId } from '../../src/discord/buttons.js';
import { downloadProblemMessage } from '../../src/discord/features/attachments.js';
import { MAX_FILE_BYTES } from '../../src/files/limits.js';
import { MAX_OPEN_GAMES } from '../../src/game/game.js';
import { MAX_PLAY_SIDE } from '../../src/game/recipe.js';
import { SECOND } from '../../src/game/time/time.js';
import { ALGORITHMS } from '../../src/maze/generators/index.js';
import type { Message, Outcome, Person } from '../../src/playground/stand-in.js';
import { catalogueFor } from '../../src/text/languages.js';
import { PLACES } from '../../src/worker/queue.js';
import { MB, ms } from '../figures.js';
import { onTimetable } from '../rig/bystander.js';
import { lengthenLog, storeLongRun } from '../rig/extremes.js';
import { FILES, type File } from '../rig/files.js';
import { gameIdOn, gameOf, startSolo, typeWayOut } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { warmUp } from '../rig/load.js';
import { besideNeighbours, inNewServer } from '../rig/neighbours.js';
import { answerTo, stampOf } from '../rig/player.js';
import type { Row } from '../table.js';

const TARGETS = { pressMs: 250, answerMs: 2000, residentBytes: 600e6 };
const FLOOD = { atOnce: 60, lastsMs: 3 * SECOND, pauseAfterRefusalMs: 500 };
/** Any faster, and they would be taken for double taps. */
const EXPORTS = { count: 5, perSecond: 1.25 };
const RACES = 10;
/** More than the bot keeps replayed. */
const LONG_RUNS = 6;
const LONGEST_WAIT_MS = 60 * SECOND;

const text = catalogueFor('en');
const REFUSALS = [text.notices.slowDown, text.notices.workerFull, text.notices.busy];
const FAILURES = [text.notices.fault, downloadProblemMessage(text, 'failed').content];

/** It prepares, and returns the flood, which resolves to how many of its requests were served. */
type Flood = (rig: MazebotRig, person: Person) => Promise<() => Promise<number>>;

const FLOODS: Record<string, Flood> = {
  'leaderboards and `/stats` in a server with a million runs': async ({ people: [regular] }) =>
    keepSending([
      () => regular.command('leaderboard', { board: 'daily' }),
      () => regular.command('leaderboard', { board: 'fastest' }),
      () => regular.command('stats'),
    ]),

  '`/hint` on a 100 x 100 keys file': async (rig, person) => {
    await startSolo(rig, person, { file: FILES.keys() });
    return keepSending([() => person.command('hint')]);
  },

  '`/maze` of 100 x 100, and animations of it': async (rig, person) => {
    const size = { rows: MAX_PLAY_SIDE, cols: MAX_PLAY_SIDE, private: true };
    await startSolo(rig, person, size);
    return keepSending([
      () => person.command('solve', { solver: 'compare', animate: true, private: true }),
      ...ALGORITHMS.map((algorithm) => () => person.command('maze', { ...size, algorithm })),
    ]);
  },

  'presses, `/board` and long routes on 201-tile boards with long logs': async (rig, person) => {
    const boards = [];
    for (let run = 0; run < LONG_RUNS; run++) boards.push(await startLongRun(rig, person));
    return keepSending([
      ...boards.map((board) => () => person.press(board, { customId: board.buttons[0].customId })),
      () => person.command('board'),
      () => person.command('move', { path: ['r', '(', 'd'].join(' '.repeat(2998)) }),
    ]);
  },

  [`exports of ${MAX_OPEN_GAMES} long runs`]: async (rig, person) => {
    for (let run = 0; run < MAX_OPEN_GAMES; run++) await storeLongRun(rig.store, person);
    const privacy = answerTo(await person.command('privacy'));
    const ask = (): Promise<Outcome> => person.press(privacy, { customId: makeButtonId('export') });
    return async () => {
      const outcomes = await onTimetable(EXPORTS.count, EXPORTS.perSecond, ask);
      return outcomes.filter((outcome) => answerTo(outcome).attachments.length > 0).length;
    };
  },

  [`replays of ${RACES} one-person races on a 100 x 100 file`]: async (rig, person) => {
    const hosts = Array.from({ length: RACES }, () => inNewServer(rig, person));
    const gameIds: string[] = [];
    for (const host of hosts) gameIds.push(await startLoneRace(host));
    await rig.discord.until(
      async () => (await gameOf(rig, gameIds[RACES - 1])).phase === 'running',
    );
    return async () => {
      for (const [index, host] of hosts.entries()) await typeWayOut(rig, host, gameIds[index]);
      await rig.discord.until(() => hosts.every(hasReplay), LONGEST_WAIT_MS);
      return hosts.length;
    };
  },

  'SVGs that are slow or large to draw': postingFiles(FILES.slowSvg, FILES.deepSvg),
  'pictures of 4,020 x 4,020 pixels': postingFiles(FILES.picture),
  '32 MB mazes of 2,000 x 2,000, to compare solvers on': postingFiles(FILES.hugeText),
};

export async function abuse(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot(await historyInOneServer(lab));
  await warmUp(rig);
  const rows: Row[] = [];
  for (const [name, prepare] of Object.entries(FLOODS)) {
    rows.push(await measure(rig, name, await prepare(rig, inNewServer(rig))));
  }
  return rows;
}

async function measure(rig: MazebotRig, name: string, flood: () => Promise<number>): Promise<Row> {
  let served = 0;
  const noticed = await besideNeighbours(rig, async () => {
    served = await flood();
  });
  assert(served > 0, `None of the ${name} was served.`);
  const { pressMs, pictureMs, leaderboardMs, residentBytes } = noticed;
  return {
    work: `Another server, beside one player’s ${name}`,
    measured:
      `press ${ms(pressMs)}, picture ${ms(pictureMs)}, leaderboard ${ms(leaderboardMs)}, ` +
      `${MB(residentBytes)}; ${served} of the flood served`,
    target: {
      wording: `${ms(TARGETS.pressMs)} a press, ${ms(TARGETS.answerMs)} the others, ${MB(TARGETS.residentBytes)}`,
      isMet:
        pressMs <= TARGETS.pressMs &&
        Math.max(pictureMs, leaderboardMs) <= TARGETS.answerMs &&
        residentBytes < TARGETS.residentBytes,
    },
  };
}

/** Keeps so many requests under way, of each kind in turn, and then waits for the last answers. */
function keepSending(
  kinds: readonly (() => Promise<Outcome>)[],
  atOnce = FLOOD.atOnce,
): () => Promise<number> {
  return async () => {
    const endsAt = performance.now() + FLOOD.lastsMs;
    let [sent, served] = [0, 0];
    async function sendOneAfterAnother(): Promise<void> {
      while (performance.now() < endsAt) {
        const { content } = answerTo(await kinds[sent++ % kinds.length]());
        assert(!FAILURES.includes(content), content);
        if (REFUSALS.includes(content)) await sleep(FLOOD.pauseAfterRefusalMs);
        else served++;
      }
    }
    await Promise.all(Array.from({ length: atOnce }, sendOneAfterAnother));
    return served;
  };
}

/** Each from a server of its own, as a player who has installed the app can. */
function postingFiles(...makers: (() => File)[]): Flood {
  return async (rig, person) => {
    rig.discord.world.attachmentSizeLimit = MAX_FILE_BYTES;
    const kinds = makers.map((make) => {
      const options = { file: make(), solver: 'compare', animate: false, private: true };
      return () => inNewServer(rig, person).command('solve', options);
    });
    return keepSending(kinds, PLACES.player);
  };
}

async function startLongRun(rig: MazebotRig, person: Person): Promise<Message> {
  const { board } = await startSolo(rig, person, { file: FILES.tiles() });
  await lengthenLog(rig.store, stampOf(board).gameId, person.id);
  return board;
}

async function startLoneRace(host: Person): Promise<string> {
  const card = answerTo(await host.command('race', { file: FILES.largestToPlay() }));
  const gameId = gameIdOn(card);
  answerTo(await host.press(card, { customId: makeButtonId('start', gameId) }));
  return gameId;
}

function hasReplay(host: Person): boolean {
  return host.messages().some(({ attachments }) => attachments[0]?.name.startsWith('replay'));
}

/** A copy of the million runs, with all of them in the server that had the most. */
async function historyInOneServer(lab: Lab): Promise<string> {
  const path = join(lab.folder, 'one-server.db');
  copyFileSync(await lab.history(), path);
  const database = new Database(path);
  database.pragma('journal_mode = off');
  database.exec(`update games set scopeId =
    (select scopeId from games group by scopeId order by count(*) desc limit 1)`);
  database.close();
  return path;
}
