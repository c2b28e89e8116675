// Two real processes on one database.

import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/game/time/time.js';
import { generateMaze } from '../../src/maze/generate.js';
import { seededRandom } from '../../src/maze/random.js';
import { openBoard, typeRoute } from '../../src/play/board.js';
import { changeSettings, openDaily } from '../../src/play/kinds/dailies.js';
import { noteHolder } from '../../src/play/records/roles.js';
import type { Exchange } from '../../src/playground/stand-in.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { contentsOf } from '../support/contents.js';
import { ENGINES, emptyDatabase, openStore } from '../support/databases.js';
import { effort } from '../support/effort.js';
import { openStandIn, runBot } from '../support/processes.js';
import { ARROWS, shortestWay } from '../support/routes.js';
import { actor, playOn, routeOut, storedGame } from '../support/use-cases.js';
import { FINISHED } from '../support/wording.js';
import { Crowd, catchUp } from './crowd.js';
import { judge } from './history.js';

const SERVERS = 20;
/** The others play classic mazes, since a mode's puzzle takes seconds to make on a busy machine. */
const SERVERS_WITH_MODES = 2;
const SERVERS_WITH_ROLES = 4;
const MOVES = effort({ quick: 80, thorough: 300 });
/** PostgreSQL, where there is one, since only there do processes write at the same time. */
const TRIED = effort({ quick: ENGINES.slice(-1), thorough: ENGINES });

/** A new server in which one member has the champion's role, and another won a week ago. Gives what its turn must send. */
async function playLastWeek(discord, play, name): Promise<string[]> {
  const server = discord.world.addServer(name);
  const { channelId } = discord.world.addChannel('general', server);
  const [former, winner] = ['Former', 'Winner'].map((it) => discord.addUser(`${it} in ${name}`));
  discord.roles.standard(server).bot.permissions |= PermissionFlagsBits.ManageRoles;
  const role = discord.roles.add(server, 'Champion');
  const weekAgo = Date.now() - 7 * DAY;
  const acting = () => actor(winner.id, weekAgo, { scopeId: server.id, channelId });
  const champion = { roleId: role.id, problem: null, problemRoleId: null };
  await changeSettings(
    play,
    acting(),
    { channelId, daily: 'classic', hasDailyCard: false },
    { champion },
  );
  const { game } = await openDaily(play, acting());
  await openBoard(play, acting(), { gameId: game.id });
  await typeRoute(play, acting(), routeOut(await storedGame(play, game)));
  discord.roles.give(role, former);
  await noteHolder(play, { scopeId: server.id, roleId: role.id, playerId: former.id });
  return [`POST ${channelId}`, `DELETE ${role.id} ${former.id}`, `PUT ${role.id} ${winner.id}`];
}

describe.each(TRIED)('two processes on %s', (engine) => {
  async function startBoth(options = {}, prepare = async (_discord, _store) => {}) {
    const DATABASE_URL = await emptyDatabase(engine);
    const discord = await openStandIn(options);
    const store = await openStore(DATABASE_URL);
    await prepare(discord, store);
    const bots = await Promise.all(
      ['0', '1'].map((SHARDS) =>
        runBot(discord, { env: { DATABASE_URL, SHARD_COUNT: '2', SHARDS } }),
      ),
    );
    const stopBoth = () => Promise.all(bots.map((bot) => bot.kill('SIGTERM')));
    return { discord, bots, stopBoth, store };
  }

  test('serve a shard each, and either answers any button', async () => {
    const { discord, bots } = await startBoth();
    const shards = discord.connections.toSorted((a, b) => a.shard - b.shard);
    expect(shards).toMatchObject([0, 1].map((shard) => ({ shard, shardCount: 2 })));

    const options = { seed: 'shards', private: true };
    const way = shortestWay(generateMaze(options));
    for (const place of [discord.places.general, discord.places.elsewhere]) {
      const alice = discord.addUser('Alice').in(place);
      let { message: board } = await alice.command('maze', options);
      for (let turn = 0; !FINISHED.test(board.content); turn++) {
        const arrow = ARROWS[way[Number(board.content.match(/(\d+) step/)[1])]];
        board = (await alice.prepare.press(board, arrow).deliver(shards[turn % 2])).message;
        expect(board.embeds).toEqual([]);
      }
      expect(board.content).toContain('🥇 Gold');
    }
    for (const bot of bots) expect(bot.output()).not.toContain('Fault');
  });

  test('racing on the same games, and given the same interactions, agree on every result', async () => {
    let crowd: Crowd | undefined;
    const { discord, store, stopBoth } = await startBoth({ onChange: () => crowd?.readCards() });
    const random = seededRandom('two processes');
    crowd = new Crowd(discord, random, async (interaction) => {
      const first = random(2);
      if (random(3) === 0) void interaction.deliver(discord.connections[1 - first]);
      return (await interaction.deliver(discord.connections[first])).message;
    });
    crowd.arrive();
    await discord.until(() => crowd.acknowledged >= MOVES);
    await crowd.leave();
    await stopBoth();

    await catchUp(discord, store);
    expect(judge(crowd, await contentsOf(store))).toEqual([]);
  });

  test('turn each day once, and send each morning post once', async () => {
    const posts: Exchange[] = [];
    const { discord, store, stopBoth } = await startBoth({
      // Requests are counted, since Discord would hide a repeat behind its nonce.
      observe: (it) => it.route === '/channels/{channel_id}/messages' && posts.push(it),
    });
    const resetHour = new Date(Date.now() + 12 * HOUR).getUTCHours();
    const channelIds = [];
    for (let count = 0; count < SERVERS; count++) {
      const server = discord.world.addServer(`Server ${count}`);
      const { channelId } = discord.world.addChannel('general', server);
      const yesterday = actor('Alice', Date.now() - DAY, { scopeId: server.id, channelId });
      const daily = count < SERVERS_WITH_MODES ? 'mixed' : 'classic';
      await changeSettings(playOn(store), yesterday, { channelId, resetHour, daily });
      channelIds.push(channelId);
    }
    await discord.until(() => posts.length >= SERVERS);
    await stopBoth();

    expect(posts.map(({ params }) => params.channel_id).sort()).toEqual(channelIds.sort());
    const { games, deliveries } = await contentsOf(store);
    expect(games.map((game) => game.phase)).toEqual(
      channelIds.flatMap(() => ['closed', 'running']),
    );
    expect(deliveries).toEqual([]);
  });

  test('turn each week once: one podium, and the role taken once and given once', async () => {
    const requests: Exchange[] = [];
    const expected = [];
    const setDeadlines = (store, dueAt) =>
      store.transaction((tx) => tx.updateTable('games').set({ dueAt }).execute());
    const { discord, store, stopBoth } = await startBoth(
      { observe: (it) => requests.push(it) },
      async (discord, store) => {
        for (let count = 0; count < SERVERS_WITH_ROLES; count++)
          expected.push(...(await playLastWeek(discord, playOn(store), `Server ${count}`)));
        // The week is held open until both are there to close it.
        await setDeadlines(store, Date.now() + DAY);
      },
    );
    const effects = () =>
      requests.flatMap(({ method, params, body }) => {
        if (params.role_id) return `${method} ${params.role_id} ${params.user_id}`;
        const isPodium = body?.content?.includes(ENGLISH.seasons.headings.week);
        return isPodium ? `${method} ${params.channel_id}` : [];
      });
    await setDeadlines(store, Date.now());
    await discord.until(() => effects().length >= expected.length);
    await discord.until(async () => (await contentsOf(store)).deliveries.length === 0);
    await stopBoth();

    expect(effects().sort()).toEqual(expected.sort());
    const { titles, roleHolders } = await contentsOf(store);
    const champions = titles.filter(({ span }) => span === 'week').map((it) => it.playerId);
    expect(roleHolders.map((it) => it.playerId).sort()).toEqual(champions.sort());
  });
});
