import { once } from 'node:events';
import { type Client, Events, GatewayIntentBits, Routes } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Exchange, StandIn } from '../../src/playground/stand-in.js';
import { connect, Harness, messageOf, newClient, START } from './harness.js';

function answerWith(client: Client, content: string): void {
  client.on(Events.InteractionCreate, async (interaction) => {
    if (interaction.isRepliable()) await interaction.reply(content);
  });
}

function gatewayOf({ apiUrl }: StandIn, origin?: string): WebSocket {
  return new WebSocket(new URL(apiUrl).origin.replace('http', 'ws'), { origin });
}

describe('the REST API', () => {
  it('says who the bot is, and dates its answers by the clock', async () => {
    const h = await Harness.start();
    expect((await h.client.application.fetch()).id).toBe(h.discord.applicationId);
    const headers = { authorization: `Bot ${h.discord.token}` };
    const response = await fetch(`${h.discord.apiUrl}/v10/users/@me`, { headers });
    expect(await response.json()).toMatchObject({ id: h.client.user.id, bot: true });
    expect(Date.parse(response.headers.get('date') ?? '')).toBe(START);
  });

  it('turns down a wrong token', async () => {
    const { discord } = await Harness.start();
    const client = newClient(discord.apiUrl);
    onTestFinished(() => client.destroy());
    await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  });

  it('tells the observer of every request', async () => {
    const seen: Exchange[] = [];
    const h = await Harness.start({ observe: (exchange) => seen.push(exchange) });
    await h.card();
    await expect(h.client.rest.get(Routes.guild('1'))).rejects.toMatchObject({ status: 404 });
    expect(seen.slice(-2)).toMatchObject([
      {
        method: 'POST',
        route: '/interactions/{interaction_id}/{interaction_token}/callback',
        body: { type: 4, data: { content: 'card' } },
        rejection: undefined,
      },
      { method: 'GET', rejection: { status: 404 } },
    ]);
  });

  it.each([
    ['application/json', '{', 50109],
    ['multipart/form-data', 'no boundary', 50035],
    ['multipart/form-data; boundary=b', '--b\r\ncut short', 50035],
  ])('rejects a broken body of type %s', async (type, body, code) => {
    const { discord, ann } = await Harness.start();
    const url = `${discord.apiUrl}/v10/channels/${ann.place.channelId}/messages`;
    const response = await fetch(url, { method: 'POST', headers: { 'content-type': type }, body });
    expect(await response.json()).toMatchObject({ code });
  });

  it('refuses other origins, on the gateway too', async () => {
    const { discord } = await Harness.start();
    const origin = 'https://example.com';
    const response = await fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { origin } });
    expect(response.status).toBe(403);
    await expect(once(gatewayOf(discord, origin), 'open')).rejects.toThrow('403');
  });
});

describe('the gateway', () => {
  it.each([
    ['a wrong token', { token: 'wrong' }, 4004],
    ['a shard that cannot be', { shard: [2, 2] }, 4010],
    ['a privileged intent', { intents: GatewayIntentBits.MessageContent }, 4014],
    ['nonsense', { intents: 'all' }, 4002],
  ])('closes on %s', async (_, change, code) => {
    const { discord } = await Harness.start();
    const socket = gatewayOf(discord);
    await once(socket, 'open');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 0, ...change } }));
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it('describes its servers to a client that asks for them', async () => {
    const { client } = await Harness.start({}, { intents: [GatewayIntentBits.Guilds] });
    expect(client.guilds.cache.map(({ name }) => name)).toEqual(['Maze Club', 'Night Owls']);
  });

  it('routes by shard, or to a chosen connection', async () => {
    const h = await Harness.start({}, { shards: [0], shardCount: 2 });
    answerWith(h.client, '0');
    answerWith(await connect(h.discord, { shards: [1], shardCount: 2 }), '1');
    const { general, elsewhere } = h.discord.places;
    const outcomes = await Promise.all([
      h.ann.in(general).command('ping'),
      h.ann.in(elsewhere).command('ping'),
      h.ann.in('dm').command('ping'),
      h.ann.in('dm').prepare.command('ping').deliver(h.discord.connections[1]),
    ]);
    expect(outcomes.map((outcome) => messageOf(outcome).content)).toEqual(['1', '0', '0', '1']);
  });

  it('serves a bot that has started again', async () => {
    const h = await Harness.start();
    const card = await h.card();
    await h.client.destroy();
    answerWith(await connect(h.discord), 'back');
    expect(messageOf(await h.ann.press(card, 'go')).content).toBe('back');
  });

  it('dates an interaction by when it was built, not delivered', async () => {
    const h = await Harness.start();
    const early = h.ann.prepare.command('ping');
    h.clock.time += 250;
    const late = await h.command();
    expect(late.interaction.createdTimestamp).toBe(START + 250);
    expect((await h.receive(early)).interaction.createdTimestamp).toBe(START);
  });

  it.each([4000, 1006])('replays what was missed after a close with %i', async (code) => {
    const h = await Harness.start();
    await h.card();
    answerWith(h.client, 'caught up');
    const [before] = h.discord.connections;
    h.discord.faults.dropGateway(code);
    expect(h.discord.connections).toEqual([]);
    expect(messageOf(await h.ann.command('ping')).content).toBe('caught up');
    expect(h.discord.connections.map(({ id }) => id)).toEqual([before.id]);
    expect(h.discord.rejections).toEqual([]);
  });
});
