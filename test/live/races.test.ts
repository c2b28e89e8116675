import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { LivePort } from '../../src/live/port.js';
import { LiveServer } from '../../src/live/server.js';
import { createLog } from '../../src/ops/log.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ENGINES, type Engine, openStore } from '../support/databases.js';
import { openPage } from '../support/live.js';
import { labelsOf, linkOn, setTable, type Table, textOf } from '../support/table.js';
import { playOn } from '../support/use-cases.js';

const isRunning = (view) => view.game?.phase === 'running';
const isRacers = ({ type }) => type === 'racers';

/** The same link, at a second server that shares nothing with the first but its database. */
async function elsewhere({ database, links, now }: Table, link: string): Promise<string> {
  const port = await LivePort.open(0, '127.0.0.1');
  const play = playOn(await openStore(database));
  const server = new LiveServer(port, links, { play, now, log: createLog('error', []) });
  onTestFinished(() => server.stop());
  return Object.assign(new URL(link), { port: port.number }).href;
}

async function lobby(options = {}, engine?: Engine) {
  const table = await setTable({ engine, live: true });
  const { alice, bob } = table;
  const hosted = await alice.command('race', { level: 1, ...options });
  const card = hosted.message;
  const { message: joined } = await bob.press(card, 'Join');
  await table.discord.until(() => alice.messages().some(linkOn) || !linkOn(joined));
  const links = [alice.messages().findLast(linkOn), joined].map((it) => it && linkOn(it));
  const start = async () => {
    await alice.press(card, 'Start');
    await table.pass(5 * SECOND);
  };
  return { table, card, links, start };
}

describe.each(ENGINES)('on %s', (engine) => {
  test('pages follow a match from its lobby to its table', async () => {
    const { table, card, links } = await lobby({ rounds: 2, input: 'live' }, engine);
    const pages = await Promise.all(links.map((link) => openPage(link)));
    const everyView = (fits) => Promise.all(pages.map((page) => page.next(fits)));
    expect(pages[0].view).toMatchObject({ puzzle: null, canMove: false, clockStart: null });
    await table.carol.press(card, 'Join');
    await everyView((view) => view.standings.length === 3);
    await table.carol.press(card, 'Leave');
    await table.alice.press(card, 'Start');
    for (const view of await everyView((view) => view.game.phase === 'countdown')) {
      expect([view.puzzle, view.game.startsAt - view.now]).toEqual([null, 5 * SECOND]);
    }
    expect(await pages[0].play(['right'])).toMatchObject({ refused: 'countingDown', saved: 0 });

    // No sweeper runs, so the pages' own process starts the round.
    table.skip(5 * SECOND);
    const [one, other] = await everyView(isRunning);
    expect(one).toMatchObject({ puzzle: other.puzzle, clockStart: table.now(), canMove: true });
    const way = await table.wayOut(card, table.alice);
    for (const [index, page] of pages.entries()) {
      table.skip(SECOND);
      expect((await page.play(way)).result.placeSoFar).toBe(index + 1);
    }
    await table.pass(4 * SECOND);
    for (const view of await everyView((view) => view.game?.number === 2)) {
      expect(view).toMatchObject({
        puzzle: null,
        saved: 0,
        match: [{ points: 10 }, { points: 8 }],
      });
    }
    await table.pass(20 * SECOND);
    await everyView(isRunning);
    expect(table.posts().map(linkOn).filter(Boolean)).toEqual([]);
  });

  test('finishers and watchers see everybody move, and a racer sees nobody', async () => {
    const { table, card, links, start } = await lobby({}, engine);
    await start();
    const [alice, bob] = await Promise.all(links.map((link) => openPage(link)));
    const { message: view } = await table.carol.press(table.current(card), 'Watch');
    const carol = await openPage(await elsewhere(table, linkOn(view)));
    expect(carol.view).toMatchObject({ run: null, canMove: false, puzzle: bob.view.puzzle });
    const way = await table.wayOut(card, table.bob);
    expect(await carol.play(way)).toMatchObject({ refused: 'notRacing' });

    await alice.play(way);
    await bob.play(way.slice(0, 2));
    for (const page of [alice, carol]) {
      const { racers } = await page.next((it) => isRacers(it) && it.racers[1].passed === 2);
      expect(racers).toMatchObject([{ name: 'Alice', state: 'finished' }, { name: 'Bob' }]);
      expect(racers[1].states).toHaveLength(3);
    }
    await table.typeToExit(card, table.bob);
    await carol.next((it) => isRacers(it) && it.racers[1].state === 'finished');
    const racing = bob.heard.slice(
      0,
      bob.heard.findLastIndex((it) => it.type === 'saved'),
    );
    expect(racing.filter(isRacers)).toEqual([]);

    await table.pass(2 * SECOND);
    expect(linkOn(table.current(view))).toBe(linkOn(view));
    table.skip(15 * MINUTE);
    expect((await openPage(linkOn(view))).view).toEqual({ type: 'goodbye', reason: 'linkExpired' });
  });
});

test('a live race refuses arrows and typing, and a racer in its countdown gets a link', async () => {
  const { table, card } = await lobby({ input: 'live', mode: 'ice' });
  const { alice, bob, carol } = table;
  const { message: counting } = await alice.press(card, 'Start');
  expect(linkOn((await bob.press(counting, 'Play')).message)).toBeDefined();
  expect(linkOn((await carol.press(counting, 'Play')).message)).toBeUndefined();
  await table.pass(5 * SECOND);
  const page = await openPage(linkOn((await bob.command('board')).message));
  await page.play((await table.wayOut(card, bob)).slice(0, 1));
  const { message: board } = await bob.command('board');
  expect(labelsOf(board)).toEqual([ENGLISH.buttons.giveUp, ENGLISH.buttons.playLive]);
  const before = await table.runOf(card, bob);
  expect(textOf(await table.typeToExit(card, bob))).toContain(ENGLISH.refusals.liveOnly());
  await bob.press(board, { customId: `undo:${before.gameId}:${bob.id}:${before.revision}` });
  expect(await table.runOf(card, bob)).toEqual(before);
});

test.each(['buttons', 'typing'])('a race by %s has no link to play by', async (input) => {
  const { table, links, start } = await lobby({ input });
  await start();
  const { message: board } = await table.bob.command('board');
  expect([...links, linkOn(board)]).toEqual([undefined, undefined, undefined]);
});
