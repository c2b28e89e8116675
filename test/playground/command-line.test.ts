import { describe, expect, it } from 'vitest';
import { plainValue, readWholeLine } from '../../src/playground/page/typing/command-line.js';
import { menuFor } from '../../src/playground/page/typing/suggestions.js';
import type { CommandView, OptionView } from '../../src/playground/protocol.js';

function option(name: string, extra: Partial<OptionView> = {}): OptionView {
  return { name, description: name, kind: 'text', required: false, autocomplete: false, ...extra };
}

const COMMANDS: CommandView[] = [
  {
    name: 'maze',
    description: 'Maze',
    options: [
      option('level', { kind: 'number', min: 1, max: 3 }),
      option('seed'),
      option('player', { choices: [{ name: '@Ada', value: '7' }] }),
    ],
  },
  { name: 'move', description: 'Move', options: [option('path', { required: true })] },
  { name: 'settings daily', description: 'Daily', options: [] },
];

function valuesIn(line: string): object {
  const { given } = readWholeLine(line, COMMANDS);
  return Object.fromEntries(given.map((it) => [it.option.name, plainValue(it)]));
}

describe('a typed command', () => {
  it.each([
    ['/maze', {}],
    ['/settings daily', {}],
    ['/MAZE Level: 2', { level: 2 }],
    ['/maze seed:at 10:30 level:1', { seed: 'at 10:30', level: 1 }],
    ['/maze seed:007 player:ada', { seed: '007', player: '7' }],
    ['/move path:r2 d3', { path: 'r2 d3' }],
    ['/move r2 d3', { path: 'r2 d3' }],
  ])('%s is read', (line, values) => {
    expect(valuesIn(line)).toEqual(values);
  });

  it.each([
    ['/mazes', 'no /mazes here'],
    ['/maze 2', '“2” is no option of /maze'],
    ['/maze level:', '“level” needs a value'],
    ['/maze level:1 level:2', 'given twice'],
    ['/maze player:Zed', 'one of @Ada'],
  ])('%s is refused: %s', (line, reason) => {
    expect(() => valuesIn(line)).toThrow(reason);
  });

  it.each([
    ['/m', ['/maze ', '/move '], true],
    ['/maze', ['/maze '], false],
    ['/move ', ['/move path:'], true],
    ['/move r2 d3', [], false],
    ['/maze level:', ['/maze level:1 ', '/maze level:2 ', '/maze level:3 '], true],
    ['/maze level:2 ', ['/maze level:2 seed:', '/maze level:2 player:'], false],
    ['/maze level: 2 s', ['/maze level: 2 seed:'], false],
    ['/maze player:a', ['/maze player:@Ada '], false],
  ])('%j can go on as %j', async (line, lines, mustPick) => {
    const menu = await menuFor(line, COMMANDS, async () => []);
    expect(menu?.suggestions.map((it) => it.line)).toEqual(lines);
    expect(menu?.mustPick).toBe(mustPick);
  });
});
