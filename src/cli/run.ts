import type { Command } from 'commander';

export function addRun(program: Command): void {
  program
    .command('run')
    .description('connect to Discord and serve; needs DISCORD_TOKEN')
    .action(run);
}

export async function run(): Promise<void> {
  const { requireConfig } = await import('./settings.js');
  const { serve } = await import('./serve.js');
  await serve(requireConfig(), ({ inviteLink }, log) => {
    log.info(`mazebot is online. Add it to a server with ${inviteLink}`);
  });
}
