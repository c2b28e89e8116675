// Writes test/promises/format-N.db, a database with every kind of game and rows in every table, and beside it the
// buttons that were showing. Run it once for each new data format, and never again for an old one.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TEAM } from '../src/game/kinds/coop.js';
import { SETTLED_AFTER } from '../src/game/rating.js';
import { DAY, SECOND } from '../src/game/time/time.js';
import type { Message, OptionValues, Person } from '../src/playground/stand-in.js';
import { backUp } from '../src/store/backup.js';
import { MIGRATIONS } from '../src/store/migrate.js';
import { addSeasonCast } from '../test/promises/cast.js';
import { buildRig, type Rig } from '../test/support/rig.js';
import { ARROWS, attached } from '../test/support/routes.js';

const TILES = '#######\nS...#.#\n#.#.#.#\n#.#...G\n#######';

const YESTERDAY = '2027-03-02T09:00:00Z';

type Shown = Record<string, Message>;
type Cast = ReturnType<typeof addSeasonCast>;

async function run(person: Person, name: string, options?: OptionValues): Promise<Message> {
  return (await person.command(name, options)).message as Message;
}

async function press(person: Person, message: Message, button: string): Promise<Message> {
  return (await person.press(message, button)).message as Message;
}

async function playDaily(person: Person): Promise<Message> {
  return press(person, await run(person, 'daily'), 'Play');
}

async function startRace(rig: Rig, options: OptionValues): Promise<Message> {
  const card = await run(rig.alice, 'race', options);
  await press(rig.bob, card, 'Join');
  await press(rig.alice, card, 'Start');
  return card;
}

/**
 * In a server of its own, the last Sunday of February. Dan's result is void and Eve is excluded,
 * so Fay is champion and has the role, and Gus is the rising star.
 */
async function season(rig: Rig, { manager, players, champion, reminder }: Cast): Promise<void> {
  await run(manager, 'settings', {
    daily: 'classic',
    champion_role: champion,
    reminder_role: reminder,
  });
  for (const [place, player] of players.entries()) {
    const board = await playDaily(player);
    rig.skip((20 + place) * SECOND);
    await rig.typeToExit(board, player);
  }
  await run(manager, 'moderate', { action: 'void', player: players[0] });
  await run(manager, 'moderate', { action: 'exclude', player: players[1] });
  await rig.pass(DAY);
  await rig.typeToExit(await playDaily(manager), manager);
}

/** Only a player whose rating has settled pulls on a rung. */
async function settleRating(rig: Rig, player: Person): Promise<void> {
  const leg = await run(player, 'puzzle', { mode: 'classic' });
  let board = await rig.pressSlowly(leg, player, 'Skip ahead', 'Skip ahead');
  for (let count = 0; count <= SETTLED_AFTER; count++) {
    rig.skip(30 * SECOND);
    board = await rig.pressSlowly(await rig.typeToExit(board, player), player, 'Next puzzle');
  }
}

async function watchRace(rig: Rig, { manager, players: [host, rival] }: Cast): Promise<void> {
  const card = await run(host, 'race', { minutes: 30 });
  await press(rival, card, 'Join');
  await press(host, card, 'Start');
  await rig.pass(5 * SECOND);
  await press(manager, rig.current(card), 'Watch');
}

/** Yesterday: games that have closed, with their results. */
async function history(rig: Rig): Promise<Shown> {
  const { alice, bob } = rig;
  await run(alice, 'settings', {
    timezone: 'Europe/Berlin',
    hour: 7,
    daily: 'classic',
    channel: alice.place,
  });
  const solo = await rig.pressOn(await run(bob, 'maze', { private: true }), bob, Infinity, SECOND);
  const daily = await rig.typeToExit(await playDaily(bob), bob);
  const closedRace = await startRace(rig, { level: 1 });
  for (const racer of [bob, alice]) {
    await rig.pass(6 * SECOND);
    await rig.typeToExit(closedRace, racer);
  }
  const closedMaze = await run(alice, 'maze', { seed: 'kept' });
  await rig.typeToExit(closedMaze, bob);
  await run(alice, 'race');
  await rig.pass(DAY + 60 * SECOND);
  return { solo, daily, closedRace: rig.current(closedRace), closedMaze: rig.current(closedMaze) };
}

/** Today: a game in each state that can still be played, with Bob part of the way through. */
async function inProgress(rig: Rig): Promise<Shown> {
  const { alice, bob, carol } = rig;
  const partWay = async (card: Message): Promise<Message> =>
    rig.pressOn(await press(bob, card, 'Play'), bob, 1, SECOND);

  const match = await startRace(rig, { rounds: 2, fog: true, level: 3 });
  await rig.pass(5 * SECOND);
  for (const racer of [alice, bob]) await rig.typeToExit(match, racer);
  await rig.pass(25 * SECOND);
  const raceBoard = await partWay(rig.posts().at(-1));

  const open = await run(alice, 'maze', { level: 3 });
  await rig.typeToExit(open, carol);
  await run(alice, 'hint');
  const openBoard = await partWay(open);
  const fileBoard = await partWay(await run(alice, 'maze', { file: attached(TILES) }));
  const custom = { rows: 9, cols: 14, algorithm: 'wilson', loops: 30, private: true };
  const wandered = await rig.pressOn(await run(bob, 'maze', custom), bob, 2);
  const soloBoard = await press(bob, await press(bob, wandered, '↩️'), 'Single steps: off');
  const dailyBoard = await rig.pressOn(await playDaily(bob), bob, 1);

  await playDaily(carol);
  await rig.pressSlowly(
    await run(carol, 'privacy'),
    carol,
    'Delete my data',
    'Yes, delete everything',
  );
  await run(carol, 'board', { text: true });
  const inMode = async (mode: string): Promise<Message> =>
    rig.pressOn(await run(carol, 'maze', { mode, level: 2, private: true }), carol, 2, SECOND);
  const iceBoard = await press(carol, await inMode('ice'), 'Restart');
  const keysBoard = await inMode('keys');
  const minotaurBoard = await press(carol, await inMode('minotaur'), '↩️');
  const modes = { iceBoard, keysBoard, minotaurBoard };

  const challenge = await run(alice, 'challenge', { mode: 'keys', player: carol });
  const challengeBoard = await partWay(challenge);
  const started = await run(alice, 'coop', { level: 3 });
  const [way] = await rig.wayOut(started, { id: TEAM.playerId });
  const coop = await press(bob, started, ARROWS[way]);
  const company = { challenge, challengeBoard, coop };

  const leg = await run(alice, 'puzzle', { mode: 'ice' });
  const firstRated = await rig.pressSlowly(leg, alice, 'Skip ahead', 'Skip ahead');
  const won = await rig.pressOn(firstRated, alice);
  const ratedBoard = await rig.pressOn(await rig.pressSlowly(won, alice, 'Next puzzle'), alice, 1);

  const lobby = await run(alice, 'race', { input: 'typing' });
  const countdown = rig.current(await startRace(rig, { input: 'buttons' }));
  return {
    raceBoard,
    openBoard,
    fileBoard,
    soloBoard,
    dailyBoard,
    ...modes,
    ...company,
    ratedBoard,
    lobby,
    countdown,
  };
}

const stem = fileURLToPath(
  new URL(`../test/promises/format-${MIGRATIONS.length}`, import.meta.url),
);
if (existsSync(`${stem}.db`))
  throw new Error(`${stem}.db exists, and must stay as it was released.`);

const scratch = mkdtempSync(join(tmpdir(), 'mazebot-'));
const rig = await buildRig(join(scratch, 'record.db'), '2027-02-28T09:00:00Z');
try {
  await rig.start();
  const cast = addSeasonCast(rig.discord);
  await season(rig, cast);
  await settleRating(rig, cast.manager);
  await rig.pass(Date.parse(YESTERDAY) - rig.now());
  const closed = await history(rig);
  await watchRace(rig, cast);
  const shown = { ...closed, ...(await inProgress(rig)) };
  await backUp(rig.database, `${stem}.db`);
  const buttons = Object.entries(shown).map(([name, message]) => [
    name,
    Object.fromEntries(message.buttons.map((it) => [it.label ?? it.emoji, it.customId])),
  ]);
  const record = { at: new Date(rig.now()).toISOString(), buttons: Object.fromEntries(buttons) };
  writeFileSync(`${stem}.json`, `${JSON.stringify(record, null, 2)}\n`);
} finally {
  await rig.close();
  rmSync(scratch, { recursive: true });
}
