// The programs in `programs/` stand for users' own. They must go on compiling and running.

import { copyFileSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { node, PROJECT, scratchFolder } from '../support/cli.js';

const PROGRAMS = join(import.meta.dirname, 'programs');
const COMPILER = join(PROJECT, 'node_modules', 'typescript', 'bin', 'tsc');

test.each(readdirSync(PROGRAMS))('%s compiles under strict, and runs', (name) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(PROJECT, join(cwd, 'node_modules', 'mazebot'), 'junction');
  copyFileSync(join(PROGRAMS, name), join(cwd, 'program.mts'));
  const compilerOptions = { strict: true, module: 'nodenext', types: [] };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));

  expect(node([COMPILER], { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(node(['program.mjs'], { cwd })).toEqual({ status: 0, stdout: 'kept\n', stderr: '' });
});
