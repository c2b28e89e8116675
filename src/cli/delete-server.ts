import type { Command } from 'commander';
import { DatabaseUnavailable } from '../store/errors.js';
import { UsageError } from './exit.js';

export function addDeleteServer(program: Command): void {
  program
    .command('delete-server')
    .description(
      'delete one server’s games, results and settings for good, even while the bot runs',
    )
    .argument('<id>', 'the server’s id, from Copy Server ID in Discord')
    .action(deleteOne);
}

async function deleteOne(id: string): Promise<void> {
  const { requireConfig, requireDatabase } = await import('./settings.js');
  const { DISCORD_ID } = await import('../ops/config.js');
  const { Store } = await import('../store/store.js');
  const { deleteServer } = await import('../play/records/servers.js');

  if (!DISCORD_ID.test(id)) throw new UsageError('A server’s id is 17 to 20 digits.');
  const store = await Store.open(requireDatabase(requireConfig()));
  try {
    const { games, hadSettings } = await deleteServer(store, id);
    console.log(
      games > 0 || hadSettings
        ? `Deleted all that was stored about server ${id}. Games: ${games}.`
        : `Nothing is stored about server ${id}.`,
    );
  } catch (error) {
    if (!(error instanceof DatabaseUnavailable)) throw error;
    throw new UsageError(`The deletion was cut short (${error.message}). Run it again.`);
  } finally {
    await store.close();
  }
}
