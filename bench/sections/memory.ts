// Whether memory grows with open games or with presses.

import { figure, MB, median } from '../figures.js';
import { checkStored } from '../rig/games.js';
import type { Lab } from '../rig/lab.js';
import { pressFlatOut, startSolos } from '../rig/load.js';
import type { Row } from '../table.js';

const GAMES = 10_000;
const PASSES = 10;
const MOST_BYTES = 300e6;
/** Resident memory wanders by a few per cent as the collector works. */
const MOST_GROWTH = 0.05;

export async function memory(lab: Lab): Promise<Row[]> {
  const rig = await lab.mazebot();
  const players = await startSolos(rig, GAMES);
  const resident: number[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    await pressFlatOut(players, 1);
    resident.push((await rig.bot.usage()).residentBytes);
  }
  const { peakResidentBytes: peak } = await rig.bot.usage();
  await checkStored(rig, players);

  const early = median(resident.slice(0, PASSES / 2));
  const late = median(resident.slice(PASSES / 2));
  return [
    {
      work: `Memory with ${figure(GAMES)} open games, over ${figure(GAMES * PASSES)} presses`,
      measured: `${MB(early)} in the first half, ${MB(late)} in the second, ${MB(peak)} at the peak`,
      target: {
        wording: `level (${MOST_GROWTH * 100}% more at most), and under ${MB(MOST_BYTES)}`,
        isMet: late <= early * (1 + MOST_GROWTH) && peak < MOST_BYTES,
      },
    },
  ];
}
