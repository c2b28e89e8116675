// Teams that race through one maze after another, whatever happens to the bot, and keep a record.

import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../../commands/index.js';
import { connectBot } from '../../src/discord/bot.js';
import { MINUTE, SECOND } from '../../src/game/time/time.js';
import { generateMaze } from '../../src/maze/generate.js';
import type { Random } from '../../src/maze/random.js';
import { createLog } from '../../src/ops/log.js';
import {
  type Message,
  type Person,
  type Prepared,
  type StandIn,
  timeOf,
} from '../../src/playground/stand-in.js';
import type { Store } from '../../src/store/store.js';
import { ENGLISH } from '../../src/text/catalogue.js';
import { ARROWS, shortestWay } from '../support/routes.js';
import { gameIdOf } from '../support/table.js';
import { playOn } from '../support/use-cases.js';
import { FINISHED } from '../support/wording.js';
import type { Announcement, Attempt, History } from './history.js';

const TEAMS = 2;
const TEAM_SIZE = 4;
const { fault, databaseAway, busy } = ENGLISH.notices;
const APOLOGIES: readonly string[] = [fault, databaseAway, busy];

/** Gets an interaction to the bot. Resolves to its answer, if one came. */
export type Deliver = (interaction: Prepared) => Promise<Message | undefined>;

export class Crowd implements History {
  readonly attempts: Attempt[] = [];
  readonly announcements: Announcement[] = [];
  readonly #cards: Message[] = [];
  /** By name. */
  readonly #ids = new Map<string, string>();
  #isLeaving = false;
  #playing: Promise<unknown>;

  constructor(
    private readonly discord: StandIn,
    private readonly random: Random,
    private readonly deliver: Deliver,
  ) {}

  get acknowledged(): number {
    return this.attempts.filter((attempt) => attempt.isAcknowledged).length;
  }

  arrive(): void {
    const { discord } = this;
    const teams = Array.from({ length: TEAMS }, (_, team) => {
      const place = discord.world.addChannel(`team-${team}`, discord.places.general.server);
      return Array.from({ length: TEAM_SIZE }, (_, n) =>
        discord.addUser(`Player ${team} ${n}`).in(place),
      );
    });
    for (const { name, id } of teams.flat()) this.#ids.set(name, id);
    this.#playing = Promise.all(teams.map((team) => this.#playOn(team)));
  }

  /** Each team finishes the maze that it is in. */
  async leave(): Promise<void> {
    this.#isLeaving = true;
    await this.#playing;
  }

  /** Call it whenever a message changes, so that no winner is shown unnoticed. */
  readCards(): void {
    for (const card of this.#cards) {
      const [, name] = this.discord.message(card.id).content.match(/🏆 (Player \d \d)/) ?? [];
      const winnerId = this.#ids.get(name);
      const gameId = gameIdOf(card);
      const isKnown = this.announcements.some(
        (known) => known.gameId === gameId && known.winnerId === winnerId,
      );
      if (winnerId && !isKnown) this.announcements.push({ gameId, winnerId });
    }
  }

  async #playOn(team: Person[]): Promise<void> {
    for (let game = 0; !this.#isLeaving; game++) {
      const options = { level: 1, seed: `${team[0].id} ${game}` };
      const card = await this.#ask(team[game % TEAM_SIZE].prepare.command('maze', options));
      if (!card || card.ephemeral) continue;
      this.#cards.push(card);
      const way = shortestWay(generateMaze(options));
      await Promise.all(team.map((person) => this.#walk(person, card, way)));
    }
  }

  async #walk(person: Person, card: Message, way: string[]): Promise<void> {
    let board: Message | undefined;
    for (let turn = 0; !FINISHED.test(board?.content ?? ''); turn++) {
      // The pause also gives each of a player's moves a timestamp of its own.
      await sleep(2 + this.random(10));
      const [, steps] = board?.content.match(/(\d+) steps?/) ?? [];
      // A second Play so soon would be ignored, as half of a double tap.
      if (!steps && turn > 0) await sleep(SECOND);
      board = steps
        ? await this.#move(person, card, board, way[Number(steps)])
        : await this.#ask(person.prepare.press(card, 'Play'));
    }
  }

  async #move(person: Person, card: Message, board: Message, direction: string) {
    const interaction =
      this.random(2) === 0
        ? person.prepare.press(board, ARROWS[direction])
        : person.prepare.command('move', { path: direction });
    const answer = await this.#ask(interaction);
    const gameId = gameIdOf(card);
    const time = timeOf(interaction.id) - timeOf(gameId.split('-')[0]);
    this.attempts.push({ gameId, playerId: person.id, time, isAcknowledged: !!answer });
    return answer;
  }

  async #ask(interaction: Prepared): Promise<Message | undefined> {
    const answer = await this.deliver(interaction);
    return APOLOGIES.includes(answer?.content) ? undefined : answer;
  }
}

/** Runs the bot's scheduler a minute ahead, past every settling time and dead sender's lease. */
export async function catchUp(discord: StandIn, store: Store): Promise<void> {
  let time = Date.now() + MINUTE;
  const bot = await connectBot({
    connection: { token: discord.token, apiUrl: discord.apiUrl },
    commands: COMMANDS,
    play: playOn(store),
    now: () => time,
    log: createLog('silent', []),
  });
  for (let round = 0; round < 20; round++, time += 5000) await bot.scheduler.runOnce();
  await bot.stop();
}
