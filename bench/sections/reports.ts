// Whether leaderboards and statistics over a long history hold up presses.

import type { Message } from '../../src/playground/stand-in.js';
import { figure, greatest, median, ms } from '../figures.js';
import { RUNS_IN_BUSY_SERVER } from '../rig/history.js';
import type { Lab } from '../rig/lab.js';
import { pressAndTrace, pressSteadily, warmUp } from '../rig/load.js';
import { answerTo } from '../rig/player.js';
import type { Row } from '../table.js';

const QUIET = { perSecond: 100, seconds: 5 };
const BUSY = { perSecond: 100, seconds: 12 };
const LONGEST_DELAY_MS = 50;

/** All time is the default period, and the costliest. */
const QUESTIONS = [
  { name: 'wins', command: 'leaderboard', options: { board: 'wins' } },
  { name: 'daily', command: 'leaderboard', options: { board: 'daily' } },
  { name: 'fastest', command: 'leaderboard', options: { board: 'fastest' } },
  { name: 'stats', command: 'stats', options: {} },
] as const;

function namesPlayer({ content, embeds }: Message): boolean {
  return /Player \d+/.test(content + JSON.stringify(embeds));
}

export async function reports(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot(await lab.history());
  const answerTimes = QUESTIONS.map((): number[] => []);
  let asked = 0;

  /** Each time by someone else, so that nobody's allowance runs out. */
  async function askEach(): Promise<void> {
    for (const [index, { command, options }] of QUESTIONS.entries()) {
      const person = rig.people[asked++ % rig.people.length];
      const askedAt = performance.now();
      const outcome = await person.command(command, options);
      // An answer that was slow enough to be deferred comes as a follow-up.
      await rig.discord.until(() => [answerTo(outcome), ...outcome.followUps].some(namesPlayer));
      answerTimes[index].push(performance.now() - askedAt);
    }
  }

  await warmUp(rig);
  const quiet = await pressSteadily(rig, QUIET);
  const { waits: busy, trace } = await pressAndTrace(rig, BUSY, [askEach]);
  const delay = greatest(busy) - median(quiet);
  const answers = QUESTIONS.map(({ name }, index) => `${name} ${ms(median(answerTimes[index]))}`);
  return [
    {
      work: 'Presses while leaderboards and stats are asked without pause',
      measured: `the slowest took ${ms(delay)} more than usual (${ms(greatest(quiet) - median(quiet))} with nobody asking); ${trace}`,
      target: { wording: `at most ${ms(LONGEST_DELAY_MS)}`, isMet: delay <= LONGEST_DELAY_MS },
    },
    {
      work: `Those answers, in a server with ${figure(RUNS_IN_BUSY_SERVER)} of a million runs`,
      measured: answers.join(', '),
    },
  ];
}
