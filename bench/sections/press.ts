// The CPU that a press costs: the yardsticks and mazebot, in turns.

import { statSync } from 'node:fs';
import { MAX_RACERS } from '../../src/game/kinds/race.js';
import { figure, greatest, kB, MB, median, ms, span } from '../figures.js';
import { checkStored, startOnYardstick, startRace } from '../rig/games.js';
import type { Lab, MazebotRig, Rig } from '../rig/lab.js';
import {
  AT_ONCE,
  crowd,
  inParallel,
  PRESSES_A_RUN,
  pressFlatOut,
  startSolos,
} from '../rig/load.js';
import type { Player } from '../rig/player.js';
import type { Row } from '../table.js';

export const WARM_UP_ROUNDS = 4;
export const ROUNDS = 5;
/** As many as a race has, so that a round is the same work in a race and out of one. */
export const RUNS_A_ROUND = MAX_RACERS;
/** The textbook's time goes in native code, which needs no warming and varies little. */
const TEXTBOOK_PRESSES_A_RUN = 3;

const TARGETS = { timesTextbook: 1 / 15, timesCeiling: 2, timesSolo: 1.3, pngBytes: 15_000 };

interface Round {
  readonly cpuMs: number;
  readonly perSecond: number;
  readonly largestPng: number;
}

/** Plays its next round, and keeps what it measured. */
export class Contender {
  readonly #rounds: Round[] = [];

  constructor(
    readonly rig: Rig | MazebotRig,
    private readonly startGames: (round: number) => Player[] | Promise<Player[]>,
    private readonly pressesARun = PRESSES_A_RUN,
  ) {}

  async playRound(): Promise<void> {
    const { rig } = this;
    const players = await this.startGames(this.#rounds.length);
    const before = await rig.bot.usage();
    const startedAt = performance.now();
    const sizes = await pressFlatOut(players, this.pressesARun);
    const seconds = (performance.now() - startedAt) / 1000;
    const after = await rig.bot.usage();
    if ('store' in rig) await checkStored(rig, players);
    this.#rounds.push({
      cpuMs: (after.cpuMs - before.cpuMs) / sizes.length,
      perSecond: sizes.length / seconds,
      largestPng: greatest(sizes),
    });
  }

  samples(of: keyof Round): number[] {
    return this.#rounds.slice(WARM_UP_ROUNDS).map((round) => round[of]);
  }

  /** The median, over the rounds, of its CPU divided by the other's in the same round. */
  times(other: Contender): number {
    const theirs = other.samples('cpuMs');
    return median(this.samples('cpuMs').map((ours, round) => ours / theirs[round]));
  }

  get summary(): string {
    const cpu = this.samples('cpuMs');
    const rate = figure(median(this.samples('perSecond')));
    return `${ms(median(cpu))} of CPU (${span(cpu)}), ${rate} a second`;
  }
}

export async function press(lab: Lab): Promise<Row[]> {
  const history = await lab.history();
  const postgresUrl = process.env.MAZEBOT_TEST_POSTGRES;
  const textbook = onYardstick(await lab.yardstick('textbook'), AT_ONCE, TEXTBOOK_PRESSES_A_RUN);
  const ceiling = onYardstick(await lab.yardstick('ceiling'), RUNS_A_ROUND, PRESSES_A_RUN);
  const solo = inSoloGames(await lab.mazebot());
  const million = inSoloGames(await lab.mazebot(history));
  const postgres = postgresUrl
    ? inSoloGames(await lab.mazebot(await lab.postgres(postgresUrl)))
    : null;
  const race = await inRaces(await lab.mazebot());

  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const each of [textbook, ceiling, solo, race, million, postgres]) await each?.playRound();
  }

  const largestPng = greatest(solo.samples('largestPng'));
  const startUps = [solo, million].map(({ rig }) => `${figure(rig.startUpMs / 1000)} s`);
  return [
    { work: 'Textbook: a new canvas and PNG for each press', measured: textbook.summary },
    { work: 'Ceiling: one PNG sent again and again', measured: ceiling.summary },
    { work: 'A level 3 press, on SQLite', measured: solo.summary },
    ratioRow('That press against the textbook', solo.times(textbook), TARGETS.timesTextbook),
    ratioRow('That press against the ceiling', solo.times(ceiling), TARGETS.timesCeiling),
    {
      work: 'Its PNG',
      measured: `${kB(largestPng)} at most`,
      target: { wording: `at most ${kB(TARGETS.pngBytes)}`, isMet: largestPng <= TARGETS.pngBytes },
    },
    ratioRow(
      `A press in a ${MAX_RACERS}-player race, against solo`,
      race.times(solo),
      TARGETS.timesSolo,
    ),
    ratioRow(
      'A press with a million stored runs, against none',
      million.times(solo),
      TARGETS.timesSolo,
    ),
    ...(postgres ? [{ work: 'A press on PostgreSQL, bot only', measured: postgres.summary }] : []),
    {
      work: `Start-up: empty, and with a million runs (${MB(statSync(history).size)})`,
      measured: startUps.join(' and '),
    },
  ];
}

function onYardstick(rig: Rig, runs: number, pressesARun: number): Contender {
  const start = (): Promise<Player[]> => inParallel(crowd(rig.people, runs), startOnYardstick);
  return new Contender(rig, start, pressesARun);
}

function inSoloGames(rig: MazebotRig): Contender {
  return new Contender(rig, () => startSolos(rig, RUNS_A_ROUND));
}

/** A race for each round. They start together so as to share one countdown. */
async function inRaces(rig: MazebotRig): Promise<Contender> {
  const racers = crowd(rig.people, MAX_RACERS);
  const races = await Promise.all(
    Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => startRace(rig, racers)),
  );
  return new Contender(rig, (round) => races[round]);
}

export function ratioRow(work: string, ratio: number, most: number): Row {
  const target = { wording: `at most ${figure(most)} times`, isMet: ratio <= most };
  return { work, measured: `${figure(ratio)} times the CPU`, target };
}
