// The largest maze that a file can hold, with every solver compared on it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeJson } from '../../src/files/json.js';
import { writeText } from '../../src/files/text/write.js';
import { generateMaze } from '../../src/maze/generate.js';
import { figure, MB, ms } from '../figures.js';
import { MAIN, peakBytesIn } from '../rig/bot-process.js';
import { besideBystander, disturbanceRow, type Verdict } from '../rig/bystander.js';
import type { Lab } from '../rig/lab.js';
import { answerTo } from '../rig/player.js';
import { type Row, skipped } from '../table.js';

const SIDE = 2000;
const TARGETS = { residentBytes: 600e6, ms: 10_000 };

/** A child's `maxRSS` would start from the benchmark's own size. */
const PRINT_STATUS = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(readFileSync('/proc/self/status', 'utf8')));
`)}`;

interface File {
  readonly name: string;
  readonly data: string;
}

export async function huge(lab: Lab): Promise<Row[]> {
  const maze = generateMaze({ rows: SIDE, cols: SIDE, seed: 'huge' });
  const json = { name: 'huge.json', data: writeJson(maze) };
  const text = { name: 'huge.txt', data: writeText(maze) };
  return [await inBot(lab, json, true), await inBot(lab, text, false), onCommandLine(lab, json)];
}

function titleOf(command: string, { name, data }: File): string {
  return `${command} on ${figure(SIDE)} x ${figure(SIDE)}, as ${MB(data.length)} of ${name.split('.')[1]}`;
}

function judge(bytes: number, tookMs: number, peak: number): Verdict {
  return {
    measured: `a picture of ${MB(bytes)} in ${ms(tookMs)}, ${MB(peak)} at the peak`,
    wording: `under ${ms(TARGETS.ms)} and ${MB(TARGETS.residentBytes)}`,
    isMet: tookMs < TARGETS.ms && peak < TARGETS.residentBytes,
  };
}

/** Each has a bot of its own, since a process has only one peak. */
async function inBot(lab: Lab, file: File, animate: boolean): Promise<Row> {
  const rig = await lab.mazebot();
  const { world } = rig.discord;
  const person = rig.discord.addUser('Solver');
  world.attachmentSizeLimit = Math.max(world.attachmentSizeLimit, file.data.length);
  let [bytes, tookMs] = [0, 0];
  const disturbance = await besideBystander(rig, async () => {
    const askedAt = performance.now();
    answerTo(await person.command('solve', { file, solver: 'compare', animate }));
    // If reading took long, the picture follows the answer.
    const picture = await rig.discord.until(
      () => person.messages().find((it) => !it.ephemeral)?.attachments[0],
    );
    tookMs = performance.now() - askedAt;
    bytes = picture.data.length;
  });
  const { peakResidentBytes: peak } = await rig.bot.usage();
  await lab.clear();
  const work = titleOf(`\`/solve solver:compare animate:${animate}\``, file);
  return disturbanceRow(work, disturbance, judge(bytes, tookMs, peak));
}

function onCommandLine({ folder }: Lab, file: File): Row {
  const work = titleOf('`mazebot solve --solver compare` to a GIF', file);
  if (process.platform !== 'linux') return skipped(work, 'it needs Linux');
  const [input, output] = [join(folder, file.name), join(folder, 'huge.gif')];
  writeFileSync(input, file.data);
  const args = ['--import', PRINT_STATUS, MAIN, 'solve', input, '--solver', 'compare'];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...args, '--output', output], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  const tookMs = performance.now() - began;
  assert.equal(status, 0, stderr);
  const { measured, ...target } = judge(statSync(output).size, tookMs, peakBytesIn(stderr));
  return { work, measured, target };
}
