// Each test plays the same history in two worlds, which differ only in what is secret: the unseen
// part of a maze, its seed and its par. Everything that players get must be the same in both, from
// the values that use cases return to the bytes of the pictures and all that goes over the live
// page's socket. Every command and every kind of button is tried, without being listed here.

import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { ACTIONS, parseButtonId } from '../../src/discord/buttons.js';
import { writeText } from '../../src/files/text/write.js';
import { SECOND } from '../../src/game/time/time.js';
import { CLASSIC } from '../../src/maze/puzzle.js';
import * as asText from '../../src/play/as-text.js';
import * as boards from '../../src/play/board.js';
import { cardOf } from '../../src/play/cards.js';
import { moveTeam } from '../../src/play/kinds/coop.js';
import { openDaily } from '../../src/play/kinds/dailies.js';
import * as races from '../../src/play/kinds/races.js';
import { LINK_LIFE } from '../../src/play/live/links.js';
import { exportData } from '../../src/play/records/personal-data.js';
import * as replays from '../../src/play/replays.js';
import * as solutions from '../../src/play/solutions.js';
import { saveWatcher } from '../../src/store/queries/cards.js';
import { toGameRow } from '../../src/store/queries/locked-game.js';
import { linkOn, openPage } from '../support/live.js';
import { attached, mazeFrom } from '../support/routes.js';
import { setTable } from '../support/table.js';
import { actor, playOn } from '../support/use-cases.js';

/** In fog, the route along the top and down the right shows nothing of the rest. */
const WORLDS = [
  ['|       |   |   |', '+   +---+   +   +'],
  ['|   |       |   |', '+---+   +   +   +'],
].map((hidden, index) => ({
  seed: `hidden ${index}`,
  par: 5 + index,
  difficulty: 1 + index,
  maze: mazeFrom(
    [
      '+---+---+---+---+',
      '| S             |',
      '+---+---+---+   +',
      ...hidden,
      '|           | G |',
      '+---+---+---+---+',
    ].join('\n'),
  ),
}));

/** These end the very state under test, by the rules, or start a game that commands then mean. */
const LAST_ACTIONS = [
  'new',
  'tryMode',
  'again',
  'harder',
  'start',
  'giveUp',
  'leave',
  'forfeit',
  'erase',
];
const LAST_COMMANDS = ['maze', 'race', 'challenge', 'coop'];
const REQUIRED_OPTIONS = { move: { path: 'l' }, moderate: { action: 'log' } };

function idsFor(action, game, person) {
  const board = `${game.id}:${person.id}:0`;
  const endings = [
    '',
    'ice',
    game.id,
    game.series,
    game.number,
    board,
    `${game.id}:0:left`,
    `${game.id}:from:0`,
    `${board}:left`,
    `${game.id}:${person.id}:bfs:0:0:last`,
    `${person.id}:fastest:all:0:0:classic`,
  ];
  const ids = endings.map((rest) => (rest ? `${action}:${rest}` : action)).filter(parseButtonId);
  return ids.length > 0 || action === 'round' ? ids : expect.unreachable(`No id for ${action}`);
}

async function everyValue(table, game, person) {
  const play = playOn(table.store);
  const { server, channelId } = person.place;
  let count = 0;
  const who = () => ({
    ...actor(person.name),
    access: { token: 'none', tokenExpiresAt: 0, inChannel: true },
    interactionId: `${person.id} ${++count}`,
    at: table.now(),
    name: person.name,
    playerId: person.id,
    scopeId: server.id,
    channelId,
  });
  const target = { gameId: game.id };
  return [
    await boards.openBoard(play, who(), target),
    await boards.press(play, who(), { ...target, revision: 0 }, { type: 'arrow', move: 'left' }),
    await boards.typeRoute(play, who(), [{ move: 'up', count: 1 }]),
    await boards.showHint(play, who()),
    await solutions.showSolution(play, who(), target),
    await solutions.reviewRun(play, who(), game.id),
    await solutions.reveal(play, who(), game.id),
    await races.join(play, who(), game.id),
    await replays.showReplay(play, who(), game.id),
    person.hasFinished || (await replays.watch(play, who(), game.id)),
    await moveTeam(play, who(), { ...target, revision: 0 }, { type: 'arrow', move: 'left' }),
    await asText.readMap(play, who(), game.id),
    await asText.readTeamCard(play, who(), game.id),
    await openDaily(play, who()),
    await Promise.all(
      Object.values(exportData(play, who())).map((it) => Readable.from(it).toArray()),
    ),
  ];
}

/** With a link of each kind, even one that the bot would never have given to this person. */
async function everyFrame(table, game, person) {
  const frames = [];
  // A finisher's page watches the others, which shows the whole maze.
  for (const role of person.hasFinished ? [] : ['player', 'watcher']) {
    const link = table.links.urlOf({
      role,
      gameId: game.id,
      playerId: person.id,
      scopeId: person.place.server.id,
      channelId: person.place.channelId,
      expiresAt: table.now() + LINK_LIFE,
      locale: 'en-US',
      serverLocale: 'en-US',
    });
    const page = await openPage(link, 'pryingpage');
    if (page.view.type === 'view') {
      for (const moves of [['right', 'up', 'left'], ['wait'], ['undo']]) await page.play(moves);
      await page.play(['down'], { revision: 99 });
      for (const offer of ['next', 'harder', 'retry']) await page.choose(offer);
    }
    page.socket.terminate();
    frames.push(...page.heard);
  }
  return frames;
}

/** Every message that these people can obtain, while the clock stands still. */
async function everyMessage(game, people) {
  const messages = [];
  const keep = ({ message, followUps }) =>
    messages.push(...(message ? [message] : []), ...followUps);
  const pressAll = async (person, actions) => {
    for (const customId of actions.flatMap((action) => idsFor(action, game, person))) {
      // A command comes between the presses, or they would be taken for a double tap.
      const { message: help } = await person.command('help');
      keep(await person.press(help, { customId }));
    }
  };
  const names = COMMANDS.map(({ definition }) => definition.toJSON())
    .filter(({ type = 1, name }) => type === 1 && !LAST_COMMANDS.includes(name))
    .map(({ name }) => name);

  for (const person of people) {
    const commands = [
      ['solve', { solver: 'compare' }],
      ['solve', { steps: true }],
      ['solve', { from: 'here', animate: true }],
      ...(game.kind === 'race' ? [['solve', { file: attached(writeText(game.maze)) }]] : []),
      ...names.map((name) => [name, REQUIRED_OPTIONS[name] ?? {}]),
    ].filter(([name]) => person.commands().some((offered) => offered.name === name));
    for (const [name, options] of commands) keep(await person.command(name, options));
    await pressAll(
      person,
      ACTIONS.filter((it) => !LAST_ACTIONS.includes(it) && !(person.hasFinished && it === 'watch')),
    );
  }
  for (const person of people) {
    for (const name of LAST_COMMANDS) keep(await person.command(name));
    await pressAll(person, LAST_ACTIONS);
  }
  expect(messages.length).toBeGreaterThan(people.length * ACTIONS.length);
  expect(messages.filter((message) => !message.ephemeral && linkOn(message))).toEqual([]);
  return messages.map(({ content, embeds, buttons, attachments }) => ({
    content,
    embeds,
    // The worlds' pages are on different ports.
    buttons: buttons.map((it) => ({ ...it, url: it.url?.split('#')[1] })),
    files: attachments.map(({ description, data }) => [description, data.toString('base64')]),
  }));
}

/** `history` calls `hide` with a message of the game, and returns the people who pry. */
async function learntInEachWorld(history) {
  const learnt = [];
  for (const world of WORLDS) {
    const table = await setTable({ live: true });
    let source;
    const hide = async (message, recipe = { fog: true }) => {
      source = message;
      const game = { ...(await table.gameOf(message)), ...world, pieces: CLASSIC, recipe };
      const row = toGameRow(game);
      await table.store.transaction((tx) =>
        tx.updateTable('games').set(row).where('id', '=', game.id).execute(),
      );
      return message;
    };
    const people = await history(table, hide);
    const game = await table.gameOf(source);
    const values = game.kind === 'solo' ? [] : [await table.store.read((db) => cardOf(db, game))];
    for (const person of people) values.push(await everyValue(table, game, person));
    const frames = [];
    for (const person of people) frames.push(await everyFrame(table, game, person));
    learnt.push({ values, frames, messages: await everyMessage(game, people) });
  }
  return learnt;
}

async function expectNothingLearnt(history) {
  const [first, second] = await learntInEachWorld(history);
  expect(first).toEqual(second);
}

test.each(['lobby', 'countdown'])('nobody learns anything of a race’s maze in its %s', (phase) =>
  expectNothingLearnt(async (table, hide) => {
    const { alice, bob, carol } = table;
    const card = await hide((await alice.command('race')).message, {});
    await bob.press(card, 'Join');
    if (phase === 'countdown') await alice.press(card, 'Start');
    await table.pass(2 * SECOND);
    return [carol, alice];
  }),
);

test('until a round ends, racers, finishers and spectators learn only what they walk to', () =>
  expectNothingLearnt(async (table, hide) => {
    const { alice, bob, carol } = table;
    const card = await hide((await alice.command('race')).message);
    for (const person of [bob, table.discord.addUser('Dave')]) await person.press(card, 'Join');
    await alice.press(card, 'Start');
    await table.pass(5 * SECOND);
    await table.typeToExit(card, alice);
    await table.pass(5 * SECOND);
    // A finisher may watch the others, which shows the whole maze.
    return [carol, bob, Object.assign(alice, { hasFinished: true })];
  }));

test('nor does a page of a round in fog, whether it races or looks on', () =>
  expectNothingLearnt(async (table, hide) => {
    const { alice, carol } = table;
    const card = await hide((await alice.command('race', { input: 'live' })).message);
    await alice.press(card, 'Start');
    await table.pass(5 * SECOND);
    // Fog refuses a watcher, but one can follow a match on from a round that they could watch.
    const watcher = { gameId: (await table.gameOf(card)).id, playerId: carol.id, locale: 'en-US' };
    const row = { ...watcher, token: 'none', tokenExpiresAt: table.now() + LINK_LIFE };
    await table.store.transaction((tx) => saveWatcher(tx, row));
    return [carol, alice];
  }));

test('the daily gives nothing away before or during an attempt', () =>
  expectNothingLearnt(async ({ alice, bob }, hide) => {
    await alice.press(await hide((await alice.command('daily')).message), 'Play');
    return [bob, alice];
  }));

test('nor does a challenge, once it has a result to beat', () =>
  expectNothingLearnt(async (table, hide) => {
    const { alice, bob, carol } = table;
    const card = await hide((await alice.command('challenge')).message);
    await carol.press(card, 'Play');
    // Over twice par in both worlds, since a medal would tell them apart.
    await carol.command('move', { path: 'r3 l3 r3 l3 r3 d2' });
    await alice.press(card, 'Play');
    return [bob, alice];
  }));

test('nor does a co-op game in fog', () =>
  expectNothingLearnt(async ({ alice, bob }, hide) => {
    await hide((await alice.command('coop')).message);
    return [bob, alice];
  }));

test.each(['race', 'coop'])(
  'in a fogged %s, the text says no more than the picture',
  async (name) => {
    const [first, second] = await learntInEachWorld(async (table, hide) => {
      const { alice } = table;
      await alice.command('board', { text: true });
      const card = await hide((await alice.command(name)).message);
      if (name === 'race') await alice.press(card, 'Start');
      await table.pass(5 * SECOND);
      return [alice];
    });
    expect(first).toEqual(second);
    expect(JSON.stringify(first.messages)).toMatch(/Map of 3 rows.*then out of sight/);
  },
);

test.each([
  ['a private maze', 'general', { private: true }],
  ['a maze in another channel', 'games', {}],
  ['a maze in another server', 'elsewhere', {}],
])('forged ids neither reveal nor change %s', (_, place, options) =>
  expectNothingLearnt(async (table, hide) => {
    const host = table.alice.in(table.discord.places[place]);
    const message = await hide((await host.command('maze', options)).message);
    const before = await table.gameOf(message);
    await everyMessage(before, [table.carol]);
    expect(await table.gameOf(message)).toEqual(before);
    expect(await table.runOf(message, table.carol)).toBeNull();
    return [table.bob];
  }),
);

test('the two worlds can be told apart by someone who may see the solution', async () => {
  const [first, second] = await learntInEachWorld(async ({ alice, bob }, hide) => {
    await hide((await alice.command('maze')).message, {});
    return [bob];
  });
  expect(first.values).not.toEqual(second.values);
  expect(first.frames).not.toEqual(second.frames);
  expect(first.messages).not.toEqual(second.messages);
});
