// A full race on a PostgreSQL in another building.

import { MAX_RACERS } from '../../src/game/kinds/race.js';
import { greatest, median, ms } from '../figures.js';
import { besideBystander } from '../rig/bystander.js';
import { checkStored, startRace } from '../rig/games.js';
import type { Lab } from '../rig/lab.js';
import { crowd } from '../rig/load.js';
import type { Player } from '../rig/player.js';
import { type Row, skipped } from '../table.js';

const ROUND_TRIP_MS = 10;
const PRESSES_A_RACER = 6;
const LONGEST_WAIT_MS = 1000;

/** A refusal fails the section, since each racer must get a board, and each press the next. */
export async function distance(lab: Lab): Promise<Row[]> {
  const where = `PostgreSQL ${ms(ROUND_TRIP_MS)} away`;
  const server = process.env.MAZEBOT_TEST_POSTGRES;
  if (!server) return [skipped(where, 'MAZEBOT_TEST_POSTGRES is not set')];
  const rig = await lab.mazebot(await lab.postgres(server, ROUND_TRIP_MS));

  const joins: number[] = [];
  const presses: number[] = [];
  async function pressOn(racer: Player): Promise<void> {
    for (let count = 0; count < PRESSES_A_RACER; count++) {
      const pressedAt = performance.now();
      await racer.press();
      presses.push(performance.now() - pressedAt);
    }
  }
  const { slowestMs } = await besideBystander(rig, async () => {
    const racers = await startRace(rig, crowd(rig.people, MAX_RACERS), (wait) => joins.push(wait));
    await Promise.all(racers.map(pressOn));
    await checkStored(rig, racers);
  });

  const row = (work: string, waits: readonly number[]): Row => ({
    work: `${where}: ${waits.length} ${work}`,
    measured: `none refused; half within ${ms(median(waits))}, all within ${ms(greatest(waits))}`,
    target: {
      wording: `none refused, all within ${ms(LONGEST_WAIT_MS)}`,
      isMet: greatest(waits) < LONGEST_WAIT_MS,
    },
  });
  return [
    row('Joins at once', joins),
    row(`presses by ${MAX_RACERS} racers at once`, presses),
    { work: 'A bystander in that server', measured: `all presses within ${ms(slowestMs)}` },
  ];
}
