// What the end of a leg or of a rated puzzle does to its player's record.

import type { Game } from '../../game/game.js';
import { legIn, type RatingChange, ratingChangeIn } from '../../game/kinds/puzzler.js';
import { traitsOf } from '../../game/kinds/traits.js';
import { pullAfter } from '../../game/rating.js';
import { hasEnded, type Run } from '../../game/runs/run.js';
import type { Db } from '../../store/db.js';
import {
  addRatingChange,
  findPuzzler,
  pullsOf,
  savePull,
  updatePuzzler,
} from '../../store/queries/puzzlers.js';
import type { Locked } from '../target.js';

/** `locked` has the run as it was before. The game's lock lets only one change decide it. */
export async function keepPuzzleResult(
  tx: Db,
  locked: Locked,
  run: Run,
  at: number,
): Promise<void> {
  const { game } = locked;
  if (!traitsOf(game).followsPlayer) return;
  const puzzler = await findPuzzler(tx, run.playerId);
  // A puzzle that began in the very moment of a deletion can outlive its record.
  if (puzzler?.series !== game.series) return;

  const leg = legIn(game);
  if (leg && hasEnded(run)) {
    const legs = {
      ...puzzler.legs,
      [leg]: run.state === 'finished' ? 'solved' : 'passed',
    } as const;
    await updatePuzzler(tx, run.playerId, { legs });
  }
  const change = ratingChangeIn(game, run);
  if (change && !ratingChangeIn(game, locked.run)) await keepRating(tx, game, run, change, at);
}

async function keepRating(
  tx: Db,
  { number }: Game,
  { playerId }: Run,
  { outcome, before, after, rung }: RatingChange,
  at: number,
): Promise<void> {
  const ratings = { before: before.rating, after: after.rating };
  const [pulls] = await Promise.all([
    pullsOf(tx, playerId),
    updatePuzzler(tx, playerId, after),
    addRatingChange(tx, { playerId, number, at, outcome, ...ratings }),
  ]);
  const earlier = pulls.find(({ mode, level }) => mode === rung.mode && level === rung.level);
  const pull = pullAfter(earlier ?? null, rung, before, outcome);
  if (pull.results > 0) await savePull(tx, playerId, pull);
}
