import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ownPostgres, POSTGRES_BIN } from '../support/own-postgres.js';
import { freePort, openStandIn, runBot, type Variables } from '../support/processes.js';

async function watchedBot(env: Variables = {}) {
  const discord = await openStandIn();
  const port = await freePort();
  const bot = await runBot(discord, { env: { HEALTH_PORT: String(port), ...env } });
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);

  async function health() {
    const response = await get('/health');
    return { status: response.status, ...((await response.json()) as object) };
  }
  async function metric(name: string): Promise<number> {
    const lines = (await (await get('/metrics')).text()).split('\n');
    return Number(
      lines.find((line) => line.startsWith(`mazebot_${name} `))?.slice(8 + name.length),
    );
  }
  return { discord, bot, port, get, health, metric };
}

const WELL = { status: 200, gateway: true, database: true };
const PATIENTLY = { timeout: 60_000, interval: 10 };

/** The local addresses on which a process listens, as Linux writes them. */
function listeningOn(pid: number): string[] {
  const folder = `/proc/${pid}`;
  const open = readdirSync(`${folder}/fd`).map((fd) => readlinkSync(`${folder}/fd/${fd}`));
  return ['tcp', 'tcp6']
    .flatMap((table) => readFileSync(`${folder}/net/${table}`, 'utf8').split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === '0A' && open.includes(`socket:[${fields[9]}]`))
    .map((fields) => fields[1]);
}

test('health follows the gateway down and up again', async () => {
  const { discord, get, health } = await watchedBot();
  expect(await health()).toEqual(WELL);
  expect((await get('/')).status).toBe(404);

  const refusal = discord.faults.refuseLogins(4000);
  discord.faults.dropGateway();
  await expect.poll(health, PATIENTLY).toEqual({ status: 503, gateway: false, database: true });
  refusal.clear();
  await expect.poll(health, PATIENTLY).toEqual(WELL);
});

test.skipIf(!POSTGRES_BIN)('health follows the database down and up again', async () => {
  const server = await ownPostgres();
  const { discord, bot, health, metric } = await watchedBot({ DATABASE_URL: server.url });
  const alice = discord.addUser('Alice');
  const { message: card } = await alice.command('maze');

  await server.stop('immediate');
  expect(await health()).toEqual({ status: 503, gateway: true, database: false });
  await bot.printed('Fault in sweep');
  expect(await metric('errors_total{source="sweep"}')).toBeGreaterThan(0);

  await server.start();
  await expect.poll(health, PATIENTLY).toEqual(WELL);
  // Only the scheduler edits a card, so this shows that it has outlived the outage.
  await alice.press(card, 'Play');
  await discord.until(() => discord.message(card.id).edits > 0);
});

test('metrics count acknowledgements, drawings, unsent messages and errors', async () => {
  const { discord, metric } = await watchedBot();
  const alice = discord.addUser('Alice');
  const errors = () => metric('errors_total{source="delivery"}');
  expect([await errors(), await metric('queue_depth{queue="outbox"}')]).toEqual([0, 0]);

  discord.faults.fail({ method: 'PATCH' });
  const { message: card } = await alice.command('maze');
  await alice.press(card, 'Play');
  await expect.poll(errors, PATIENTLY).toBeGreaterThan(0);
  expect(await metric('acknowledge_seconds_count')).toBe(2);
  expect(await metric('draw_seconds_count{picture="board"}')).toBe(1);
  expect(await metric('queue_depth{queue="outbox"}')).toBe(1);
  expect(await metric('queue_depth{queue="studio"}')).toBe(0);
});

test.runIf(process.platform === 'linux')('no port is opened unless asked for', async () => {
  const { pid } = await runBot(await openStandIn());
  // Polled, since a connection can close while the list is being read.
  await expect.poll(() => listeningOn(pid)).toEqual([]);
  const { bot, port } = await watchedBot();
  const loopback = `0100007F:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  await expect.poll(() => listeningOn(bot.pid)).toEqual([loopback]);
});
