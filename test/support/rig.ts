// The whole bot in this process, on a real database, talking to the stand-in through discord.js,
// under a clock that moves only when it is told to. Tests use it through `table.ts`.

import { COMMANDS } from '../../commands/index.js';
import { type Bot, connectBot } from '../../src/discord/bot.js';
import { readLog } from '../../src/game/runs/log.js';
import { SECOND } from '../../src/game/time/time.js';
import { LivePort } from '../../src/live/port.js';
import { LiveServer } from '../../src/live/server.js';
import { findPlan } from '../../src/maze/plan.js';
import { createLog } from '../../src/ops/log.js';
import { Links } from '../../src/play/live/links.js';
import {
  type Exchange,
  type Message,
  type Person,
  startStandIn,
} from '../../src/playground/stand-in.js';
import { findGame, findRun } from '../../src/store/queries/locked-game.js';
import { Store } from '../../src/store/store.js';
import type { WorkerQueue } from '../../src/worker/queue.js';
import { ARROWS, typed } from './routes.js';
import { nextDeadline } from './use-cases.js';

export type Rig = Awaited<ReturnType<typeof buildRig>>;

interface RigOptions {
  readonly live?: boolean;
  readonly observe?: (exchange: Exchange) => void;
  readonly defers?: boolean;
  readonly worker?: WorkerQueue;
}

/** A busy machine must not turn an answer into a deferral. Tests of deferring say so. */
const PATIENT = 25_000;

export function gameIdOf(message: Message): string {
  const ids = message.buttons.map((button) => button.customId.split(':')[1]);
  return ids.find((id) => id?.includes('-'));
}

/** The clock begins `at` that moment. The bot is not running until `start` is called. */
export async function buildRig(database: string, at: string, options: RigOptions = {}) {
  const { observe, defers, worker } = options;
  let time = Date.parse(at);
  let seeds = 0;
  let running: { store: Store; bot: Bot; links?: Links; live?: LiveServer } | undefined;
  let livePort = 0;
  const now = () => time;
  const logged = [];
  const discord = await startStandIn({ now, observe, firstResponseMs: 30_000 });
  const log = createLog('warn', [discord.token], {
    write: (line) => logged.push(JSON.parse(line)),
  });

  const rig = {
    discord,
    database,
    now,
    alice: discord.addUser('Alice', { isManager: true }),
    bob: discord.addUser('Bob'),
    carol: discord.addUser('Carol'),

    get store() {
      return running.store;
    },

    get links() {
      return running.links;
    },

    async start(url = database) {
      const store = await Store.open(url);
      const port = options.live ? await LivePort.open(livePort, '127.0.0.1') : undefined;
      livePort = port?.number;
      const links = port && new Links(`http://127.0.0.1:${livePort}/`, discord.token);
      const play = { store, links, newSeed: () => `secret-${++seeds}-${at}` };
      const connection = { token: discord.token, apiUrl: discord.apiUrl };
      const deferAfterMs = defers ? undefined : PATIENT;
      running = {
        store,
        links,
        bot: await connectBot({
          connection,
          commands: COMMANDS,
          play,
          now,
          log,
          deferAfterMs,
          worker,
        }),
      };
      running.live = port && new LiveServer(port, links, { play: running.bot.play, now, log });
    },

    async stop() {
      await running?.live?.stop();
      await running?.bot.stop();
      await running?.store.close();
      running = undefined;
      await discord.until(() => discord.connections.length === 0);
    },

    async restart(downFor = 0) {
      await rig.stop();
      time += downFor;
      await rig.start();
    },

    /** Moves the clock while the bot does nothing. */
    skip(ms: number) {
      time += ms;
    },

    /** Moves the clock, stopping to do whatever comes due on the way. */
    async pass(ms: number) {
      const end = time + ms;
      do {
        await running.bot.scheduler.runOnce();
        time = Math.max(time, Math.min(end, await nextDeadline(running.store)));
      } while ((await nextDeadline(running.store)) <= end);
      await running.bot.scheduler.runOnce();
    },

    /** The message as it is now. */
    current: (message: Message) => discord.message(message.id),

    /** What everyone in the person's channel can see. */
    posts: (person: Person = rig.alice) => person.messages().filter((it) => !it.ephemeral),

    gameOf: (message: Message) => running.store.read((db) => findGame(db, gameIdOf(message))),

    runOf: (message: Message, person: Person) =>
      running.store.read((db) => findRun(db, gameIdOf(message), person.id)),

    /** The shortest way out of a message's maze, from where the person stands. */
    async wayOut(message: Message, person: Person) {
      const run = await rig.runOf(message, person);
      const { rules, state } = readLog(await rig.gameOf(message), run?.log ?? null);
      return findPlan(rules, state).steps?.map(({ move }) => move);
    },

    async typeToExit(message: Message, person: Person): Promise<Message> {
      const path = typed(await rig.wayOut(message, person));
      return (await person.command('move', { path })).message;
    },

    /** Presses the right arrow on a board, once or until the exit. */
    async pressOn(board: Message, person: Person, presses = Infinity, msEach = 0) {
      let shown = board;
      for (let count = 0; count < presses; count++) {
        const [direction] = await rig.wayOut(board, person);
        if (!direction) break;
        time += msEach;
        shown = (await person.press(shown, ARROWS[direction])).message;
      }
      return shown;
    },

    /** Presses each button in turn, slowly enough that none is taken for a double tap. */
    async pressSlowly(message: Message, person: Person, ...buttons: string[]): Promise<Message> {
      let shown = message;
      for (const button of buttons) {
        time += SECOND;
        shown = (await person.press(shown, button)).message;
      }
      return shown;
    },

    /** What has gone wrong so far. Taking it says that the test expects it. */
    takeTrouble: () => ({ logged: logged.splice(0), rejections: discord.rejections.splice(0) }),

    async close() {
      discord.faults.clear();
      await rig.stop();
      await discord.close();
    },
  };
  return rig;
}
