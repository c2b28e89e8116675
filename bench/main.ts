// `npm run bench` runs every section, and `npm run bench -- press disk` only those two.
// The table goes to standard output and progress to standard error.

import { Lab } from './rig/lab.js';
import { abuse } from './sections/abuse.js';
import { boards } from './sections/boards.js';
import { disk } from './sections/disk.js';
import { distance } from './sections/distance.js';
import { largest } from './sections/largest.js';
import { live } from './sections/live.js';
import { memory } from './sections/memory.js';
import { next } from './sections/next.js';
import { page } from './sections/page.js';
import { press } from './sections/press.js';
import { puzzles } from './sections/puzzles.js';
import { rivals } from './sections/rivals.js';
import { stats } from './sections/stats.js';
import { tracing } from './sections/tracing.js';
import { hardware, markdownTable, type Row } from './table.js';

type Section = (lab: Lab) => Row[] | Promise<Row[]>;

/** To add a section, write its function in `sections/` and name it here. */
const SECTIONS: Record<string, Section> = {
  press,
  live,
  disk,
  distance,
  memory,
  abuse,
  largest,
  tracing,
  boards,
  puzzles,
  next,
  stats,
  rivals,
  page,
};

const names = Object.keys(SECTIONS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = chosen.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". Choose from ${names.join(', ')}.`);
  process.exit(2);
}

const lab = new Lab();
process.on('exit', () => lab.removeFiles());
process.on('SIGINT', () => process.exit(130));

const rows: Row[] = [];
for (const name of chosen) {
  const began = performance.now();
  rows.push(...(await measure(name)));
  console.error(`${name} took ${Math.round((performance.now() - began) / 1000)} s`);
}
if (rows.some(({ target }) => target?.isMet === false)) process.exitCode = 1;
console.log(`\n${markdownTable(rows)}\n\n${hardware()}`);

/** A section that fails, as when a press goes unanswered, costs only its own rows. */
async function measure(name: string): Promise<Row[]> {
  try {
    return await SECTIONS[name](lab);
  } catch (error) {
    console.error(error);
    const target = { wording: 'runs to its end', isMet: false };
    return [{ work: `The section \`${name}\``, measured: String(error).split('\n')[0], target }];
  } finally {
    await lab.clear();
  }
}
