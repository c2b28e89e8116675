import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { type Person, type StandIn, startStandIn } from '../../src/playground/stand-in.js';
import { Store } from '../../src/store/store.js';
import { BotProcess, PROGRAMS } from './bot-process.js';
import { distant } from './distant.js';
import { type HistoryName, writeHistory } from './history.js';

/** A bot that is ready, with a stand-in for Discord to itself. */
export interface Rig {
  readonly discord: StandIn;
  readonly bot: BotProcess;
  readonly people: readonly Person[];
  readonly startUpMs: number;
}

export interface MazebotRig extends Rig {
  /** A second connection, through which the benchmark sees what the bot has committed. */
  readonly store: Store;
}

const PEOPLE = 200;

/** Owns the processes, servers and databases that a section asks for. */
export class Lab {
  readonly folder = mkdtempSync(join(tmpdir(), 'mazebot-bench-'));
  readonly #cleanUps: (() => Promise<unknown>)[] = [];
  readonly #histories: Partial<Record<HistoryName, Promise<string>>> = {};

  textbook(): Promise<Rig> {
    return this.#start(PROGRAMS.textbook);
  }

  async mazebot(
    database = this.#newFile(),
    { env = {}, program = PROGRAMS.mazebot } = {},
  ): Promise<MazebotRig> {
    const rig = await this.#start(program, { ...env, DATABASE_URL: database });
    // The bot opens the database first, since an older release would refuse this one's format.
    const store = await Store.open(database);
    this.#cleanUps.push(() => store.close());
    return { ...rig, store };
  }

  /** A bot that serves the live page, on a port that was free a moment ago. */
  async livePage(database?: string): Promise<MazebotRig & { readonly port: number }> {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    await once(server.close(), 'close');
    const env = { PORT: String(port), PUBLIC_URL: `http://127.0.0.1:${port}` };
    return { ...(await this.mazebot(database, { env })), port };
  }

  /** A SQLite file with a million runs. Sections share it, since it is slow to write. */
  history(name: HistoryName = 'spread'): Promise<string> {
    this.#histories[name] ??= this.#writeHistory(name);
    return this.#histories[name];
  }

  /** Makes a database on that server, and returns a URL on which a round trip takes that long. */
  async postgres(serverUrl: string, roundTripMs: number): Promise<string> {
    const name = `mazebot_bench_${randomUUID().replaceAll('-', '')}`;
    const server = new pg.Client(serverUrl);
    await server.connect();
    this.#cleanUps.push(() => server.end());
    await server.query(`create database ${name}`);
    this.#cleanUps.push(() => server.query(`drop database ${name} with (force)`));
    const url = Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
    const relay = await distant(url, roundTripMs);
    this.#cleanUps.push(relay.close);
    return relay.url;
  }

  async clear(): Promise<void> {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
  }

  removeFiles(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  #newFile(): string {
    return join(this.folder, `${randomUUID()}.db`);
  }

  /** Every stand-in gives out the same ids, so any rig's server is the busiest in the history. */
  async #writeHistory(name: HistoryName): Promise<string> {
    const { discord, people } = await this.#openDiscord();
    const { server, channelId } = discord.places.general;
    assert(server);
    const path = this.#newFile();
    await writeHistory(
      name,
      path,
      { scopeId: server.id, channelId },
      people.map(({ id }) => id),
    );
    return path;
  }

  async #openDiscord(): Promise<Pick<Rig, 'discord' | 'people'>> {
    const discord = await startStandIn();
    this.#cleanUps.push(() => discord.close());
    const people = Array.from({ length: PEOPLE }, (_, index) => discord.addUser(`Player ${index}`));
    return { discord, people };
  }

  async #start(program: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Rig> {
    const { discord, people } = await this.#openDiscord();
    const startedAt = performance.now();
    const bot = new BotProcess(program, discord, this.folder, env);
    this.#cleanUps.push(() => bot.stop());
    await discord.until(
      () =>
        !bot.isRunning ||
        (discord.registeredCommands().length > 0 && discord.connections.length > 0),
    );
    assert(bot.isRunning, 'The bot ended before it was ready.');
    return { discord, bot, people, startUpMs: performance.now() - startedAt };
  }
}
