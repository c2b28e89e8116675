import { once } from 'node:events';
import { createServer } from 'node:http';
import { ComponentType } from 'discord.js';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/game/time/time.js';
import { generateMaze } from '../../src/maze/generate.js';
import { type Message, messagePayload, type Person } from '../../src/playground/stand-in.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { drawPng } from '../files/styles.js';
import { effort } from '../support/effort.js';
import { hasOpenApi, schemaProblems } from '../support/openapi.js';
import { anyValueOf } from '../support/payloads.js';
import { attached, SMALL_MAZE } from '../support/routes.js';
import { setTable } from '../support/table.js';
import { ANY, like } from '../support/wording.js';

const { ActionRow, Button, Container, File, MediaGallery, Section, TextDisplay, Thumbnail } =
  ComponentType;
const { notices } = ENGLISH;

const RUNS = { seed: 1, numRuns: effort({ quick: 60, thorough: 500 }) };
const POLL = { question: 'Which way?', answers: ['Left', 'Right'] };
const FENCED = `\`\`\`${SMALL_MAZE}\`\`\``;
const UPLOAD = { url: 'attachment://maze.txt' };

const text = (content) => ({ type: TextDisplay, content });
const boxed = (...components) => ({
  type: Container,
  accent_color: null,
  spoiler: false,
  components,
});
const described = (media) => ({ media, description: null, spoiler: false });
const gallery = (media) => ({ type: MediaGallery, items: [described(media)] });
const beside = (media) => ({
  type: Section,
  components: [text('Today’s puzzle')],
  accessory: { type: Thumbnail, ...described(media) },
});
const buttons = (...ids) => ({
  type: ActionRow,
  components: ids.map((custom_id) => ({ type: Button, style: 1, label: 'Go', custom_id })),
});

/**
 * Each place in a message where a maze can be, as the arguments of `post`. A file is known by its
 * content, so a text stands for a picture here, and is quicker to read.
 */
function postsOfMaze(link: string) {
  const [files, linked] = [[attached(SMALL_MAZE)], { [link]: attached(SMALL_MAZE) }];
  const file = { type: File, file: UPLOAD, name: 'maze.txt', size: null, spoiler: false };
  return [
    [FENCED, [], {}],
    ['', files, {}],
    ['', [attached('My notes', 'notes.txt'), ...files], {}],
    [FENCED, [attached('My notes', 'notes.txt')], {}],
    ['', [], { embeds: [{ title: 'A maze', description: FENCED }] }],
    ['Try it', [], { embeds: [{ fields: [{ name: 'Level 1', value: FENCED }] }] }],
    ['', files, { embeds: [{ image: UPLOAD }], components: [buttons('help', 'daily', 'theirs')] }],
    ['', [], { embeds: [{ image: { url: link } }], linked }],
    [link, [], { embeds: [{ thumbnail: { url: link } }], linked }],
    ['', [], { components: [boxed(text('# A maze'), text(FENCED))] }],
    ['', files, { components: [boxed(file)] }],
    ['', files, { components: [gallery(UPLOAD)] }],
    ['', [], { components: [boxed(beside({ url: link }))], linked }],
  ];
}

/** The table, and a site of somebody else's, which the bot must never ask for anything. */
async function setTableAndSite() {
  const table = await setTable();
  const asked = [];
  const site = createServer((request, response) => {
    asked.push(request.url);
    response.end(SMALL_MAZE);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    site.close();
    expect(asked).toEqual([]);
  });
  async function solve(person: Person, message: Message): Promise<string> {
    table.skip(MINUTE);
    const sent = JSON.parse(JSON.stringify(messagePayload(message, person.user)));
    // The description lacks the kind of reference that a forward has.
    if (message.forwarded) delete sent.message_reference;
    expect(schemaProblems('MessageResponse', sent)).toEqual([]);
    return (await person.messageCommand('Solve this maze', message)).message.content;
  }
  return { table, solve, link: `http://127.0.0.1:${site.address().port}/maze.png` };
}

test('a poll has no maze in it', async () => {
  const { alice, bob } = await setTable();
  const poll = bob.post('', [], { poll: POLL });
  for (const name of ['Solve this maze', 'Play this maze']) {
    expect((await alice.messageCommand(name, poll)).message.content).toBe(notices.nothingInMessage);
  }
});

test('a maze is read wherever it is in a message, whatever else is there', async () => {
  const { table, solve, link } = await setTableAndSite();
  const { world, places } = table.discord;
  const thread = world.addThread('Puzzles', places.general.server);
  const posts = postsOfMaze(link);
  const around = fc.record({
    place: fc.constantFrom(...Object.values(places), thread, 'dm'),
    poll: fc.constantFrom(undefined, POLL),
    thread: fc.constantFrom(undefined, thread),
    forwards: fc.nat(2),
  });
  const property = fc.asyncProperty(around, async ({ place, forwards, ...more }) => {
    const person = table.bob.in(place);
    for (const [content, files, parts] of posts) {
      let message = person.post(content, files, { ...parts, ...more });
      for (let count = 0; count < forwards && !more.poll; count++)
        message = person.forward(message);
      expect(await solve(person, message)).toMatch(like(ENGLISH.solutions.found('BFS', 5, ANY)));
    }
  });
  await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 5 });
});

test.runIf(hasOpenApi)(
  'any message that Discord’s schema allows is answered, as a target or under a button',
  async () => {
    const { table, solve, link } = await setTableAndSite();
    const { alice, bob } = table;
    const property = fc.asyncProperty(anyValueOf('MessageResponse', link), async (verbatim) => {
      const message = bob.post('', [], { verbatim });
      expect(await solve(alice, message)).not.toBe(notices.fault);
      const { message: answer } = await alice.press(message, { customId: 'privacy' });
      expect(JSON.stringify(answer)).toContain(ENGLISH.privacy.title);
    });
    await fc.assert(property, { ...RUNS, endOnFailure: true });
  },
  600_000,
);

test('a picture in a forwarded embed is played', async () => {
  const { alice, bob } = await setTable();
  const maze = generateMaze({ seed: 'posted', rows: 4, cols: 5 });
  const file = { name: 'maze.png', data: drawPng(maze, { wall: 3, corridor: 17, margin: 10 }) };
  const post = bob.post('', [file], { embeds: [{ image: { url: 'attachment://maze.png' } }] });
  const { message: card } = await alice.messageCommand('Play this maze', alice.forward(post));
  expect(card.buttons.map(({ label }) => label)).toContain(ENGLISH.buttons.play);
});

test('a picture is fetched only from Discord’s copy of it', async () => {
  const { table, solve, link } = await setTableAndSite();
  const { bob } = table;
  const showing = (image) => bob.post('', [], { verbatim: { embeds: [{ type: 'rich', image }] } });
  expect(await solve(bob, showing({ url: link }))).toBe(notices.nothingInMessage);
  const elsewhere = showing({ url: link, proxy_url: link });
  expect(await solve(bob, elsewhere)).toBe(ENGLISH.attachments.foreignHost);
});

test('the bot’s own card is refused when forwarded', async () => {
  const { table, solve } = await setTableAndSite();
  const { alice, bob } = table;
  const { message: card } = await alice.command('maze');
  expect(await solve(bob, bob.forward(card))).toBe(notices.ownMessage);
});

test('a payload that discord.js cannot build is logged, and the bot goes on', async () => {
  const table = await setTable();
  const broken = table.bob.post('', [], { verbatim: { components: 'none' } });
  void table.bob.press(broken, { customId: 'privacy' }).catch(() => {});
  expect((await table.alice.command('help')).message.content).toBe(ENGLISH.help);
  expect(table.takeTrouble().logged).toMatchObject([{ err: { type: 'TypeError' } }]);
});
