import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { decodeGif } from '../support/pictures.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { gameIdOf, labelsOf, setTable } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { refusals, teaching } = ENGLISH;
const [FIRST, BACK, NEXT, TEN_ON, LAST] = ['⏮️', '◀️', '▶️', '⏩', '⏭️'];
const CARVING = teaching.carving.button;
const { queue, stack } = teaching.frontiers;

const atStep = (step: number) => teaching.steps.title('BFS', ANY, step, 11);

async function atSmallMaze() {
  const table = await setTable();
  const { message: card } = await table.alice.command('maze', { file: attached(SMALL_MAZE) });
  return { ...table, table, card };
}

async function turn(person, message, ...buttons: string[]) {
  let shown = message;
  for (const button of buttons) shown = (await person.press(shown, button)).message;
  return shown;
}

describe('/solve steps:true', () => {
  test('goes through the queue in one private message, even after a restart', async () => {
    const { table, card, bob } = await atSmallMaze();
    const { message } = await bob.command('solve', { steps: true });
    expect(message).toMatchObject({ ephemeral: true, attachments: [{ name: 'step.png' }] });
    expect(message.content).toMatch(
      like(`${atStep(1)}\n${queue.start('A1')}`, ENGLISH.solutions.forfeit),
    );
    expect([labelsOf(message), (await table.runOf(card, bob)).assisted]).toEqual([
      [NEXT, TEN_ON, LAST],
      true,
    ]);

    await table.restart(MINUTE);
    const third = await turn(bob, message, NEXT, NEXT);
    expect(third.id).toBe(message.id);
    expect(third.content.split('\n').slice(-2)).toEqual([
      queue.take('B1', ['C1', 'B2']),
      expect.stringContaining(queue.contents(['C1', 'B2'])),
    ]);
    const last = await turn(bob, third, TEN_ON);
    expect(last.content).toMatch(like(`${atStep(11)}\n${queue.found('D3', 5)}`));
    expect(labelsOf(last)).toEqual([FIRST, BACK]);
    expect((await turn(bob, last, BACK)).content).toMatch(like(atStep(10)));
    expect((await turn(bob, last, FIRST, TEN_ON, FIRST)).content).toMatch(like(atStep(1)));
  });

  test('shows the stack of backtracking and the costs of A*', async () => {
    const { bob } = await atSmallMaze();
    const open = async (solver) => (await bob.command('solve', { steps: true, solver })).message;
    const { content } = await turn(bob, await open('backtrack'), LAST, BACK, BACK);
    expect(content.split('\n').slice(-2)).toEqual([
      stack.pop('D2', 'C2'),
      expect.stringContaining(stack.contents(['C2', 'C1', 'B1', 'A1'])),
    ]);
    expect((await turn(bob, await open('astar'), NEXT, NEXT)).content).toMatch(
      /: B2 \(5\), C1 \(5\).$/,
    );
  });

  test('a double tap turns one page', async () => {
    const { table, bob } = await atSmallMaze();
    const { message } = await bob.command('solve', { steps: true });
    const taps = [bob.prepare.press(message, NEXT), bob.prepare.press(message, NEXT)];
    await Promise.all([taps[0].deliver(), taps[1].deliverForFirstResponse()]);
    expect(table.current(message).content).toMatch(like(atStep(2)));
  });

  test('from:here keeps its origin when the reader moves on', async () => {
    const { bob } = await atSmallMaze();
    await bob.command('move', { path: 'rdl' });
    const { message } = await bob.command('solve', { steps: true, from: 'here' });
    await bob.command('move', { path: 'r' });
    expect((await turn(bob, message, NEXT, BACK)).content).toContain(queue.start('A2'));
  });

  test('is public once the maze has closed, and others then turn a copy of their own', async () => {
    const { table, alice, bob } = await atSmallMaze();
    await turn(alice, (await alice.command('solve')).message, 'Reveal to the channel and close');
    const { message } = await alice.command('solve', { steps: true });
    await turn(alice, message, NEXT);
    const copy = await turn(bob, message, LAST, BACK);
    expect(copy).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching(like(atStep(10))),
    });
    expect(table.current(message)).toMatchObject({
      ephemeral: false,
      content: expect.stringMatching(like(atStep(2))),
    });
  });

  test('says what it cannot show, and that costs nothing', async () => {
    const { alice, runOf } = await setTable();
    const { message: card } = await alice.command('maze', { rows: 18, cols: 5 });
    for (const [options, reason] of [
      [{}, refusals.tooLargeForSteps()],
      [{ solver: 'compare' }, teaching.conflicts.compare],
      [{ animate: true }, teaching.conflicts.animate],
      [{ file: attached(SMALL_MAZE) }, teaching.conflicts.file],
    ]) {
      const { message } = await alice.command('solve', { steps: true, ...options });
      expect(message).toMatchObject({
        ephemeral: true,
        attachments: [],
        content: expect.stringContaining(reason),
      });
    }
    expect((await runOf(card, alice))?.assisted).toBeFalsy();
  });
});

test("a lesson's buttons keep a daily secret until the run is over, and charge like /solve", async () => {
  const table = await setTable();
  const { alice, bob } = table;
  const idsFor = (message, person) => [
    `lesson:${gameIdOf(message)}:${person.id}:bfs:0:0:last`,
    `carving:${gameIdOf(message)}`,
  ];
  const board = await turn(alice, (await alice.command('daily')).message, 'Play');
  for (const customId of idsFor(board, alice)) {
    expect((await alice.press(board, { customId })).message.attachments).toEqual([]);
  }

  const { message: card } = await alice.command('maze');
  for (const [index, person] of [alice, bob].entries()) {
    const { message } = await person.press(card, { customId: idsFor(card, person)[index] });
    expect([message.ephemeral, message.attachments.length]).toEqual([true, 1]);
    expect((await table.runOf(card, person)).assisted).toBe(true);
  }
});

describe('the carving button', () => {
  test("animates the maze's own generator", async () => {
    const { alice } = await setTable();
    await alice.command('maze', { level: 1, algorithm: 'prim', loops: 30 });
    const message = await turn(alice, (await alice.command('solve')).message, CARVING);
    expect(message).toMatchObject({ ephemeral: true, attachments: [{ name: 'carving.gif' }] });
    expect(message.content).toMatch(like(teaching.carving.title(ANY, 'Prim')));
    expect(decodeGif(message.attachments[0].data).delays.length).toBeGreaterThan(25);
  });

  test('is not offered for a file', async () => {
    const { bob } = await atSmallMaze();
    expect(labelsOf((await bob.command('solve')).message)).not.toContain(CARVING);
  });
});
