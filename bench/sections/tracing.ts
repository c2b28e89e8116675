// Tracing pictures that have no grid, from the command to the picture in the channel.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENGLISH } from '../../src/text/catalogue.js';
import { gridlessMaze } from '../../test/files/gridless/pictures.js';
import { elapsedMs, greatest, MB, median, ms } from '../figures.js';
import type { Lab } from '../rig/lab.js';
import { answerTo } from '../rig/player.js';
import type { Row } from '../table.js';

const TARGETS = { medianMs: 1000, longestMs: 5000, bytes: 600e6 };
const KINDS = [
  'round',
  'hexagonal',
  'triangular',
  'uneven',
  'photographed',
  'sketched',
  'of hedges',
];
const PHONE_PIXELS = 12e6;
const WATCH_EVERY_MS = 20;

export async function tracing(lab: Lab): Promise<Row[]> {
  const files = KINDS.flatMap((kind) => ['a', 'b'].map((seed) => gridlessMaze(kind, seed).file));
  files.push(gridlessMaze('photographed', 'phone', PHONE_PIXELS).file);
  const { discord, people, bot } = await lab.mazebot();

  const times: number[] = [];
  let peak = 0;
  async function solveAll(): Promise<void> {
    for (const [index, data] of files.entries()) {
      const person = people[index];
      const file = { name: `maze-${index}`, data };
      const isAnswer = ({ content }: { content: string }): boolean =>
        content.includes(`\`${file.name}\``);
      async function solve(): Promise<void> {
        answerTo(await person.command('solve', { file }));
        // If reading took long, the picture comes in a follow-up.
        const { content } = await discord.until(() => person.messages().find(isAnswer));
        assert(content.includes(ENGLISH.solutions.traced), content);
      }
      times.push(await elapsedMs(solve));
    }
  }
  let isOver = false;
  async function watchMemory(): Promise<void> {
    for (; !isOver; await sleep(WATCH_EVERY_MS))
      peak = Math.max(peak, await bot.residentBytesWithChildren());
  }
  await Promise.all([
    watchMemory(),
    solveAll().finally(() => {
      isOver = true;
    }),
  ]);

  return [
    {
      work: `\`/solve\` tracing ${files.length} pictures of ${KINDS.length} kinds, one a photograph of 12 million pixels`,
      measured: `median ${ms(median(times))}, longest ${ms(greatest(times))}, ${MB(peak)}`,
      target: {
        wording: `${ms(TARGETS.medianMs)}, ${ms(TARGETS.longestMs)}, ${MB(TARGETS.bytes)}`,
        isMet:
          median(times) <= TARGETS.medianMs &&
          greatest(times) <= TARGETS.longestMs &&
          peak <= TARGETS.bytes,
      },
    },
  ];
}
