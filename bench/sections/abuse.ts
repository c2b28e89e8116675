// The worst that one player can do within the limits, beside a bystander who keeps pressing.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { makeButtonId } from '../../src/discord/button-ids.js';
import { MAX_OPEN_GAMES } from '../../src/game/game.js';
import { isRefusal } from '../../src/game/refusal.js';
import { startSoloMaze } from '../../src/play/start.js';
import type { OptionValues, Outcome, Person } from '../../src/playground/stand-in.js';
import { figure, MB, median } from '../figures.js';
import { besideBystander, disturbanceRow, onTimetable } from '../rig/bystander.js';
import { largestTileGrid, lengthenLog } from '../rig/extremes.js';
import { actorFor, LEVEL, startSolo } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { PRESSES_A_RUN, pressFlatOut, startSolos } from '../rig/load.js';
import { answerTo, type Player, stampOf } from '../rig/player.js';
import type { Row } from '../table.js';

const WARM_UP_RUNS = 50;
const LOG_ROUNDS = 7;
const LOG_PRESSES = 60;
const BOARDS = { perSecond: 30, seconds: 5 };
const EXPORTS = 30;
const CARDS = { count: 25, perSecond: 50 };
const TARGETS = { timesFresh: 2, residentBytes: 600e6 };

const TILE_BOARD = { file: { name: 'tiles.txt', data: largestTileGrid() } };

export async function abuse(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot();
  await pressFlatOut(await startSolos(rig, WARM_UP_RUNS), PRESSES_A_RUN);
  return [
    await spacedRoute(rig),
    await longLog(rig, `level ${LEVEL}`, { level: LEVEL }),
    await longLog(rig, '201-tile', TILE_BOARD),
    await boardFlood(rig),
    await cardFlood(rig),
    await exportFlood(rig),
  ];
}

async function spacedRoute(rig: MazebotRig): Promise<Row> {
  const { person } = await startSolo(rig, rig.discord.addUser('Typist'));
  const path = ['r', '(', 'd'].join(' '.repeat(2998));
  const disturbance = await besideBystander(rig, () =>
    onTimetable(10, 10, async () => answerTo(await person.command('move', { path }))),
  );
  return disturbanceRow('`/move` with 6,000 characters, nearly all spaces', disturbance);
}

async function longLog(rig: MazebotRig, name: string, options: OptionValues): Promise<Row> {
  const cpuOf = async (player: Player): Promise<number> => {
    const before = await rig.bot.usage();
    await pressFlatOut([player], LOG_PRESSES);
    return (await rig.bot.usage()).cpuMs - before.cpuMs;
  };
  const ratios: number[] = [];
  for (let round = 0; round < LOG_ROUNDS; round++) {
    const fresh = await startSolo(rig, rig.discord.addUser('Fresh'), options);
    ratios.push((await cpuOf(await startLongRun(rig, options))) / (await cpuOf(fresh)));
  }
  return {
    work: `A press with a log near its limit, against a fresh one, on a ${name} board`,
    measured: `${figure(median(ratios))} times the CPU`,
    target: {
      wording: `at most ${TARGETS.timesFresh} times`,
      isMet: median(ratios) <= TARGETS.timesFresh,
    },
  };
}

async function startLongRun(rig: MazebotRig, options: OptionValues): Promise<Player> {
  const player = await startSolo(rig, rig.discord.addUser('Pacer'), options);
  await lengthenLog(rig.store, stampOf(player.board).gameId, player.person.id);
  return player;
}

async function boardFlood(rig: MazebotRig): Promise<Row> {
  const { person } = await startLongRun(rig, TILE_BOARD);
  const { perSecond, seconds } = BOARDS;
  const disturbance = await besideBystander(rig, () =>
    onTimetable(perSecond * seconds, perSecond, async () =>
      answerTo(await person.command('board')),
    ),
  );
  const work = `${perSecond} \`/board\` a second on a 201-tile board with such a log`;
  return disturbanceRow(work, disturbance);
}

async function cardFlood(rig: MazebotRig): Promise<Row> {
  const person = rig.discord.addUser('Spammer').in(rig.discord.places.games);
  const disturbance = await besideBystander(rig, () =>
    onTimetable(CARDS.count, CARDS.perSecond, async () => answerTo(await person.command('maze'))),
  );
  const cards = person.messages().filter((message) => !message.ephemeral).length;
  return disturbanceRow(`${CARDS.count} \`/maze\` in half a second`, disturbance, {
    measured: `${cards} public cards`,
    wording: 'some are refused',
    isMet: cards < CARDS.count,
  });
}

async function exportFlood(rig: MazebotRig): Promise<Row> {
  const person = rig.discord.addUser('Hoarder');
  for (let run = 0; run < MAX_OPEN_GAMES; run++) await storeLongRun(rig, person);
  const privacy = answerTo(await person.command('privacy'));
  let outcomes: Outcome[] = [];
  const disturbance = await besideBystander(rig, async () => {
    const button = { customId: makeButtonId('export') };
    outcomes = await onTimetable(EXPORTS, Infinity, () => person.press(privacy, button));
  });
  const files = outcomes.filter((outcome) => answerTo(outcome).attachments.length > 0).length;
  const { peakResidentBytes: peak } = await rig.bot.usage();
  return disturbanceRow(`${EXPORTS} exports at once, of ${MAX_OPEN_GAMES} long runs`, disturbance, {
    measured: `${files} made and the rest refused, ${MB(peak)} at the peak`,
    wording: `under ${MB(TARGETS.residentBytes)}`,
    isMet: files > 0 && peak < TARGETS.residentBytes,
  });
}

/** Not through the bot, whose allowance would make this take minutes. */
async function storeLongRun({ store }: MazebotRig, person: Person): Promise<void> {
  const { id: playerId, name, place } = person;
  const venue = { scopeId: place.channelId, channelId: place.channelId };
  const actor = actorFor({ playerId, name, ...venue });
  const board = await startSoloMaze({ store, newSeed: randomUUID }, actor, { recipe: {} });
  assert(!isRefusal(board));
  await lengthenLog(store, board.game.id, playerId);
}
