import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/game/time/time.js';
import type { StandIn } from '../../src/playground/stand-in.js';
import { scratchFolder } from '../support/cli.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import { freePort, launch, openStandIn, runBot } from '../support/processes.js';

/** Makes each font file resolve to something that is no font. */
const BROKEN_FONT = `--import=data:text/javascript,${encodeURIComponent(`
  import Module from 'node:module';
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (name, ...rest) =>
    name.endsWith('.woff2') ? process.argv[1] : resolve(name, ...rest);`)}`;

async function problemsFound(discord: StandIn, options = {}): Promise<string> {
  const { status, stdout, stderr } = await launch(discord, ['doctor'], options).ended;
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  return stdout.replace(/^(ok|advice) .*\n/gm, '');
}

test.each(ENGINES)('a sound installation on %s passes, with the invite link', async (engine) => {
  const discord = await openStandIn();
  const env = { DATABASE_URL: await emptyDatabase(engine) };
  await runBot(discord, { env });
  const { status, stdout } = await launch(discord, ['doctor'], { env }).ended;
  const subjects = ['Font', 'Settings', 'Database', 'Token', 'Commands', 'Invite link'];
  expect(stdout.match(/(?<=^ok +)\w[^:]+/gm)).toEqual(subjects);
  expect(stdout).toContain(`Database: ${engine}`);
  expect(stdout).toContain(`client_id=${discord.applicationId}`);
  expect(stdout.match(/(?<=^advice .*)(PRIVACY_URL|CONTACT)/gm)).toEqual([
    'PRIVACY_URL',
    'CONTACT',
  ]);
  expect(status).toBe(0);
});

test('it opens the privacy policy', async () => {
  const site = createServer((request, response) =>
    response.writeHead(request.url === '/policy' ? 200 : 404).end(),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close());
  const discord = await openStandIn();
  const report = async (path: string) => {
    const PRIVACY_URL = `http://127.0.0.1:${site.address().port}${path}`;
    const env = { PRIVACY_URL, CONTACT: '@keeper' };
    return (await launch(discord, ['doctor'], { env }).ended).stdout;
  };
  expect(await report('/policy')).toMatch(/^ok +Privacy policy: http.*\nok +Contact: @keeper/m);
  expect(await report('/moved')).toMatch(/^PROBLEM Privacy policy: .*404.*check PRIVACY_URL/m);
});

test('it checks that PUBLIC_URL leads to this bot, socket and all', async () => {
  const discord = await openStandIn();
  const PORT = `${await freePort()}`;
  const env = { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}/maze` };
  const report = async (changed = {}) =>
    (await launch(discord, ['doctor'], { env: { ...env, ...changed } }).ended).stdout;
  const noSockets = createServer((_, response) => response.end());
  await once(noSockets.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void noSockets.close());

  await runBot(discord, { env });
  const [sound, foreign, halfway, closed] = await Promise.all([
    report(),
    report({ DISCORD_TOKEN: 'another.token' }),
    report({ PUBLIC_URL: `http://127.0.0.1:${noSockets.address().port}` }),
    report({ PUBLIC_URL: `http://127.0.0.1:${PORT}/elsewhere` }),
  ]);
  expect(sound).toMatch(/^ok +Live page: .* leads to this bot/m);
  expect(foreign).toMatch(/^PROBLEM Live page: .* another bot/m);
  expect(halfway).toMatch(/^PROBLEM Live page: .* pass WebSocket upgrades/m);
  expect(closed).toMatch(/^PROBLEM Live page: .*404.*forward PUBLIC_URL to port/m);
});

test('before the first start it reports the commands, and changes nothing', async () => {
  const methods = new Set();
  const discord = await openStandIn({ observe: ({ method }) => methods.add(method) });
  const cwd = scratchFolder();
  expect(await problemsFound(discord, { cwd })).toMatch(/^PROBLEM Commands: .*start the bot.*\n$/);
  expect([[...methods], readdirSync(cwd)]).toEqual([['GET'], []]);
});

test.each([
  ['no token', { DISCORD_TOKEN: '' }, /Token: DISCORD_TOKEN is not set/],
  ['a rejected token', { DISCORD_TOKEN: 'wrong.token' }, /Token: .*reset the token/],
  ['each bad setting', { HEALTH_PORT: 'x', LOG_LEVEL: 'loud' }, /HEALTH_PORT must.*\n.*LOG_LEVEL/],
  ['the wrong server', { DISCORD_GUILD_ID: '1'.repeat(18) }, /Commands: .*DISCORD_GUILD_ID/],
])('it names the fix for %s', async (_, env, fix) => {
  expect(await problemsFound(await openStandIn(), { env })).toMatch(fix);
});

test('it goes on after a problem: a broken font, a damaged database, a wrong clock', async () => {
  const discord = await openStandIn({ now: () => Date.now() - 10 * MINUTE });
  const DATABASE_URL = join(scratchFolder(), 'mazebot.db');
  writeFileSync(DATABASE_URL, 'not a database '.repeat(20));
  const found = await problemsFound(discord, { env: { DATABASE_URL }, nodeFlags: [BROKEN_FONT] });
  expect(found).toMatch(/Font: .*reinstall/);
  expect(found).toMatch(/Database: .*Restore it from a backup/);
  expect(found).toMatch(/Clock: .*time synchronisation/);
});

test.each(ENGINES)('it names the fix for a newer database on %s', async (engine) => {
  const DATABASE_URL = await emptyDatabase(engine);
  const store = await openStore(DATABASE_URL);
  await store.transaction((tx) => tx.updateTable('schemaVersion').set({ version: 999 }).execute());
  const found = await problemsFound(await openStandIn(), { env: { DATABASE_URL } });
  expect(found).toMatch(/Database: .*Upgrade mazebot/);
});

test('it names what is out of reach, without the password', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const env = {
    DISCORD_API_URL: `http://${nowhere}/api`,
    DATABASE_URL: `postgres://maze:hunter2@${nowhere}/hunter2`,
  };
  const found = await problemsFound(await openStandIn(), { env });
  expect(found).toMatch(/Database: .*ECONNREFUSED.*\n.*Token: Could not connect/);
  expect(found).not.toContain('hunter2');
});

describe('with --channel', () => {
  async function tryIn(discord: StandIn, channel: string): Promise<string[]> {
    const { stdout } = await launch(discord, ['doctor', '--channel', channel]).ended;
    return stdout.match(/^\w+ +(Post|Edit|Delete): .*/gm);
  }

  test('it posts a card with a picture, edits it and deletes it', async () => {
    const seen = [];
    const discord = await openStandIn({ onChange: () => seen.push(alice.messages()) });
    const alice = discord.addUser('Alice');
    const steps = await tryIn(discord, `<#${alice.place.channelId}>`);
    expect(steps.join('\n')).toMatch(/^ok +Post: .*\nok +Edit: .*\nok +Delete: .*$/);
    const attachments = [{ contentType: 'image/png' }];
    expect(seen).toMatchObject([[{ attachments }], [{ attachments, edits: 1 }], []]);
  });

  test('it names the fix for a step that is refused, and still clears up', async () => {
    const discord = await openStandIn();
    const alice = discord.addUser('Alice');
    discord.faults.fail({ method: 'PATCH' }, 403, 50013);
    const steps = await tryIn(discord, alice.place.channelId);
    expect(steps.join('\n')).toMatch(/^ok .*\nPROBLEM Edit: .*Attach Files.*\nok +Delete/);
    expect(alice.messages()).toEqual([]);
  });
});

test('it notices an application whose interactions go to a web address', async () => {
  const application = { id: '1', name: 'mazebot', interactions_endpoint_url: 'https://a.test' };
  const api = createServer((request, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(request.url.endsWith('/commands') ? [] : application));
  });
  const port = await freePort();
  await once(api.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void api.close());
  const env = { DISCORD_API_URL: `http://127.0.0.1:${port}/api` };
  const found = await problemsFound(await openStandIn(), { env });
  expect(found).toMatch(/Gateway: .*clear Interactions Endpoint URL/);
});
