import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogueFor } from '../../src/text/languages.js';
import { MAIN, mazebot, node, ON_TERMINAL, scratchFolder } from '../support/cli.js';
import { neededProgram } from '../support/needs.js';

const pdftotext = neededProgram('pdftotext', 'the tests that read a book');

function book(...args: string[]) {
  const path = join(scratchFolder(), 'book.pdf');
  expect(mazebot(['book', ...args, '--output', path]).status).toBe(0);
  return path;
}

test.runIf(pdftotext)('a book has a title page, then numbered mazes, then their answers', () => {
  const title = 'Лабиринты <b> & (more)';
  const path = book(...'-n 12 -l 1-3 -m classic,keys -s week'.split(' '), '--title', title);
  const text = execFileSync(`${pdftotext}`, ['-raw', path, '-'], { encoding: 'utf8' });
  const [cover, ...pages] = text.split('\f').slice(0, -1);
  expect(cover.replace(/\s+/g, ' ')).toContain(`${title} 12 mazes`);

  const answersAt = pages.findIndex((page) => page.startsWith('Answers'));
  expect(cover).toContain(`The answers begin on page ${answersAt + 2}.`);
  const [puzzles, answers] = [pages.slice(0, answersAt), pages.slice(answersAt)];
  for (const part of [puzzles, answers]) {
    const numbers = part.flatMap((page) =>
      page
        .replace(title, '')
        .match(/\b\d+\b(?! moves)/g)
        .slice(0, -1),
    );
    expect(numbers.join(' ')).toBe('1 2 3 4 5 6 7 8 9 10 11 12');
  }
  expect(puzzles.length).toBeLessThanOrEqual(6);
  expect(answers.length).toBeLessThanOrEqual(3);
  expect(puzzles.join().match(/Get from S to G/g)).toHaveLength(6);
  expect(answers.join().match(/\d+ moves/g)).toHaveLength(6);
});

test('the same seed gives the same book, drawn with no pixels, on the paper asked for', () => {
  const pdf = (...args: string[]) => readFileSync(book('-n', '3', ...args), 'latin1');
  const first = pdf('--seed', 'a', '--paper', 'Letter');
  expect(pdf('--seed', 'a', '--paper', 'letter')).toBe(first);
  expect(first).toContain('/MediaBox [0 0 612 792]');
  expect(first).not.toContain('/Subtype /Image');
  expect(pdf('--seed', 'a')).toMatch(/MediaBox \[0 0 595\S* 84[12]/);
});

test.runIf(pdftotext)('a Japanese book for binding keeps clear of its spine on both sides', () => {
  const path = book(...'-n 4 -l 4 -s a --language ja --paper 6x9'.split(' '));
  const html = execFileSync(`${pdftotext}`, ['-bbox', path, '-'], { encoding: 'utf8' });
  const { book: words } = catalogueFor('ja').print;
  expect(html).toMatch(
    new RegExp(`width="432.0*" height="648.0*".*${words.title}.*${words.answers}`, 's'),
  );
  const [, left, right] = html
    .split('<page')
    .slice(1)
    .map((page) => {
      const edges = [...page.matchAll(/xM(?:in|ax)="([\d.]+)"/g)].map(([, x]) => Number(x) / 72);
      return [Math.min(...edges), 6 - Math.max(...edges)].map((inches) => inches.toFixed(2));
    });
  expect([left, right]).toEqual([
    ['0.50', '0.75'],
    ['0.75', '0.50'],
  ]);
});

test('a long book shows its progress on a terminal, and names its seed', () => {
  const args = [ON_TERMINAL, MAIN, 'book', '-n', '30', '-l', '1', '-o', 'book.pdf'];
  const { stderr } = node(args, { cwd: scratchFolder() });
  expect(stderr).toMatch(/Making mazes… 50%.*Drawing pages… 100%.*add --seed \w{8}\n$/s);
});

test.each([
  [['--count', '501'], 'from 1 to 500'],
  [['--level', '4-2'], 'a rising range'],
  [['--mode', 'ice,lava'], 'any of classic, ice, keys, minotaur'],
  [['--mode', 'ice', '--shape', 'heart'], 'Only classic mazes have shapes'],
  [['--title', 'x'.repeat(81)], '1 to 80 characters'],
  [['--title', 'Unassigned \u{3fffd}'], 'No font on this machine has \u{3fffd}.'],
  [['--paper', 'a3'], 'one of a4, letter, 6x9'],
  [['--language', 'xx'], 'one of en, es, pt, fr, de, ja'],
  [['--output', 'book.svg'], 'A book is a PDF file'],
])('%j is refused with the reason', (args, reason) => {
  const cwd = scratchFolder();
  const { status, stderr } = mazebot(['book', '--output', 'book.pdf', ...args], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining(reason), []]);
});
