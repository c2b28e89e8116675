// Whether presses are answered while the worker thread is never idle.

import assert from 'node:assert/strict';
import { TOP_LEVEL } from '../../src/maze/levels.js';
import { RESPONSE_DEADLINE_MS } from '../../src/playground/stand-in/limits.js';
import type { Person } from '../../src/playground/stand-in.js';
import { greatest, ms, percentile } from '../figures.js';
import type { Lab } from '../rig/lab.js';
import { pressAndTrace, warmUp } from '../rig/load.js';
import { answerTo } from '../rig/player.js';
import type { Row } from '../table.js';

const PACE = { perSecond: 200, seconds: 15 };
/** Each asks again as soon as they are answered, so there is always one waiting in the queue. */
const WATCHERS = 6;
const PROMPT_MS = 100;

export async function animations(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot();
  let made = 0;

  async function watchSolver(person: Person): Promise<void> {
    const answer = answerTo(await person.command('solve', { solver: 'backtrack', animate: true }));
    assert.equal(answer.attachments[0]?.contentType, 'image/gif', answer.content);
    made++;
  }

  await warmUp(rig);
  const watchers = Array.from({ length: WATCHERS }, () => rig.discord.addUser('Watcher'));
  for (const watcher of watchers)
    await watcher.command('maze', { level: TOP_LEVEL, private: true });
  const chores = watchers.map((watcher) => () => watchSolver(watcher));
  const { waits, trace } = await pressAndTrace(rig, PACE, chores);
  const [nearlyAll, slowest] = [percentile(waits, 0.99), greatest(waits)];
  return [
    {
      work: `${PACE.perSecond} presses a second while level ${TOP_LEVEL} animations are made`,
      measured: `99% within ${ms(nearlyAll)}, all within ${ms(slowest)}; ${made} GIFs in ${PACE.seconds} s; ${trace}`,
      target: {
        wording: `99% within ${ms(PROMPT_MS)}, all within ${ms(RESPONSE_DEADLINE_MS)}`,
        isMet: nearlyAll <= PROMPT_MS && slowest <= RESPONSE_DEADLINE_MS,
      },
    },
  ];
}
