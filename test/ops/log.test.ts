import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { type Config, secretsOf } from '../../src/ops/config.js';
import { createLog } from '../../src/ops/log.js';
import { ON_TERMINAL } from '../support/cli.js';
import { emptyDatabase, POSTGRES_URL, queryPostgres } from '../support/databases.js';
import { openStandIn, runBot } from '../support/processes.js';

function logged(err: unknown, config: Partial<Config> = {}): string {
  let line = '';
  const secrets = secretsOf({ DATABASE_URL: 'maze.db', ...config } as Config);
  createLog('info', secrets, { write: (text) => (line += text) }).error({ err }, 'Failed');
  expect(JSON.parse(line)).toMatchObject({ level: 'error', msg: 'Failed' });
  return line;
}

test.each([
  ['the bot token', 'Bot hunter2', { DISCORD_TOKEN: 'hunter2' }],
  ['a callback’s token', 'POST /interactions/123/hunter2/callback', {}],
  ['a webhook’s token', 'PATCH /webhooks/123/hunter2?wait=true', {}],
  ['any address’s password', 'postgres://maze:hunter2@db/maze', {}],
  ['a decoded password', 'a"@hunter2', { DATABASE_URL: 'postgres://m:a%22%40hunter2@db/maze' }],
  ['a socket’s password', 'hunter2', { DATABASE_URL: 'postgres://m:hunter2@/maze?host=/run' }],
  [
    'a password given as a parameter',
    'hunter2',
    { DATABASE_URL: 'postgres://db?password=hunter2' },
  ],
])('%s is hidden in a message and its stack', (_, message, config) => {
  const line = logged(new Error(message), config);
  expect(line).toContain('[hidden]');
  expect(line).not.toContain('hunter2');
});

test('whatever a library hangs on an error is left out', () => {
  const error = Object.assign(new Error('Refused'), { code: 50027, request: { token: 'hunter2' } });
  expect(logged(error)).toContain('50027');
  expect(logged(error)).not.toContain('hunter2');
});

test('a real process meeting Discord’s faults logs JSON, and no token', async () => {
  const discord = await openStandIn();
  const bot = await runBot(discord, { env: { LOG_LEVEL: 'trace' } });
  const { faults } = discord;
  const alice = discord.addUser('Alice');
  const { message: card } = await alice.command('maze');
  faults.fail({ method: 'PATCH' });
  await alice.press(card, 'Play');
  await bot.printed('Fault in delivery');

  const callback = { route: '/callback' };
  for (const strike of [
    () => faults.fail(callback),
    () => faults.fail(callback, 404, 10062),
    () => faults.rateLimit(callback, 60_000),
  ]) {
    faults.clear();
    strike();
    const interaction = alice.prepare.command('help');
    void interaction.deliver();
    await bot.printed(interaction.id);
  }
  faults.dropGateway(4004);
  const { stdout } = await bot.ended;

  for (const line of stdout.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('time');
  expect(bot.output()).not.toContain(discord.token);
  expect(bot.output()).not.toMatch(/interaction-[\da-f]{8}/);
});

test.skipIf(!POSTGRES_URL)('nor the password, even in an error from the database', async () => {
  const url = new URL(await emptyDatabase('PostgreSQL'));
  url.password ||= 'hunter2';
  const password = decodeURIComponent(url.password);
  const discord = await openStandIn();
  const bot = await runBot(discord, { env: { DATABASE_URL: url.href } });
  await queryPostgres(
    url.href,
    `create function blurt() returns trigger language plpgsql
       as $$begin raise 'Blurted ${password}'; end$$;
     create trigger blurt before insert on games execute function blurt()`,
  );
  await discord.addUser('Alice').command('maze');
  await bot.printed('Blurted [hidden]');
  expect(bot.output()).not.toContain(password);
});

test('on a terminal the lines are for people', async () => {
  const bot = await runBot(await openStandIn(), { nodeFlags: [ON_TERMINAL] });
  const text = stripVTControlCharacters(bot.output());
  expect(text).toMatch(/^\[\d\d:\d\d:\d\d\] INFO: mazebot is online/m);
  expect(text).not.toContain('{');
});
