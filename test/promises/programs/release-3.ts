// A user's program, written against the third release. It uses every option that this added, and
// never changes.

import { format, generate, type Mode, parse, solve } from 'mazebot';

function check(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what} is ${got}, and was ${wanted}.`);
}

const pars: Partial<Record<Mode, number>> = { twins: 5, crates: 12 };
for (const mode of Object.keys(pars) as Mode[]) {
  const drawing = format(generate({ mode, level: 1, seed: 'monday' }), { format: 'text' });
  const parsed = parse(drawing);
  check(`par in ${mode}`, parsed.ok && solve(parsed.maze).steps, pars[mode]);
}

const word = generate({ word: 'ADA', seed: 'monday' });
check('the word', [word.rows, word.cols, solve(word).steps], [15, 37, 152]);

const sheet = format(word, { format: 'svg', title: 'Für Ada', paper: '6x9', language: 'de' });
check('the title', sheet.includes('Für Ada'), true);
const readBack = parse(sheet);
check('the sheet', readBack.ok && solve(readBack.maze).steps, 152);

const mask =
  '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40"/></svg>';
const disc = generate({ mask, seed: 'monday' });
check('the disc', [disc.rows, disc.cols, solve(disc).steps], [32, 32, 375]);

console.log('kept');
