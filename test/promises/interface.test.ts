// A program written against a release keeps working. `interface.json` is the record of what was
// promised: add to it along with the code, and never change or remove what is in it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApplicationCommandOptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { ACTIONS, parseButtonId } from '../../src/discord/button-ids.js';
import * as library from '../../src/index.js';
import { VARIABLE_NAMES } from '../../src/ops/config.js';
import { registry } from '../../src/ops/metrics.js';
import { mazebot, PROJECT } from '../support/cli.js';

const promised = JSON.parse(readFileSync(new URL('interface.json', import.meta.url), 'utf8'));

function describeOption({ type, required, choices, min_value: least, max_value: most }) {
  return [
    ApplicationCommandOptionType[type].toLowerCase(),
    required && 'required',
    choices?.map(({ value }) => value).join('|'),
    least !== undefined && `${least}-${most}`,
  ]
    .filter(Boolean)
    .join(' ');
}

test('slash commands and their options', () => {
  const commands = COMMANDS.map(({ definition }) => definition.toJSON()).map(
    ({ name, options }) => [
      name,
      Object.fromEntries(options.map((option) => [option.name, describeOption(option)])),
    ],
  );
  expect(Object.fromEntries(commands)).toEqual(promised.commands);
});

test('button ids', () => {
  const parsed = promised.buttonIds.map(parseButtonId);
  expect(parsed.map((id) => id && [id.action, ...id.args].join(':'))).toEqual(promised.buttonIds);
  expect(new Set(parsed.map(({ action }) => action))).toEqual(new Set(ACTIONS));
});

test('subcommands and their flags', () => {
  const listed = mazebot(['--help'])
    .stdout.split('Commands:')[1]
    .match(/(?<=^ {2})[a-z]+/gm);
  const flagsOf = (name) =>
    mazebot([name, '--help'])
      .stdout.match(/^ {2}(-\w, )?--[a-z-]+/gm)
      .flatMap((line) => line.trim().split(', '))
      .filter((flag) => !['-h', '--help'].includes(flag));
  const subcommands = listed.filter((name) => name !== 'help').map((name) => [name, flagsOf(name)]);
  expect(Object.fromEntries(subcommands)).toEqual(promised.subcommands);
});

test('variables, each of which .env.example shows', () => {
  const example = readFileSync(join(PROJECT, '.env.example'), 'utf8');
  expect(VARIABLE_NAMES).toEqual(promised.variables);
  expect(example.match(/^\w+(?==)/gm)).toEqual(promised.variables);
});

test('metrics', () => {
  expect(registry.getMetricsAsArray().map(({ name }) => name)).toEqual(promised.metrics);
});

test('the library’s functions and types', () => {
  const declared = readFileSync(join(PROJECT, 'dist/src/index.d.ts'), 'utf8');
  const types = [...declared.matchAll(/^export (?:type|interface) (?:\{ (.*?) \}|(\w+))/gm)];
  expect(Object.keys(library).sort()).toEqual(promised.functions);
  expect(types.flatMap(([, list, name]) => name ?? list.split(', ')).sort()).toEqual(
    promised.types,
  );
});
