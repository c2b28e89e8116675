import type { Command } from 'commander';
import { EXIT } from './exit.js';

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, token, database, font and commands, and say how to mend them')
    .action(doctor);
}

async function doctor(): Promise<void> {
  const { examine } = await import('./examine.js');
  for await (const { subject, isWell, detail } of examine()) {
    console.log(`${isWell ? 'ok     ' : 'PROBLEM'} ${subject}: ${detail}`);
    if (!isWell) process.exitCode = EXIT.unhealthy;
  }
}
