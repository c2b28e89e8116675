import { expect, test } from 'vitest';
import { generateMaze } from '../../src/maze/generate.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { SMALL } from '../support/live.js';
import { setTable } from '../support/table.js';

const { conflicts, games, notices } = ENGLISH;

test('a word is carved as on the command line, named on its card, and played unranked', async () => {
  const table = await setTable();
  const { alice } = table;
  const { message: card } = await alice.command('maze', { word: 'ada', seed: 'monday' });
  expect(card.content).toContain(`\`ADA\` · ${games.unranked}`);
  expect((await table.gameOf(card)).maze).toEqual(generateMaze({ word: 'ADA', seed: 'monday' }));
  const done = await table.typeToExit(card, alice);
  expect(done.content).toContain(games.medals.gold);
  const another = await table.pressSlowly(done, alice, ENGLISH.buttons.anotherMaze);
  expect(await table.gameOf(another)).toMatchObject({ recipe: { word: 'ADA' }, ranked: false });
});

test('what cannot be carved, or goes with no word, is refused in private', async () => {
  const { alice } = await setTable();
  for (const [options, content] of [
    [{ word: '@everyone' }, conflicts.word.undrawable('`@`')],
    [{ word: 'elephants' }, conflicts.word.length(8)],
    [{ word: 'ada', fog: true }, conflicts.word.takesNo('`fog`')],
    [{ word: 'ada', shape: 'heart' }, conflicts.word.takesNo('`shape`')],
    [{ word: 'ada', mode: 'ice' }, conflicts.mode.word],
    [{ word: 'ada', ...SMALL }, notices.fileWithRecipe],
  ]) {
    expect((await alice.command('maze', options)).message).toMatchObject({
      content,
      ephemeral: true,
    });
  }
});
