import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { inviteLink } from '../../src/discord/connect/permissions.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { ENGINES } from '../support/databases.js';
import { setTable } from '../support/table.js';

const say = ENGLISH.roles;
const mention = ({ id }) => `<@&${id}>`;
const ROLE_CHANGES = { route: '/roles/' };
const asksForRoles = (link) =>
  (BigInt(new URL(link).searchParams.get('permissions')) & Can.ManageRoles) !== 0n;

/** An hour before a week ends, in a server that has two plain roles and lets the bot give them. */
async function setServer(engine?) {
  const table = await setTable({ engine, at: '2027-03-07T23:00:00Z' });
  const { alice, bob, carol, discord } = table;
  const { roles } = discord;
  const { server } = alice.place;
  const standard = roles.standard(server);
  standard.bot.permissions |= Can.ManageRoles;
  const settings = async (options = {}, person = alice) =>
    (await person.command('settings', options)).message;
  await settings({ daily: 'classic' });
  const crown = roles.add(server, 'Champion');
  return {
    ...{ table, alice, bob, carol, discord, roles, server, ...standard, settings, crown },
    bell: roles.add(server, 'Reminders', { isMentionable: true }),
    holders: (role = crown) =>
      [alice, bob, carol].filter(({ user }) => roles.heldBy(user, server).includes(role)),

    /** They finish today's maze in this order, and then the week ends. */
    async playWeek(people, { isTie = false } = {}) {
      for (const [place, person] of people.entries()) {
        const { message } = await person.press((await person.command('daily')).message, 'Play');
        table.skip((30 + (isTie ? 0 : 10 * place)) * SECOND);
        await table.typeToExit(message, person);
      }
      const sinceMonday = (table.now() - Date.parse('2027-03-01')) % (7 * DAY);
      table.skip(7 * DAY - sinceMonday + 2 * HOUR);
      await table.pass(10 * SECOND);
    },
  };
}

describe('choosing a role', () => {
  test('refuses each way to gain power, and changes nothing', async () => {
    const { alice, bob, discord, roles, server, settings, everyone, bot } = await setServer();
    const add = (traits?) => roles.add(server, 'Other', traits);
    const [key, gag, pass] = [add(), add(), add()];
    discord.permissions.overwrites.push(
      { place: discord.places.games, role: key, allow: Can.ManageMessages },
      { place: discord.places.games, role: gag, deny: Can.SendMessages },
    );
    discord.permissions.grantCommand(pass, 'moderate');
    discord.permissions.grantCommand(pass, 'settings');
    discord.permissions.grantCommand(bob, 'settings');
    const cases = [
      ['everyone', everyone],
      ['managed', bot],
      ['hasPermissions', add({ permissions: Can.KickMembers })],
      ['hasOverwrites', key],
      ['hasOverwrites', gag],
      ['hasCommands', pass],
      ['notYours', add({ position: 30 })],
      ['notYours', add(), bob],
      ['tooHigh', add({ position: bot.position + 1 })],
    ];
    for (const [index, [problem, role, person = alice]] of cases.entries()) {
      const option = index % 2 ? 'champion_role' : 'reminder_role';
      expect((await settings({ [option]: role, hour: 5 }, person)).content).toContain(
        say.problems[problem](mention(role)),
      );
    }
    const { content } = await settings();
    for (const part of ['00:00', say.champion.none, say.reminder.none])
      expect(content).toContain(part);
  });

  test('goes by rank, where the owner outranks all and a role does not outrank itself', async () => {
    const { bob, discord, roles, server, settings, crown, bell } = await setServer();
    discord.permissions.grantCommand(bob, 'settings');
    const choose = async (role) => (await settings({ champion_role: role }, bob)).content;
    roles.give(roles.add(server, 'Younger', { permissions: Can.ManageRoles }), bob);
    roles.give(crown, bob);
    expect(await choose(crown)).toContain(say.problems.notYours(mention(crown)));
    expect(await choose(bell)).toContain(say.champion.chosen(mention(bell)));
    roles.owners.set(server, bob);
    expect(await choose(crown)).toContain(say.champion.chosen(mention(crown)));
  });

  test('takes permissions that everyone has, but not one role for both, or a role and a stop', async () => {
    const { settings, crown, everyone } = await setServer();
    crown.permissions = everyone.permissions;
    const reply = async (options) => (await settings(options)).content;
    expect(await reply({ champion_role: crown })).toContain(say.champion.chosen(mention(crown)));
    expect(await reply({ reminder_role: crown })).toContain(say.problems.usedTwice(mention(crown)));
    expect(await reply({ champion_role: crown, stop_roles: true })).toBe(say.roleAndStop);
  });

  test('without Manage Roles, offers a link that asks for it, as the ordinary one does not', async () => {
    const { settings, crown, bot, discord, server } = await setServer();
    bot.permissions &= ~Can.ManageRoles;
    const { content, buttons } = await settings({ champion_role: crown });
    expect(content).toContain(say.problems.mayNotManage(mention(crown)));
    expect([buttons[0].url, inviteLink(discord.applicationId)].map(asksForRoles)).toEqual([
      true,
      false,
    ]);
    expect(buttons[0].url).toContain(`guild_id=${server.id}`);
  });

  test('the longest account of the settings fits a message in every language', async () => {
    const { table, alice, settings, crown, bell, server } = await setServer();
    await settings({
      champion_role: crown,
      reminder_role: bell,
      channel: alice.place,
      daily_card: false,
    });
    for (const { roles: words, language } of LANGUAGES) {
      const lengthOf = (problem) => words.problems[problem]('').length;
      const [problem] = Object.keys(words.problems).sort((a, b) => lengthOf(b) - lengthOf(a));
      await table.store.transaction(async (tx) => {
        await tx.updateTable('roles').set({ problem, problemRoleId: server.id }).execute();
        await tx.updateTable('settings').set({ problem: 'permission' }).execute();
      });
      alice.user.locale = language.locales[0];
      expect((await settings()).content).toContain(words.howToStop);
    }
  });
});

describe.each(ENGINES)('the champion’s role, on %s', (engine) => {
  test('follows the title, a tie, a change of role, a deletion and a stop', async () => {
    const { table, alice, bob, carol, settings, crown, bell, holders, playWeek } =
      await setServer(engine);
    const change = (options) => settings(options).then(() => table.pass(5 * SECOND));
    await playWeek([bob, carol]);
    await change({ champion_role: crown });
    expect(holders()).toEqual([bob]);
    await playWeek([alice, carol], { isTie: true });
    expect(holders()).toEqual([alice, carol]);
    await change({ champion_role: bell });
    expect([holders(), holders(bell)]).toEqual([[], [alice, carol]]);

    const { message: privacy } = await carol.command('privacy');
    const { message: exported } = await carol.press(privacy, 'Export my data');
    expect(JSON.parse(exported.attachments[0].data).championRoles).toMatchObject([
      { roleId: bell.id },
    ]);
    await table.pressSlowly(privacy, carol, 'Delete my data', 'Yes, delete everything');
    await table.pass(10 * SECOND);
    expect(holders(bell)).toEqual([alice]);
    await change({ stop_roles: true });
    expect(holders(bell)).toEqual([]);
    expect(
      await table.store.read((db) => db.selectFrom('roleHolders').selectAll().execute()),
    ).toEqual([]);
  });
});

describe('the champion’s role', () => {
  test('passes over someone who has left, and leaves alone those who got it by hand', async () => {
    const { table, alice, bob, carol, roles, server, settings, crown, holders, playWeek } =
      await setServer();
    await playWeek([bob, carol]);
    roles.leave(server, bob);
    roles.give(crown, alice);
    await settings({ champion_role: crown });
    await table.pass(SECOND);
    expect(holders()).toEqual([alice, carol]);
    roles.leave(server, carol);
    await settings({ stop_roles: true });
    await table.pass(5 * SECOND);
    expect(holders()).toEqual([alice]);
    expect((await settings()).content).not.toContain('⚠️');
    expect(table.takeTrouble().rejections.map(({ rejection }) => rejection.code)).toEqual([
      10007, 10007,
    ]);
  });

  test('is taken back even if the bot never learnt that it had given it', async () => {
    const { table, bob, discord, settings, crown, holders, playWeek } = await setServer();
    await playWeek([bob]);
    const fault = discord.faults.applyThenFail(ROLE_CHANGES);
    await settings({ champion_role: crown });
    await table.pass(0);
    expect(holders()).toEqual([bob]);
    fault.clear();
    await table.restart();
    await settings({ stop_roles: true });
    await table.pass(MINUTE);
    expect(holders()).toEqual([]);
    expect(table.takeTrouble().logged).toHaveLength(1);
  });

  test('is not given once it has gained power, but is still taken from the last champion', async () => {
    const { bob, carol, settings, crown, holders, playWeek } = await setServer();
    await settings({ champion_role: crown });
    await playWeek([bob]);
    crown.permissions = Can.BanMembers;
    await playWeek([carol]);
    expect(holders()).toEqual([]);
    expect((await settings()).content).toContain(say.problems.hasPermissions(mention(crown)));
  });

  test('is refused by Discord once, and given when that is mended and it is chosen again', async () => {
    const { table, bob, roles, server, settings, crown, holders, playWeek } = await setServer();
    await settings({ champion_role: crown });
    roles.needingTwoFactor.add(server);
    await playWeek([bob]);
    await table.pass(4 * HOUR);
    expect(table.takeTrouble().rejections).toMatchObject([{ rejection: { code: 60003 } }]);
    expect((await settings()).content).toContain(say.problems.twoFactor(mention(crown)));
    roles.needingTwoFactor.clear();
    await settings({ champion_role: crown });
    await table.pass(SECOND);
    expect(holders()).toEqual([bob]);
    expect((await settings()).content).not.toContain('⚠️');
  });

  test.each(['a deletion by another player', 'a void of long ago'])(
    'is not asked for again after a refusal, because of %s',
    async (event) => {
      const { table, alice, bob, carol, roles, server, settings, crown, playWeek } =
        await setServer();
      await playWeek([bob, alice, carol]);
      table.skip(35 * DAY);
      await playWeek([bob]);
      roles.needingTwoFactor.add(server);
      await settings({ champion_role: crown });
      await table.pass(SECOND);
      expect(table.takeTrouble().rejections).toHaveLength(1);
      if (event.includes('void')) {
        await alice.command('moderate', { action: 'void', player: carol, number: 1 });
      } else {
        const { message } = await carol.command('privacy');
        await table.pressSlowly(message, carol, 'Delete my data', 'Yes, delete everything');
      }
      await table.pass(MINUTE);
      expect(table.takeTrouble().rejections).toEqual([]);
    },
  );

  test('that cannot be taken back is remembered, unless its holder deletes their data', async () => {
    const { table, bob, carol, bot, settings, crown, holders, playWeek } = await setServer();
    await settings({ champion_role: crown });
    await playWeek([bob, carol], { isTie: true });
    bot.permissions &= ~Can.ManageRoles;
    await settings({ stop_roles: true });
    const { message: privacy } = await carol.command('privacy');
    await table.pressSlowly(privacy, carol, 'Delete my data', 'Yes, delete everything');
    await table.pass(10 * SECOND);
    const { content, buttons } = await settings();
    expect(content).toContain(say.thenAgain('`stop_roles`'));
    expect(asksForRoles(buttons[0].url)).toBe(true);
    bot.permissions |= Can.ManageRoles;
    await settings({ stop_roles: true });
    await table.pass(5 * SECOND);
    expect(holders()).toEqual([carol]);
  });
});

describe('the reminder role', () => {
  async function withReminders() {
    const server = await setServer();
    const { table, alice, settings, bell } = server;
    await settings({ channel: alice.place, reminder_role: bell });
    async function nextMorning() {
      table.skip(DAY - (table.now() % DAY));
      await table.pass(5 * SECOND);
      return table.posts().findLast(({ content }) => content.includes('🔔'));
    }
    const press = async (post, person) =>
      (await table.pressSlowly(post, person, say.remindButton)).content;
    return { ...server, nextMorning, press };
  }

  test('is pinged by the morning post, and not by its edits or the week’s announcement', async () => {
    const { table, bob, bell, nextMorning, playWeek } = await withReminders();
    const post = await nextMorning();
    expect([post.pinged, table.takePings()]).toEqual([[bell.id], [bell.id]]);
    await table.typeToExit((await bob.press(post, 'Play')).message, bob);
    await table.pass(MINUTE);
    expect(table.current(post).edits).toBeGreaterThan(0);
    expect(table.current(post).buttons.map(({ label }) => label)).toContain(say.remindButton);
    expect(table.takePings()).toEqual([]);
    await playWeek([]);
    expect(table.takePings()).toEqual([bell.id]);
  });

  test('is not pinged again by a retry that comes too late for Discord to drop it', async () => {
    const { table, discord, bell, nextMorning } = await withReminders();
    const fault = discord.faults.applyThenFail({ method: 'POST', route: '/channels' });
    await nextMorning();
    fault.clear();
    await table.restart(HOUR);
    await table.pass(SECOND);
    expect(table.posts().map(({ pinged }) => pinged)).toEqual([[bell.id], []]);
    table.takePings();
    table.takeTrouble();
  });

  test('is taken and dropped with a button, once for a double tap, and from an old post too', async () => {
    const { table, bob, crown, bell, settings, holders, nextMorning, press } =
      await withReminders();
    const post = await nextMorning();
    table.takePings();
    expect(await press(post, bob)).toBe(say.taken(mention(bell)));
    await bob.prepare.press(post, say.remindButton).deliverForFirstResponse();
    expect(holders(bell)).toEqual([bob]);
    expect(await press(post, bob)).toBe(say.dropped(mention(bell)));

    await settings({ reminder_role: crown });
    await press(post, bob);
    expect([holders(bell), holders(crown)]).toEqual([[], [bob]]);
    await settings({ stop_roles: true });
    expect(await press(post, bob)).toBe(say.noReminders);
  });

  test('is checked at each press, and Discord is then left alone until it is chosen again', async () => {
    const { table, bob, discord, bell, settings, holders, nextMorning, press } =
      await withReminders();
    const post = await nextMorning();
    table.takePings();
    bell.permissions = Can.Administrator;
    expect(await press(post, bob)).toBe(say.askManager);
    const asked = discord.faults.fail({ route: '/guilds' });
    expect([await press(post, bob), asked.hits, holders(bell)]).toEqual([say.askManager, 0, []]);
    asked.clear();
    expect((await settings()).content).toContain(say.problems.hasPermissions(mention(bell)));
    bell.permissions = 0n;
    await settings({ reminder_role: bell });
    expect(await press(post, bob)).toBe(say.taken(mention(bell)));
  });

  test('cannot be pressed without pause at the cost of the bot’s requests', async () => {
    const { table, bob, nextMorning, press } = await withReminders();
    const post = await nextMorning();
    table.takePings();
    const replies = [];
    while (replies.length < 14) replies.push(await press(post, bob));
    expect(replies).toContain(ENGLISH.notices.slowDown);
  });

  test('that pings nobody is pointed out, when it is chosen and after a post, until it does', async () => {
    const { table, alice, discord, bell, everyone, settings, nextMorning } = await withReminders();
    const warns = async (options?) =>
      (await settings(options)).content.includes(say.problems.silent(mention(bell)));
    bell.isMentionable = false;
    expect(await warns({ reminder_role: bell })).toBe(false);
    discord.faults.withdrawPermission(alice.place, 'MentionEveryone');
    await nextMorning();
    expect(await warns()).toBe(true);
    everyone.permissions &= ~Can.MentionEveryone;
    expect(await warns({ reminder_role: bell })).toBe(true);
    bell.isMentionable = true;
    await nextMorning();
    expect(await warns()).toBe(false);
    table.takePings();
  });
});
