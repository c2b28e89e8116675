// Whether memory levels off when nothing is ever asked for twice, so that every cache fills.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../src/game/time.js';
import { TOP_LEVEL } from '../../src/maze/levels.js';
import { seededRandom } from '../../src/maze/random.js';
import { figure, MB, median } from '../figures.js';
import { startRace, startSolo, typeWayOut } from '../rig/games.js';
import type { Lab, MazebotRig } from '../rig/lab.js';
import { PRESSES_A_RUN } from '../rig/load.js';
import { stampOf } from '../rig/player.js';
import type { Row } from '../table.js';

const MINUTES = 10;
const SAMPLE_EVERY = 5 * SECOND;
const AT_ONCE = { solos: 8, races: 8 };
const PRESS_EVERY_MS = 100;
const RACERS = 5;
/** Resident memory wanders by a few per cent as the collector works. */
const MOST_GROWTH = 0.05;

/** The first code point and the count: Latin, Greek, Cyrillic, Arabic, Thai, Han and Hangul. */
const SCRIPTS = [
  [0x61, 26],
  [0x3b1, 25],
  [0x430, 32],
  [0x628, 19],
  [0xe01, 46],
  [0x4e00, 20_000],
  [0xac00, 11_000],
];
const NAME_LENGTH = 6;

const random = seededRandom('soak');

export async function soak(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot();
  const endsAt = performance.now() + MINUTES * MINUTE;
  const resident: number[] = [];

  /** Resolves to how often it was done. */
  async function repeat(atOnce: number, work: (rig: MazebotRig) => Promise<void>): Promise<number> {
    let count = 0;
    const lane = async (): Promise<void> => {
      for (; performance.now() < endsAt; count++) await work(rig);
    };
    await Promise.all(Array.from({ length: atOnce }, lane));
    return count;
  }
  const [solos, races] = await Promise.all([
    repeat(AT_ONCE.solos, playSolo),
    repeat(AT_ONCE.races, playRace),
    repeat(1, async () => {
      await sleep(SAMPLE_EVERY);
      resident.push((await rig.bot.usage()).residentBytes);
    }),
  ]);

  const fifth = Math.floor(resident.length / 5);
  const levels = [0, 1, 2, 3, 4].map((it) => median(resident.slice(it * fifth, (it + 1) * fifth)));
  const { peakResidentBytes: peak } = await rig.bot.usage();
  return [
    {
      work:
        `Memory over ${MINUTES} minutes: ${figure(solos)} mazes, ${figure(races)} replays ` +
        `and ${figure(races * RACERS)} names, no two alike`,
      measured: `${levels.map(MB).join(', ')} in each fifth; ${MB(peak)} at the peak`,
      target: {
        wording: `level: the last fifth at most ${MOST_GROWTH * 100}% above the third`,
        isMet: levels[4] <= levels[2] * (1 + MOST_GROWTH),
      },
    },
  ];
}

function newName(): string {
  const [first, count] = SCRIPTS[random(SCRIPTS.length)];
  return String.fromCodePoint(...Array.from({ length: NAME_LENGTH }, () => first + random(count)));
}

async function playSolo(rig: MazebotRig): Promise<void> {
  const options = { level: 2 + random(TOP_LEVEL - 1), fog: random(2) === 1 };
  const player = await startSolo(rig, rig.discord.addUser(newName()), options);
  for (let press = 0; press < PRESSES_A_RUN; press++) {
    await player.press();
    await sleep(PRESS_EVERY_MS);
  }
}

async function playRace(rig: MazebotRig): Promise<void> {
  const people = Array.from({ length: RACERS }, () => rig.discord.addUser(newName()));
  const racers = await startRace(rig, people);
  for (const { person, board } of racers) await typeWayOut(rig, person, stampOf(board).gameId);

  const hasReplay = (): boolean =>
    racers[0].person.messages().some((it) => it.attachments[0]?.contentType === 'image/gif');
  for (const giveUpAt = performance.now() + MINUTE; !hasReplay(); await sleep(SECOND)) {
    assert(performance.now() < giveUpAt, 'No replay was posted.');
  }
}
