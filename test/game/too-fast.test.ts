import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { followRecipe } from '../../src/game/recipe.js';
import { isTooFast } from '../../src/game/runs/too-fast.js';
import { walkArrow } from '../../src/game/runs/walks.js';
import { findPlan } from '../../src/maze/plan.js';
import { MODES, rulesOf } from '../../src/maze/puzzle.js';
import { IS_TOO_FAST } from '../../src/store/queries/records/results.js';
import { openStore } from '../support/databases.js';
import { effort } from '../support/effort.js';

/** On the shortest route, with arrows that run down corridors. */
function fewestPresses(game): number {
  const rules = rulesOf(game);
  const { from, steps } = findPlan(rules);
  let [presses, done] = [0, 0];
  for (; done < steps.length; presses++) {
    done += walkArrow(rules, steps[done - 1]?.state ?? from, steps[done].move, false).moves.length;
  }
  return presses;
}

const SEEDS = Array.from({ length: effort({ quick: 2, thorough: 10 }) }, (_, index) => `${index}`);

test.each(MODES)(
  'in %s, a glance and then eight faultless presses a second is not too fast',
  (mode) => {
    for (const level of effort({ quick: [1, 2], thorough: [1, 2, 3, 4, 5] })) {
      for (const seed of SEEDS) {
        const game = followRecipe({ mode, level, seed }, seed);
        const pressing = 125 * fewestPresses(game);
        const judge = (input, time) => isTooFast(game, { state: 'finished', input, time });
        expect([
          judge('live', 500 + pressing),
          judge('buttons', 1000 + pressing),
          judge('typing', 1000 + pressing),
        ]).toEqual([false, false, false]);
        expect([judge('live', 500), judge('typing', 900)]).toEqual([true, true]);
      }
    }
  },
);

test('the database draws the line at the same millisecond', async () => {
  const store = await openStore(':memory:');
  const times = Array.from({ length: 30 }, (_, tenths) => [100 * tenths - 1, 100 * tenths]).flat();
  for (const [index, mode] of MODES.entries()) {
    const [par, difficulty] = [10, 1 + (index % 5)];
    for (const input of ['live', 'buttons']) {
      const { rows } = await store.read((db) =>
        sql`select "time" from (
          select "value" as "time", ${input} as "input", ${mode} as "mode", ${par} as "par", ${difficulty} as "difficulty"
          from json_each(${JSON.stringify(times)})
        ) where ${IS_TOO_FAST}`.execute(db),
      );
      const game = { pieces: { mode }, par, difficulty };
      expect(rows.map(({ time }) => time)).toEqual(
        times.filter((time) => isTooFast(game, { state: 'finished', input, time })),
      );
    }
  }
});
