// Many players on the live page at once, beside one who presses buttons.

import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { readLog } from '../../src/game/runs/log.js';
import { SECOND } from '../../src/game/time/time.js';
import {
  type PageMessage,
  type Saved,
  SOCKET_PATH,
  unpackPuzzle,
  type View,
} from '../../src/live/protocol.js';
import { rulesOf } from '../../src/maze/puzzle.js';
import { legalMoves, MOVES, type Move } from '../../src/maze/rule.js';
import type { Message } from '../../src/playground/stand-in.js';
import { findRun } from '../../src/store/queries/locked-game.js';
import { figure, MB, ms } from '../figures.js';
import { besideBystander, onTimetable } from '../rig/bystander.js';
import { gameIdOn, pick, typeWayOut } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { pressFlatOut, startSolos } from '../rig/load.js';
import { answerTo } from '../rig/player.js';
import { LONGEST_PAUSE_MS, type Row } from '../table.js';

const PLAYERS = 500;
const MOVES_A_SECOND = 4;
const RACERS_MOVES_A_SECOND = 15;
const SECONDS = { warmUp: 5, alone: 6, beside: 6, flood: 2 };
const FLOODING_CONNECTIONS = 100;
const PRESSES = { warmUp: 6, measured: 2 };
const TARGETS = { savedWithinMs: SECOND, timesCheaper: 5, positionsASecond: 5 };

export async function live(lab: Lab): Promise<Row[]> {
  const database = join(lab.folder, 'live.db');
  const [rig, other] = [await lab.livePage(database), await lab.livePage(database)];
  const [racer, finisher] = rig.people;
  const card = answerTo(await racer.command('race', { level: 5 }));
  await finisher.press(card, 'Join');
  await racer.press(card, 'Start');
  const people = Array.from({ length: PLAYERS }, (_, at) => rig.discord.addUser(`Live ${at}`));
  const players = await startSolos({ ...rig, people }, PLAYERS);
  await pressFlatOut(players, PRESSES.warmUp);
  const aPress =
    (await cpuOf(rig, () => pressFlatOut(players, PRESSES.measured))) /
    (PLAYERS * PRESSES.measured);

  const pages = await onTimetable(PLAYERS, PLAYERS, (at) => Page.open(players[at].board));
  let slowestSave = 0;
  async function playFor(seconds: number): Promise<void> {
    const waits = await onTimetable(PLAYERS, PLAYERS, (at) => pages[at].playFor(seconds));
    slowestSave = Math.max(slowestSave, ...waits);
  }
  await playFor(SECONDS.warmUp);
  slowestSave = 0;
  const moves = PLAYERS * MOVES_A_SECOND * SECONDS.alone;
  const aMove = (await cpuOf(rig, () => playFor(SECONDS.alone))) / moves;
  const racing = await Page.open(answerTo(await racer.command('board')));
  await typeWayOut(rig, finisher, gameIdOn(card));
  const watching = await openSocket(answerTo(await finisher.command('board')), other.port);
  let positions = 0;
  watching.socket.on('message', () => positions++);
  const slowestPress = await besideBystander(rig, async () => {
    await Promise.all([
      playFor(SECONDS.beside),
      racing.playFor(SECONDS.beside, RACERS_MOVES_A_SECOND),
    ]);
  });
  watching.socket.terminate();
  const positionsASecond = positions / SECONDS.beside;
  const slowestInFlood = await besideBystander(rig, () => flood(rig.port));
  const { residentBytes } = await rig.bot.usage();
  for (const page of [...pages, racing]) await page.checkStoredAndClose(rig);

  const crowd = `${PLAYERS} live players at ${MOVES_A_SECOND} moves a second`;
  return [
    {
      work: `${crowd}, from a key to its being saved`,
      measured: `${ms(slowestSave)} at most, in ${MB(residentBytes)}`,
      target: { wording: ms(TARGETS.savedWithinMs), isMet: slowestSave <= TARGETS.savedWithinMs },
    },
    {
      work: 'A press beside them',
      measured: `${ms(slowestPress)} at most`,
      target: { wording: ms(LONGEST_PAUSE_MS), isMet: slowestPress <= LONGEST_PAUSE_MS },
    },
    {
      work: 'A racer beside them, watched from a second process',
      measured: `${figure(positionsASecond)} positions a second`,
      target: {
        wording: `at least ${TARGETS.positionsASecond}`,
        isMet: positionsASecond >= TARGETS.positionsASecond,
      },
    },
    {
      work: `A press while ${FLOODING_CONNECTIONS} connections flood the page’s port`,
      measured: `${ms(slowestInFlood)} at most`,
      target: { wording: ms(LONGEST_PAUSE_MS), isMet: slowestInFlood <= LONGEST_PAUSE_MS },
    },
    {
      work: 'A live move',
      measured: `${ms(aMove)} of CPU: a press costs ${figure(aPress / aMove)} times as much`,
      target: {
        wording: `at least ${TARGETS.timesCheaper} times`,
        isMet: aPress / aMove >= TARGETS.timesCheaper,
      },
    },
  ];
}

/** Half pile up requests, and half open a socket and pile up frames. Each comes back when dropped. */
async function flood(port: number): Promise<void> {
  const get = (path: string, ...headers: string[]): string =>
    [`GET /${path} HTTP/1.1`, 'Host: x', ...headers, '\r\n'].join('\r\n');
  const requests = get('main.js').repeat(2000);
  const upgrade = get(
    SOCKET_PATH,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
  );
  const emptyPongs = Buffer.alloc(120_000, '8a8000000000', 'hex');
  const endsAt = performance.now() + SECONDS.flood * SECOND;
  await onTimetable(FLOODING_CONNECTIONS, Number.POSITIVE_INFINITY, async (at) => {
    while (performance.now() < endsAt) {
      const socket = connect(port, '127.0.0.1').on('error', () => {});
      socket.write(at % 2 ? requests : upgrade);
      socket.once('data', () => socket.end(emptyPongs));
      await new Promise((resolve) => socket.once('close', resolve));
    }
  });
}

async function cpuOf({ bot }: MazebotRig, work: () => Promise<void>): Promise<number> {
  const before = await bot.usage();
  await work();
  return (await bot.usage()).cpuMs - before.cpuMs;
}

/** It batches as the page does: whatever is unsaved, once the pace allows and no batch is out. */
class Page {
  #told: Pick<Saved, 'saved'> & { run: { revision: number } };
  readonly #nextMove: () => Move;

  static async open(board: Message): Promise<Page> {
    const { socket, view } = await openSocket(board);
    return new Page(socket, view);
  }

  private constructor(
    private readonly socket: WebSocket,
    private readonly view: View,
  ) {
    assert(view.puzzle && view.run);
    this.#told = { saved: 0, run: view.run };
    const puzzle = unpackPuzzle(view.puzzle);
    const rules = rulesOf(puzzle);
    let { state } = readLog(puzzle, view.run.log);
    const after = (move: Move): number => rules.next(state, MOVES.indexOf(move));
    this.#nextMove = () => {
      const move = pick(legalMoves(rules, state).filter((each) => !rules.isOut(after(each))));
      state = after(move);
      return move;
    };
  }

  /** Gives the longest that a move was unsaved. */
  async playFor(seconds: number, perSecond = MOVES_A_SECOND): Promise<number> {
    const [beganAt, gap] = [performance.now(), SECOND / perSecond];
    let due = Array.from({ length: seconds * perSecond }, (_, at) => beganAt + at * gap);
    let [slowest, sentAt] = [0, Number.NEGATIVE_INFINITY];
    while (due.length > 0) {
      await sleep(Math.max(0, Math.max(due[0], sentAt + this.view.pace) - performance.now()));
      sentAt = Math.max(due[0], performance.now());
      const made = due.filter((at) => at <= sentAt);
      due = due.slice(made.length);
      const answer = await ask(this.socket, {
        type: 'moves',
        gameId: this.view.game.id,
        revision: this.#told.run.revision,
        first: this.#told.saved,
        moves: made.map((at) => ({ move: this.#nextMove(), ago: Math.round(sentAt - at) })),
      });
      assert(answer.type === 'saved', `A batch was answered by ${JSON.stringify(answer)}`);
      this.#told = answer;
      slowest = Math.max(slowest, performance.now() - made[0]);
    }
    return slowest;
  }

  async checkStoredAndClose({ store }: MazebotRig): Promise<void> {
    this.socket.terminate();
    assert(this.view.run);
    const { gameId, playerId, revision } = this.view.run;
    const run = await store.read((db) => findRun(db, gameId, playerId));
    assert.equal(
      run?.revision,
      revision + this.#told.saved,
      'A move was acknowledged but not stored.',
    );
  }
}

/** By the link on a message, or by the same link on another process's `port`. */
async function openSocket(
  { buttons }: Message,
  port?: number,
): Promise<{ socket: WebSocket; view: View }> {
  const link = new URL(buttons.find(({ url }) => url)?.url ?? '');
  link.port = String(port ?? link.port);
  const socket = new WebSocket(new URL(SOCKET_PATH, link));
  await once(socket, 'open');
  const view = await ask(socket, { type: 'hello', token: link.hash.slice(1), page: 'benchmark' });
  assert(view.type === 'view');
  return { socket, view };
}

async function ask(socket: WebSocket, message: PageMessage): Promise<View | Saved> {
  socket.send(JSON.stringify(message));
  for await (const [data] of on(socket, 'message', { close: ['close'] })) {
    const heard = JSON.parse(String(data));
    // A race's news comes unasked.
    if (heard.isAnswer !== false || message.type === 'hello') return heard;
  }
  throw new Error('The bot closed a page’s socket.');
}
