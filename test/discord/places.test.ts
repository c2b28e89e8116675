// Where the bot may not post, or may not upload.

import { ChannelType } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { setTable, type Table, textOf } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { posting } = ENGLISH;
const SHUT = {
  private: ({ world }) => world.addThread('talk', world.servers[0], { isPrivate: true }),
  locked: ({ world }) => {
    const thread = world.addThread('talk', world.servers[0]);
    world.lockedThreads.add(thread);
    return thread;
  },
};

async function hostRace(table: Table, place, options = {}) {
  const host = table.alice.in(place);
  const { message: card, followUps } = await host.command('race', { level: 1, ...options });
  await host.press(card, 'Start');
  await table.pass(6 * SECOND);
  return { host, card, warning: followUps[0]?.content };
}

const picturesIn = (table: Table, host) => table.posts(host).map((it) => it.attachments[0]?.name);

describe('a race', () => {
  test.each(['private', 'locked'])('in a %s thread has its replays and rounds', async (kind) => {
    const table = await setTable();
    const { host, card, warning } = await hostRace(table, SHUT[kind](table.discord), { rounds: 2 });
    expect(warning).toContain(posting[`${kind}Thread`]);
    for (const round of [0, 2]) {
      const shown = table.posts(host)[round];
      expect(shown.attachments).toHaveLength(1);
      await table.typeToExit(shown, host);
      await table.pass(40 * SECOND);
    }
    const [, replay, second] = table.posts(host);
    expect(picturesIn(table, host)).toEqual(['maze.png', 'replay.gif', 'maze.png', 'replay.gif']);
    expect([table.current(card), replay, second].map(textOf)).toEqual([
      expect.stringMatching(/round 1/i),
      expect.stringContaining('Replay'),
      expect.stringMatching(/round 2.*🏆/is),
    ]);
    expect(table.takeTrouble().logged).toEqual([]);
  });

  test('whose round outlasts its token gets the next card by a racer’s press', async () => {
    const table = await setTable();
    const place = SHUT.private(table.discord);
    const { host, card } = await hostRace(table, place, { rounds: 2, minutes: 30 });
    await table.pass(20 * MINUTE);
    const board = await table.typeToExit(card, host);
    await table.pass(10 * SECOND);
    expect(table.posts(host)).toHaveLength(1);

    await host.press(board, 'Next round');
    await table.pass(20 * SECOND);
    expect(table.posts(host).slice(1)).toMatchObject([
      { content: expect.stringMatching(/round 2/i), attachments: [{}] },
    ]);
    table.takeTrouble();
  });

  test.each([
    [ChannelType.GuildText, 'SendMessagesInThreads', undefined],
    [ChannelType.GuildText, 'Connect', undefined],
    [ChannelType.GuildVoice, 'Connect', '**Connect**'],
    [ChannelType.PublicThread, 'SendMessages', undefined],
    [ChannelType.PublicThread, 'SendMessagesInThreads', '**Send Messages in Threads**'],
  ])('in a channel of type %i without %s warns of %s', async (type, permission, named) => {
    const table = await setTable();
    const { world, faults } = table.discord;
    const place = world.addChannel('here', world.servers[0], type);
    faults.withdrawPermission(place, permission);
    const { followUps } = await table.alice.in(place).command('race', { level: 1 });
    await table.stop();
    expect(followUps.map((it) => /\*\*.*\*\*/.exec(it.content)?.[0])).toEqual(named ? [named] : []);
  });
});

describe('/settings', () => {
  test('judges the chosen channel by its own permissions', async () => {
    const { alice, discord } = await setTable();
    const { general, games } = discord.places;
    discord.faults.withdrawPermission(general, 'AttachFiles');
    const refused = await alice.in(games).command('settings', { channel: general, hour: 5 });
    expect(refused.message.content).toMatch(
      like(
        posting.lacking(['**Attach Files**'], `<#${general.channelId}>`),
        posting.settingsUnchanged,
      ),
    );
    const { message } = await alice.command('settings', { channel: games });
    expect(message.content).toMatch(
      like(ENGLISH.settings.posts(`<#${games.channelId}>`, [`${ANY}`])),
    );
    expect(message.content).not.toContain('05:00');
  });

  test('serves a member to whom an admin has granted it', async () => {
    const { bob, discord } = await setTable();
    discord.permissions.grantCommand(bob, 'settings');
    expect((await bob.command('settings', { hour: 5 })).message.content).toContain('05:00');
  });

  test('is for managers alone among those who have also installed the app themselves', async () => {
    const { alice, bob, discord } = await setTable();
    for (const { user } of [alice, bob]) discord.world.installedByUser.add(user);
    const refused = await bob.command('settings', { hour: 5 });
    expect(refused.message.content).toBe(ENGLISH.notices.notManager);
    const { message } = await alice.command('settings', { channel: alice.place });
    expect(message.content).toMatch(new RegExp(`00:00.*<#${alice.place.channelId}>`, 's'));
  });

  test('refuses a channel in a server that has the commands without the bot', async () => {
    const { alice, discord } = await setTable();
    const channel = discord.places.userInstalled;
    discord.world.commandsOnly.add(channel.server);
    const refused = await alice.in(channel).command('settings', { channel, hour: 5 });
    expect(refused.message.content).toBe(ENGLISH.notices.postsNeedServer);
    expect((await alice.in(channel).command('settings')).message.content).toContain('00:00');
  });

  test('suggests a morning post only where one can work', async () => {
    const { alice, discord } = await setTable();
    const suggests = [];
    for (const place of [alice.place, discord.places.userInstalled, 'dm']) {
      const { message } = await alice.in(place).command('settings');
      suggests.push(/morning|`channel`/.test(message.content));
    }
    expect(suggests).toEqual([true, false, false]);
  });
});

test('where uploads are limited, every message comes without its picture and says why', async () => {
  const table = await setTable();
  const { bob, discord } = table;
  discord.world.uploadsLimited.add(bob.place.server);
  const { message: posted } = await bob.command('maze');
  const { message: board } = await bob.press(posted, 'Play');
  const moved = await table.pressOn(board, bob, 1);
  const { message: deferred } = await bob.command('solve', { animate: true });
  const { card } = await hostRace(table, discord.places.games);
  for (const message of [posted, board, moved, deferred, table.current(card)]) {
    expect(message.content).toContain(posting.uploadsLimited);
  }
  expect(table.takeTrouble().logged).toEqual([]);
});
