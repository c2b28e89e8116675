import { expect, test } from 'vitest';
import { MODES } from '../../src/maze/puzzle.js';
import { ENGINES, emptyDatabase } from '../support/databases.js';
import { effort } from '../support/effort.js';
import { IN_MEMORY, type Report, simulate } from './simulation.js';

const HISTORIES = effort({ quick: 50, thorough: 200 });
const HISTORIES_ON_DISK = effort({ quick: 1, thorough: 15 });

/** MAZEBOT_SEED replays the one history that a failure names. */
function seeds(count: number): string[] {
  const chosen = process.env.MAZEBOT_SEED;
  return chosen ? [chosen] : Array.from({ length: count }, (_, seed) => String(seed));
}

async function check(seed: string, url: string): Promise<Report> {
  const replay = `Replay this history with MAZEBOT_SEED=${seed}`;
  const report = await simulate(seed, url).catch((cause) => {
    throw new Error(replay, { cause });
  });
  expect(report.problems, replay).toEqual([]);
  return report;
}

test(`in ${HISTORIES} stormy histories every move counts once and every game ends`, async () => {
  const seen = new Set<string>();
  for (const seed of seeds(HISTORIES)) {
    const { games, runs } = (await check(seed, IN_MEMORY)).contents;
    for (const game of games) {
      seen.add(game.ending).add(game.placesGiven > 1 && `contested ${game.kind}`);
      seen.add(game.number > 1 && `later ${game.kind}`);
      seen.add(game.finishers > 0 && `solved ${game.mode}`).add(game.movers > 0 && game.kind);
    }
    for (const run of runs) seen.add(run.state);
  }

  // The histories prove little unless they reach every part of the rules.
  if (process.env.MAZEBOT_SEED) return;
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...['complete', 'timeUp', 'idle', 'revealed', 'abandoned', 'gaveUp', 'left'],
      ...['contested open', 'contested race', 'contested daily', 'later race', 'later daily'],
      ...['contested challenge', 'coop', ...MODES.map((mode) => `solved ${mode}`)],
    ]),
  );
});

test('a seed always gives the same history', async () => {
  expect(await simulate('again', IN_MEMORY)).toEqual(await simulate('again', IN_MEMORY));
});

test.each(ENGINES)(
  'the promises also hold on %s, which each restart closes and opens',
  async (engine) => {
    for (const seed of seeds(HISTORIES_ON_DISK)) await check(seed, await emptyDatabase(engine));
  },
);
