#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { EXIT, UsageError } from './exit.js';
import { addGenerate } from './generate.js';
import { addSolve } from './solve.js';

/**
 * Each declares one subcommand. All of them load on every start, so one that needs discord.js,
 * a database or the canvas imports it inside its action.
 */
const SUBCOMMANDS: readonly ((program: Command) => void)[] = [addGenerate, addSolve];

// An import would make the compiler copy package.json into its output.
const { version, description } = createRequire(import.meta.url)('#package');

const program = new Command('mazebot')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();
for (const add of SUBCOMMANDS) add(program);

// A reader such as `head` may leave once it has enough, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = report(error);
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  // Commander has already printed its message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  console.error(error instanceof UsageError ? `error: ${error.message}` : error);
  return error instanceof UsageError ? EXIT.badInput : EXIT.fault;
}
