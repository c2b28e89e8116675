import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/files/parse.js';
import { neededSharedPath } from '../support/needs.js';
import { outline, read, stepsThrough } from './reading.js';

const folder = neededSharedPath('inputs', 'the files that people post');
const contentOf = (name: string) => readFileSync(join(folder, name));
const rows = folder ? String(contentOf('expected.tsv')).trim().split(/\r?\n/).slice(1) : [];
const withRule = (rule) => rows.map((row) => row.split('\t')).filter((row) => row[2] === rule);

describe.skipIf(!folder)('files of the kinds that people post', () => {
  test('each have a rule', () => {
    expect(rows.length).toBeGreaterThan(0);
    expect(withRule('read').length + withRule('either').length).toBe(rows.length);
  });

  test.each(withRule('read'))('%s takes %s steps', (name, steps) => {
    expect(stepsThrough(read(contentOf(name)).maze)).toBe(Number(steps));
  });

  test.each(withRule('either'))(
    '%s is right, truly refused, or says what it left out',
    (name, steps) => {
      const result = parseMaze(contentOf(name));
      if (!result.ok) expect(result.reason).not.toBe('damaged');
      else if (name === 'own-picture.png')
        expect(outline(result.maze)).toBe(`5x5 1,0>0,4 ${steps}`);
      else if (stepsThrough(result.maze) !== Number(steps)) {
        expect(result.assumptions.join()).toContain('I skipped');
      }
    },
  );
});
