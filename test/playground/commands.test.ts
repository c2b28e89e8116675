import { type ChatInputCommandInteraction, PermissionFlagsBits, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import type { OptionValues, Person } from '../../src/playground/stand-in.js';
import { Harness, option, PING } from './harness.js';

const numbered = (length: number, make: (name: string) => object): object[] =>
  Array.from({ length }, (_, index) => make(`n${index}`));
const choices = (length: number): object[] => numbered(length, (name) => ({ name, value: name }));
const namesOffered = (person: Person): string[] => person.commands().map(({ name }) => name);

describe('registering', () => {
  it('returns the shape that Discord does', async () => {
    const h = await Harness.start();
    const options = [option(3, 'seed', { required: false, autocomplete: false, choices: [] })];
    await h.register({ name: 'maze', description: 'Maze', options });
    expect(await h.client.rest.get(Routes.applicationCommands(h.client.application.id))).toEqual([
      {
        id: expect.stringMatching(/^\d{17,19}$/),
        version: expect.stringMatching(/^\d{17,19}$/),
        application_id: h.discord.applicationId,
        type: 1,
        name: 'maze',
        description: 'Maze',
        options: [option(3, 'seed')],
        default_member_permissions: null,
        dm_permission: true,
        contexts: null,
        integration_types: [0],
        nsfw: false,
      },
    ]);
  });

  it('keeps an id, and moves the version only on a change', async () => {
    const h = await Harness.start();
    const [first] = h.discord.registeredCommands();
    await h.register(PING);
    expect(h.discord.registeredCommands()).toEqual([first]);
    await h.register({ ...PING, description: 'Changed' });
    expect(h.discord.registeredCommands()[0].id).toBe(first.id);
    expect(h.discord.registeredCommands()[0].version).not.toBe(first.version);
  });

  it.each([
    ['a capital in its name', { name: 'Ping' }],
    ['a space in its name', { name: 'a b' }],
    ['an unknown language', { description_localizations: { xx: 'Ping' } }],
    ['a long translation', { description_localizations: { de: 'x'.repeat(101) } }],
    ['a description, though it is for messages', { type: 3 }],
    ['a long name', { name: 'x'.repeat(33) }],
    ['a long description', { description: 'x'.repeat(101) }],
    ['26 options', { options: numbered(26, (name) => option(3, name)) }],
    ['26 choices', { options: [option(3, 'a', { choices: choices(26) })] }],
    ['a repeated option', { options: [option(3, 'a'), option(4, 'a')] }],
    ['a late required option', { options: [option(3, 'a'), option(3, 'b', { required: true })] }],
    ['text choices for a number', { options: [option(4, 'a', { choices: choices(1) })] }],
    ['an option beside a subcommand', { options: [option(1, 'a'), option(3, 'b')] }],
    [
      'both autocomplete and choices',
      { options: [option(3, 'a', { autocomplete: true, choices: choices(1) })] },
    ],
  ])('rejects a command with %s', async (_, change) => {
    const h = await Harness.start();
    await expect(h.register({ ...PING, ...change })).rejects.toMatchObject({ code: 50035 });
    expect(namesOffered(h.ann)).toEqual(['ping']);
  });

  it('lists translations only when asked, and shows each user their own', async () => {
    const h = await Harness.start();
    const choices = [{ name: 'Ice', value: 'ice', name_localizations: { de: 'Eis' } }];
    const options = [option(3, 'mode', { choices })];
    await h.register({ ...PING, description_localizations: { de: 'Klingeln' }, options });
    const route = Routes.applicationCommands(h.discord.applicationId);
    const list = async (query: string) =>
      JSON.stringify(await h.client.rest.get(route, { query: new URLSearchParams(query) }));
    expect(await list('')).not.toMatch(/Eis|Klingeln/);
    expect(await list('with_localizations=true')).toMatch(/Klingeln.*Eis/);
    expect(h.discord.addUser('Uwe', { locale: 'de' }).commands()).toMatchObject([
      { name: 'ping', description: 'Klingeln', options: [{ choices: [{ name: 'Eis' }] }] },
    ]);
  });

  it('counts the longest translation towards the size of a command', async () => {
    const h = await Harness.start();
    const name_localizations = { de: 'x'.repeat(100) };
    const long = numbered(25, (name) => ({ name, value: name, name_localizations }));
    const options = numbered(4, (name) => option(3, name, { choices: long }));
    await expect(h.register({ ...PING, options })).rejects.toThrow('exceeds 8000');
  });

  it('refuses a list that leaves out the Entry Point', async () => {
    const h = await Harness.start();
    h.discord.enableActivities();
    await expect(h.register(PING)).rejects.toMatchObject({ code: 50240 });
    await h.register(...h.discord.registeredCommands());
    expect(namesOffered(h.ann)).toEqual(['ping']);
  });

  it('allows 200 new commands a day', async () => {
    const h = await Harness.start();
    const hundred = (prefix: string): object[] =>
      numbered(100, (name) => ({ ...PING, name: prefix + name }));
    await h.register(...hundred('a'));
    await expect(h.register(...hundred('b'))).rejects.toMatchObject({ code: 30034 });
  });

  it('in one server offers the command only there, and needs the bot in it', async () => {
    const h = await Harness.start();
    const { general, elsewhere, userInstalled } = h.discord.places;
    const registerIn = (serverId = ''): Promise<unknown> =>
      h.client.application.commands.set([{ name: 'local', description: 'Local' }], serverId);
    await registerIn(general.server?.id);
    expect(namesOffered(h.ann)).toEqual(['local', 'ping']);
    expect(namesOffered(h.ann.in(elsewhere))).toEqual(['ping']);
    await expect(registerIn(userInstalled.server?.id)).rejects.toMatchObject({ code: 50001 });
  });
});

describe('places', () => {
  it.each([
    ['general', 0, 'server', ['ping', 'servers', 'installed']],
    ['userInstalled', 0, 'user', ['ping', 'servers']],
    ['dm', 1, 'bot', ['ping', 'installed']],
    ['group', 2, 'user', ['ping']],
  ] as const)('%s has context %i and is authorised by the %s', async (name, context, by, names) => {
    const h = await Harness.start();
    await h.register(
      PING,
      { ...PING, name: 'servers', contexts: [0] },
      { ...PING, name: 'installed', integration_types: [0] },
    );
    const ann = h.ann.in(name === 'dm' ? name : h.discord.places[name]);
    const { interaction } = await h.command(ann);
    const { guildId, userId } = interaction.authorizingIntegrationOwners;
    const owners = { server: [ann.place.server?.id, null], user: [null, ann.id], bot: ['0', null] };
    expect([guildId, userId]).toEqual(owners[by]);
    expect(interaction.context).toBe(context);
    expect(interaction.channelId).toBe(ann.place.channelId);
    expect(interaction.user.displayName).toBe('Ann');
    expect(interaction.appPermissions.has('SendMessages')).toBe(name === 'general');
    expect(namesOffered(ann)).toEqual(names);
  });

  it('offer a guarded command only to those with its permission', async () => {
    const h = await Harness.start();
    const default_member_permissions = String(PermissionFlagsBits.ManageGuild);
    await h.register({ ...PING, default_member_permissions });
    await expect(h.ann.command('ping')).rejects.toThrow('no /ping for Ann');
    const { interaction } = await h.command(h.discord.addUser('Mo', { isManager: true }));
    expect(interaction.memberPermissions?.has('ManageGuild')).toBe(true);
  });
});

describe('options', () => {
  const options = [
    option(3, 'path', { required: true, max_length: 4 }),
    option(3, 'pick', { choices: choices(2) }),
    option(4, 'level', { min_value: 1, max_value: 5 }),
    option(5, 'fog'),
    option(6, 'player'),
    option(7, 'channel'),
    option(11, 'file'),
  ];

  it('reach the bot with their users, channels and files resolved', async () => {
    const h = await Harness.start();
    await h.register({ ...PING, options: [option(1, 'sub', { options })] });
    const { interaction } = await h.receive<ChatInputCommandInteraction>(
      h.ann.prepare.command('ping sub', {
        path: 'rr',
        level: 5,
        fog: false,
        player: h.discord.addUser('Bob'),
        channel: h.discord.places.games,
        file: { name: 'my maze.txt', data: 'S G' },
      }),
    );
    const got = interaction.options;
    expect([got.getSubcommand(), got.getString('path')]).toEqual(['sub', 'rr']);
    expect([got.getInteger('level'), got.getBoolean('fog')]).toEqual([5, false]);
    expect(got.getUser('player')?.displayName).toBe('Bob');
    expect(got.getChannel('channel')?.name).toBe('games');
    const { url, size } = got.getAttachment('file', true);
    expect(new URL(url).origin).toBe(new URL(h.discord.apiUrl).origin);
    expect([size, await (await fetch(url)).text()]).toEqual([3, 'S G']);
    await expect(h.ann.command('ping')).rejects.toThrow('no /ping');
  });

  it.each<[OptionValues, string]>([
    [{ path: undefined }, 'needs “path”'],
    [{ path: 'rrrrr' }, '1 to 4 characters'],
    [{ speed: 1 }, 'no option “speed”'],
    [{ pick: 'n2' }, 'one of n0, n1'],
    [{ level: 0 }, 'at least 1'],
    [{ level: 6 }, 'at most 5'],
    [{ level: 1.5 }, 'a whole number'],
    [{ fog: 'yes' }, 'true or false'],
    [{ player: '1' }, 'a user'],
    [{ channel: '1' }, 'a channel here'],
    [{ file: 'maze.txt' }, 'a file'],
  ])('%j never leave the app: %s', async (values, reason) => {
    const h = await Harness.start();
    await h.register({ ...PING, options });
    await expect(h.ann.command('ping', { path: 'r', ...values })).rejects.toThrow(reason);
  });
});
