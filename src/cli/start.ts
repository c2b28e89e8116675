import type { Command } from 'commander';
import { playground } from './playground.js';
import { run } from './run.js';

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run if there is a DISCORD_TOKEN, and otherwise open the playground')
    .action(start);
}

async function start(): Promise<void> {
  const { requireVariables } = await import('./settings.js');
  if (requireVariables().DISCORD_TOKEN) return run();
  console.log('There is no DISCORD_TOKEN in .env, so this is the playground and not Discord.');
  return playground({});
}
