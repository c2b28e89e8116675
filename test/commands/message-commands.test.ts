import { expect, test } from 'vitest';
import { SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { paint } from '../files/styles.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { setTable } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { attachments, games, refusals, solutions } = ENGLISH;
const POSTS = {
  text: (person) => person.post(`can anyone do this?\n\`\`\`${SMALL_MAZE}\`\`\``),
  file: (person) => person.post('', [attached(SMALL_MAZE)]),
};

test.each(Object.keys(POSTS))(
  'a maze posted as %s is solved privately, or played',
  async (kind) => {
    const table = await setTable();
    const { alice, bob } = table;
    const post = POSTS[kind](bob);
    const { message: solution } = await alice.messageCommand('Solve this maze', post);
    expect(solution.content).toMatch(like(solutions.found('BFS', 5, ANY)));
    expect(solution.ephemeral).toBe(true);
    const { message: card } = await alice.messageCommand('Play this maze', post);
    expect([card.content.includes(games.par(5)), card.ephemeral]).toEqual([true, false]);

    expect((await bob.messageCommand('Solve this maze', post)).message.content).toContain(
      solutions.forfeit,
    );
    expect((await table.runOf(card, bob)).assisted).toBe(true);
  },
);

test('nothing is solved in a channel while its race is on', async () => {
  const table = await setTable();
  const { alice, bob } = table;
  await alice.press((await alice.command('race')).message, 'Start');
  await table.pass(5 * SECOND);
  const { message } = await bob.messageCommand('Solve this maze', POSTS.text(bob));
  expect(message.content).toMatch(like(refusals.raceLocked(ANY)));
  expect(message.attachments).toEqual([]);
});

test.each(['Solve this maze', 'Play this maze'])(
  '%s refuses the bot’s own, and chat',
  async (name) => {
    const { alice, bob } = await setTable();
    const { message: card } = await alice.command('maze');
    const answer = async (message) => (await bob.messageCommand(name, message)).message.content;
    expect(await answer(card)).toBe(ENGLISH.notices.ownMessage);
    expect(await answer(bob.post('good morning'))).toContain(
      attachments.unreadable(attachments.message),
    );
  },
);

test('a typed maze is tried beside a picture of something else, and its fault is the one told', async () => {
  const { alice, bob } = await setTable();
  const photo = { name: 'cat.png', data: paint(60, 40, (x, y) => [4 * x, 6 * y, 90, 255]) };
  const answer = async (typed) =>
    (await alice.messageCommand('Solve this maze', bob.post(typed, [photo]))).message.content;
  expect(await answer(SMALL_MAZE)).toMatch(like(solutions.found('BFS', 5, ANY)));
  expect(await answer(SMALL_MAZE.replace('G', 'S'))).toContain('two starts');
  expect(await answer('is this #1?')).toContain(attachments.unreadable('`cat.png`'));
  expect(await answer('  #####\n#     #\n#######')).toContain(ENGLISH.files.marks.needsFence);
});
