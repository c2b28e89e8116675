import type { Command } from 'commander';
import { wholeNumber } from './arguments.js';
import { UsageError } from './exit.js';

const USUAL_PORT = 8420;
const MAX_PORT = 65_535;
const DATABASE = 'data/playground.db';
const CHAT = 'data/playground-chat';

export function addPlayground(program: Command): void {
  program
    .command('playground')
    .description('play the bot in a browser, against a local stand-in for Discord')
    .option(
      '--port <port>',
      `the page's port; 0 takes any (default: ${USUAL_PORT}, or any if that is taken)`,
      wholeNumber(0, MAX_PORT),
    )
    .action(playground);
}

export async function playground({ port }: { port?: number }): Promise<void> {
  const { startPlayground } = await import('../playground/playground.js');
  const { SavedChat } = await import('../playground/saved-chat.js');
  const { requireConfig, requireVariables } = await import('./settings.js');
  const { serve } = await import('./serve.js');
  const { LOG_LEVEL = 'warn' } = requireVariables();

  const savedChat = new SavedChat(CHAT, console.warn);
  const site = await startPlayground({ port: port ?? USUAL_PORT, savedChat }).catch(
    (error: Error) => {
      if (port === undefined) return startPlayground({ port: 0, savedChat });
      throw new UsageError(`Cannot serve on port ${port} (${error.message}). Try another --port.`);
    },
  );
  // Nothing else is taken from the settings, so the playground cannot touch a real installation.
  const config = requireConfig({
    DISCORD_TOKEN: site.token,
    DISCORD_API_URL: site.apiUrl,
    DATABASE_URL: DATABASE,
    LOG_LEVEL,
  });
  await serve(config, () => {
    console.log(`The playground is at ${site.url}\nOpen it in a browser. Ctrl+C stops it.`);
  });
}
