import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/game/time/time.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { catalogueFor, LANGUAGES } from '../../src/text/languages.js';
import { labelsOf, setTable, textOf } from '../support/table.js';
import { tour } from './tour.js';

const [GERMAN, FRENCH, JAPANESE] = ['de', 'fr', 'ja'].map(catalogueFor);
const ENGLISH_WORDS = /\b(the|and|you|your|with|row|rows|steps|moves|left|right|wait)\b/i;

/** What is read or heard of a message, without the commands in it, which stay English. */
function wordsOf(message) {
  const alts = message.attachments.map(({ description }) => description);
  return [textOf(message), ...labelsOf(message), ...alts].join('\n').replace(/`.*?`/g, '');
}

test.each(LANGUAGES.filter((text) => text !== ENGLISH).map((text) => [text.language.name, text]))(
  'a server that plays in %s meets no English',
  async (_, text) => {
    const messages = await tour(await setTable(), text);
    expect(messages.map(wordsOf).filter((words) => ENGLISH_WORDS.test(words))).toEqual([]);
  },
);

test('a private answer is in the player’s language, and a card in the server’s', async () => {
  const table = await setTable();
  const { discord, alice } = table;
  alice.place.server.locale = 'fr';
  const [hans, kim] = ['de', 'ko'].map((locale) => discord.addUser(locale, { locale }));
  const { message: card } = await hans.command('maze');
  expect(labelsOf(card)).toContain(FRENCH.buttons.play);
  const boardOf = async (person) => (await person.press(card, FRENCH.buttons.play)).message;
  expect(labelsOf(await boardOf(hans))).toContain(GERMAN.buttons.giveUp);
  expect(labelsOf(await boardOf(kim))).toContain(ENGLISH.buttons.giveUp);
  await table.pass(5 * SECOND);
  expect(textOf(table.current(card))).toContain(FRENCH.cards.standings);
});

test('a manager’s choice holds for what the bot posts by itself, through a restart', async () => {
  const table = await setTable();
  const { alice } = table;
  alice.place.server.locale = 'fr';
  await alice.command('settings', { language: 'ja', channel: alice.place });
  await table.restart();
  await table.pass(DAY);
  expect(labelsOf(table.posts().at(-1))).toEqual([JAPANESE.buttons.play]);
  await alice.command('settings', { language: 'auto' });
  await table.pass(DAY);
  expect(labelsOf(table.posts().at(-1))).toEqual([FRENCH.buttons.play]);
});

test.each([
  ['derecha 2, abajo 2, derecha'],
  ['2 a la derecha y 2 abajo y 1 a la derecha'],
  ['direita 2 e baixo 2 e direita'],
  ['2 à droite, 2 en bas, à droite'],
  ['direita direita baixo baixo direita'],
  ['droite 2 puis bas 2 puis droite'],
  ['rechts 2, runter 2, rechts'],
  ['右右下下右'],
  ['右に2マス、下に2マス、右'],
])('anybody may type %s', async (path) => {
  const { alice } = await setTable();
  const file = { name: 'maze.txt', data: Buffer.from('S..#\n##.#\n#..G') };
  await alice.command('maze', { file, private: true });
  expect((await alice.command('move', { path })).message.content).toContain('🥇 Gold');
});

test('commands are described in every language, under their English names', async () => {
  const { discord } = await setTable();
  for (const locale of ['es-ES', 'es-419', 'pt-BR', 'fr', 'de', 'ja']) {
    const { commands, modes } = catalogueFor(locale);
    const menu = discord.addUser(locale, { locale }).commands();
    const { description, options } = menu.find(({ label }) => label === 'maze');
    const mode = options.find(({ name }) => name === 'mode');
    expect([description, mode.choices[1].name]).toEqual([commands.maze.about, modes.ice.choice]);
    expect(description).not.toBe(ENGLISH.commands.maze.about);
  }
});

test('a message’s menu is in the player’s language', async () => {
  const { discord } = await setTable();
  const menu = discord.addUser('Hans', { locale: 'de' }).messageCommands();
  expect(menu.map(({ name, label }) => [name, label])).toEqual([
    ['Solve this maze', GERMAN.commands.solveThisMaze],
    ['Play this maze', GERMAN.commands.playThisMaze],
  ]);
});
