// Makes every picture in docs/images by playing the real bot against the stand-in.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLog } from '../src/game/runs/log.js';
import { DAY, MINUTE, SECOND } from '../src/game/time/time.js';
import { JOURNEY } from '../src/journey/journey.js';
import { type Direction, neighbour, openDirections } from '../src/maze/maze.js';
import { type Random, seededRandom } from '../src/maze/random.js';
import type { Message, Person } from '../src/playground/stand-in.js';
import { gridlessMaze } from '../test/files/gridless/pictures.js';
import { buildRig, type Rig } from '../test/support/rig.js';
import { ARROWS } from '../test/support/routes.js';
import { filmLivePage } from './film-live-page.js';

const FOLDER = new URL('../docs/images/', import.meta.url);

interface Racer {
  readonly person: Person;
  /** The chance, in percent, of trying a wrong way that they have not yet tried. */
  readonly slips: number;
  board: Message;
  nextPressAt: number;
}

function save(name: string, message: Message | undefined): void {
  const file = message?.attachments[0];
  if (!file) throw new Error(`No picture came for ${name}: ${message?.content}`);
  writeFileSync(new URL(name, FOLDER), file.data);
  console.log(`${name}: ${Math.round(file.data.length / 1000)} kB`);
}

async function answer(outcome: Promise<{ message?: Message }>): Promise<Message> {
  const { message } = await outcome;
  if (!message) throw new Error('The bot did not answer with a message.');
  return message;
}

async function chooseWay(rig: Rig, racer: Racer, random: Random): Promise<Direction> {
  const { board, person, slips } = racer;
  const [right] = await rig.wayOut(board, person);
  const game = await rig.gameOf(board);
  const { maze } = game;
  const { state, walked } = readLog(game, (await rig.runOf(board, person)).log);
  const untried = openDirections(maze, state).find(
    (way) => way !== right && !walked[neighbour(maze, state, way)],
  );
  return untried && random(100) < slips ? untried : right;
}

/** Everyone presses Play and then arrows, at a human pace, until all are out. */
async function playOut(rig: Rig, cards: Message[], people: Person[]): Promise<Racer[]> {
  const random = seededRandom('pictures');
  const racers: Racer[] = [];
  for (const [index, person] of people.entries()) {
    const board = await answer(person.press(cards[index], 'Play'));
    racers.push({
      person,
      board,
      slips: 20 + 15 * index,
      nextPressAt: rig.now() + 1500 + random(900),
    });
  }
  for (let running = racers; running.length > 0; ) {
    const [racer] = running.toSorted((a, b) => a.nextPressAt - b.nextPressAt);
    await rig.pass(racer.nextPressAt - rig.now());
    const way = await chooseWay(rig, racer, random);
    racer.board = await answer(racer.person.press(racer.board, ARROWS[way]));
    racer.nextPressAt += 900 + random(700);
    running = running.filter(({ board }) => !board.content.includes('You got out'));
  }
  return racers;
}

async function race(rig: Rig, people: Person[]): Promise<void> {
  const [host, ...guests] = people;
  const card = await answer(host.command('race', { level: 3 }));
  for (const guest of guests) await guest.press(card, 'Join');
  await host.press(card, 'Start');
  await rig.pass(5 * SECOND);
  const racers = await playOut(
    rig,
    people.map(() => rig.current(card)),
    people,
  );
  await rig.pass(5 * SECOND);
  save('replay.gif', rig.posts().at(-1));
  const { person, board } = racers[racers.length - 1];
  save('review.png', await answer(person.press(board, 'Review')));
}

async function boards(rig: Rig, player: Person): Promise<void> {
  for (const fog of [false, true]) {
    const board = await answer(
      player.command('maze', { level: 3, seed: 'monday', private: true, fog }),
    );
    save(fog ? 'fog.png' : 'board.png', await rig.pressOn(board, player, 4));
  }
  await player.command('maze', { level: 3, seed: 'monday', loops: 30, private: true });
  save('solvers.gif', await answer(player.command('solve', { solver: 'compare' })));
  save('word.png', await answer(player.command('maze', { word: 'ADA', seed: 'monday' })));
}

async function traced(rig: Rig, player: Person): Promise<void> {
  const file = { name: 'round.png', data: gridlessMaze('round', 'manual').file };
  await player.command('solve', { file });
  const isTrace = ({ content }: Message): boolean => content.includes(file.name);
  save('traced.png', await rig.discord.until(() => player.messages().find(isTrace)));
}

async function modes(rig: Rig, player: Person): Promise<void> {
  for (const [mode, level, presses] of [
    ['ice', 2, 6],
    ['keys', 2, 6],
    ['twins', 4, 3],
    ['crates', 3, 2],
    ['minotaur', 2, 3],
  ] as const) {
    const board = await answer(
      player.command('maze', { mode, level, seed: 'monday', private: true }),
    );
    save(`${mode}.png`, await rig.pressOn(board, player, presses));
  }
  save('plan.gif', await answer(player.command('solve', { animate: true })));
}

/** Three weeks of dailies, with a day off now and then, and then the journey and some rated puzzles. */
async function record(rig: Rig, player: Person): Promise<void> {
  await rig.alice.command('settings', { daily: 'mixed' });
  for (let day = 1; day <= 21; day++) {
    await rig.pass(DAY);
    if (day % 8 === 0) continue;
    const board = await answer(player.press(await answer(player.command('daily')), 'Play'));
    await rig.pass((20 + ((day * 7) % 30)) * SECOND);
    const [first] = await rig.wayOut(board, player);
    // Every third day has a false start.
    if (day % 3 === 0) await rig.pressSlowly(board, player, ARROWS[first], '↩️');
    await rig.typeToExit(board, player);
  }
  for (let puzzle = 1; puzzle <= JOURNEY.length + 24; puzzle++) {
    // A rated puzzle is made ahead, and a skip of the clock meanwhile would be charged to the player as work.
    if (puzzle < JOURNEY.length) rig.skip(MINUTE);
    const board = await answer(player.command('puzzle'));
    // Every sixth rated puzzle is lost.
    if (puzzle > JOURNEY.length && puzzle % 6 === 3) await player.command('hint');
    await rig.typeToExit(board, player);
  }
  save('stats.png', await answer(player.command('stats')));
  save(
    'podium.png',
    rig.posts().find(({ attachments }) => attachments[0]?.name === 'podium.png'),
  );
}

async function morning(rig: Rig, people: Person[]): Promise<void> {
  await rig.alice.command('settings', { channel: rig.alice.place, daily: 'classic' });
  const invitations: Message[] = [];
  for (const person of people) invitations.push(await answer(person.command('daily')));
  await playOut(rig, invitations, people);
  await rig.pass(DAY);
  save('heat-map.png', rig.posts().at(-1));
}

/** Eight weeks of dailies in another server, which a member or two joins on most days. */
async function activity(rig: Rig): Promise<void> {
  const random = seededRandom('activity');
  const members: Person[] = [];
  for (let day = 0; day < 56; day++) {
    await rig.pass(DAY);
    const joining = Array.from({ length: day === 0 ? 5 : random(3) }, () =>
      rig.discord.addUser('Member'),
    );
    members.push(...joining.map((person) => person.in(rig.discord.places.elsewhere)));
    for (const member of members.filter(
      (_, index) => index >= members.length - 5 || random(5) === 0,
    )) {
      const board = await answer(member.press(await answer(member.command('daily')), 'Play'));
      await (random(5) === 0 ? rig.pressOn(board, member, 1) : rig.typeToExit(board, member));
    }
  }
  save('activity.png', await answer(members[0].command('stats', { server: true })));
}

const scratch = mkdtempSync(join(tmpdir(), 'mazebot-'));
const rig = await buildRig(join(scratch, 'pictures.db'), '2027-03-03T09:00:00Z', { live: true });
try {
  mkdirSync(FOLDER, { recursive: true });
  await rig.start();
  const people = ['Red Fox', 'Barn Owl', 'Hedgehog', 'Mole'].map((name) =>
    rig.discord.addUser(name),
  );
  await race(rig, people);
  await boards(rig, people[0]);
  await traced(rig, people[1]);
  await modes(rig, people[0]);
  await morning(rig, people);
  await record(rig, people[0]);
  writeFileSync(new URL('live.gif', FOLDER), await filmLivePage(rig, people[0]));
  await activity(rig);
} finally {
  await rig.close();
  rmSync(scratch, { recursive: true });
}
