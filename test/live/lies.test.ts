// A page is only a program that somebody else runs.

import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/game/time/time.js';
import { LINK_LIFE, Links } from '../../src/play/live/links.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES } from '../support/databases.js';
import { lettersOf, openPage, playSolo, SMALL, WAY } from '../support/live.js';
import { linkOn, setTable } from '../support/table.js';

const goodbye = (reason) => ({ type: 'goodbye', reason });

async function deleteData(table, person) {
  const { message } = await person.command('privacy');
  const ask = message.buttons.find(({ customId }) => customId.startsWith('askErase'));
  const { message: question } = await person.press(message, ask);
  table.skip(5 * SECOND);
  await person.press(question, { customId: 'erase' });
}

test('the rules decide each move, and the bot’s own counts stand', async () => {
  const table = await setTable({ live: true });
  const { board, page } = await playSolo(table, SMALL);
  expect(await page.play(['up', 'down', 'left'])).toMatchObject({ saved: 3, logged: '' });
  expect(await page.play(['undo', 'right'])).toMatchObject({ saved: 5, refused: 'nothingToUndo' });
  expect(await page.play(['wait'])).toMatchObject({ refused: 'noWaiting' });
  for (const revision of [1, 99]) {
    expect(await page.play(WAY, { revision })).toMatchObject({ refused: 'stale', saved: 6 });
  }
  await page.play(['right'], { run: { state: 'finished' }, steps: 0 });
  expect(await page.play(WAY, { revision: 0 })).toMatchObject({ refused: 'stale' });
  expect(await table.runOf(board, table.alice)).toMatchObject({ log: '0:R', state: 'running' });
});

test.each([5000, -5000, 1e300])('a finish that says it was %d ms ago is timed now', async (ago) => {
  const table = await setTable({ live: true });
  const { page } = await playSolo(table, SMALL);
  table.skip(8 * SECOND);
  const { run } = await page.play([...WAY, 'left'].map((move) => ({ move, ago })));
  expect([run.time, run.finishedAt]).toEqual([8 * SECOND, table.now()]);
  const earlier = Math.min(Math.max(8 * SECOND - ago, 0), 8 * SECOND);
  expect(run.log.match(/\d+/g).map(Number)).toEqual([...Array(4).fill(earlier), 8 * SECOND]);
  expect(await page.play(['left'])).toMatchObject({ refused: 'finished', run: { log: run.log } });
});

test('moves that come after time is up do not count, whenever they say they were made', async () => {
  const table = await setTable({ live: true });
  const { alice } = table;
  const { message: card } = await alice.command('race', { ...SMALL, minutes: 1 });
  await alice.press(card, 'Start');
  await table.pass(5 * SECOND);
  const page = await openPage(linkOn((await alice.command('board')).message));
  for (const wait of [MINUTE, 10 * SECOND]) {
    await table.pass(wait);
    const answer = await page.play(WAY.map((move) => ({ move, ago: 30 * SECOND })));
    expect(answer).toMatchObject({ refused: 'closed', canMove: false, run: { log: '' } });
  }
});

test('a link reaches no other game, not even one of the same player’s', async () => {
  const table = await setTable({ live: true });
  const { alice, bob } = table;
  const { page } = await playSolo(table, SMALL);
  for (const person of [alice, bob]) {
    const { message: board } = await person.command('maze', { ...SMALL, private: true });
    const { gameId } = await table.runOf(board, person);
    const answers = [await page.play(WAY, { gameId }), await page.choose('giveUp', gameId)];
    for (const { game } of answers) expect(game.id).toBe(page.view.game.id);
    expect(await table.runOf(board, person)).toMatchObject({ log: '', state: 'running' });
  }
});

test('a daily’s link does not open the next day’s', async () => {
  const table = await setTable({ live: true, at: '2027-03-01T23:00:00Z' });
  const { alice, bob } = table;
  const { message: board } = await alice.press((await alice.command('daily')).message, 'Play');
  await table.pass(DAY / 12);
  await bob.press((await bob.command('daily')).message, 'Play');
  expect((await openPage(linkOn(board))).view.game).toMatchObject({ number: 1, phase: 'closed' });
});

test('a link with any character changed is refused, as is another bot’s', async () => {
  const table = await setTable({ live: true });
  const { link } = await playSolo(table, SMALL);
  const [address, token] = link.split('#');
  const links = new Links(address, table.discord.token);
  const altered = [...token].map(
    (letter, at) => token.slice(0, at) + (letter === '1' ? '2' : '1') + token.slice(at + 1),
  );
  expect(altered.filter((each) => links.read(each))).toEqual([]);
  const foreign = new Links(address, 'another token').tokenOf(links.read(token));
  const bobs = token.replace(table.alice.id, table.bob.id);
  for (const each of [foreign, bobs, token.slice(0, -1), '', '%/é']) {
    expect((await openPage(`${address}#${each}`)).view).toEqual(goodbye('badLink'));
  }
});

test('a link expires, also for a page that is open', async () => {
  const table = await setTable({ live: true });
  const { board, link, page } = await playSolo(table, SMALL);
  table.skip(LINK_LIFE - 1);
  await page.play(['right']);
  table.skip(1);
  expect(await page.play(['right'])).toEqual(goodbye('linkExpired'));
  expect((await openPage(link)).view).toEqual(goodbye('linkExpired'));
  expect(lettersOf(await table.runOf(board, table.alice))).toBe('R');
});

describe.each(ENGINES)('on %s', (engine) => {
  test('deleting your data ends your links, and coming back does not revive them', async () => {
    const table = await setTable({ engine, live: true });
    const { alice, bob, carol } = table;
    const run = async (person, ...words) => (await person.command(...words)).message;
    const [running, lobby] = [await run(bob, 'race'), await run(carol, 'race')];
    await bob.press(running, 'Start');
    await table.pass(5 * SECOND);
    const messages = [
      await run(alice, 'maze', { private: true }),
      (await alice.press(await run(bob, 'maze'), 'Play')).message,
      (await alice.press(await run(alice, 'daily'), 'Play')).message,
      (await alice.press(lobby, 'Join')).message,
      (await alice.press(table.current(running), ENGLISH.buttons.watch)).message,
    ];
    const links = messages.map(linkOn);
    const pages = await Promise.all(links.slice(0, 4).map((link) => openPage(link)));
    await deleteData(table, alice);
    for (const page of pages) expect(await page.next()).toEqual(goodbye('linkEnded'));
    await alice.press(lobby, 'Join');
    for (const link of links) expect((await openPage(link)).view).toEqual(goodbye('linkEnded'));
  });
});
