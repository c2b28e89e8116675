// Carrying a void or an exclusion through to places, cards and titles.

import { setImmediate as takeBreak } from 'node:timers/promises';
import { type Game, gameId } from '../../game/game.js';
import { dailySeries } from '../../game/kinds/daily.js';
import { isMatchRound } from '../../game/kinds/race.js';
import { traitsOf } from '../../game/kinds/traits.js';
import { restrike, type Strikes } from '../../game/moderation.js';
import type { Run } from '../../game/runs/run.js';
import { SECOND } from '../../game/time/time.js';
import type { Db } from '../../store/db.js';
import { findGame, findRun, lockGame, updateGame } from '../../store/queries/locked-game.js';
import { noteApplied, pendingModerations } from '../../store/queries/records/moderation.js';
import {
  gamesOutOfLine,
  hasExclusion,
  type Member,
  numbersFinished,
  runsHoldingPlaces,
  saveRestriking,
} from '../../store/queries/records/striking.js';
import type { Store } from '../../store/store.js';
import { refreshCard } from '../lifecycle.js';
import { reviseTitles } from '../records/titles.js';

/** An exclusion edits only the player's latest cards, and slowly, since a channel's edits are rationed. */
const CARDS_EDITED = { most: 50, gap: 2 * SECOND };

/** The game must be locked. */
export async function strike(tx: Db, game: Game, run: Run, strikes: Strikes): Promise<void> {
  const holders =
    run.place === null && run.heldPlace === null ? [] : await runsHoldingPlaces(tx, game.id);
  const others = holders.filter(({ playerId }) => playerId !== run.playerId);
  const change = restrike(game, run, strikes, others);
  await saveRestriking(tx, change);
  await updateGame(tx, change.game);
}

/** A result is also on the next day's morning post, and in the table of each later round of a match. */
export async function refreshCardsShowing(tx: Db, game: Game, at: number): Promise<void> {
  const last = isMatchRound(game) ? game.rules.rounds : game.number + 1;
  for (let number = game.number; number <= last; number++) {
    const showing = await findGame(tx, gameId(game.series, number));
    if (showing) await refreshCard(tx, showing, at, 0);
  }
}

/**
 * Brings earlier games and titles into line with exclusions that were made or lifted. A game is one
 * short transaction, and any process can take over at any point, so the work may be dropped on `signal`.
 */
export async function applyExclusions(
  store: Store,
  now: () => number,
  signal: AbortSignal,
): Promise<void> {
  for (const entry of await store.read(pendingModerations)) {
    const { scopeId, playerId } = entry;
    // A player who has deleted their data has no runs left.
    if (playerId !== null) await alignGames(store, { scopeId, playerId }, now, signal);
    if (signal.aborted) return;
    await store.transaction(async (tx) => {
      const days =
        playerId === null ? [] : await numbersFinished(tx, dailySeries(scopeId), playerId);
      await reviseTitles(tx, scopeId, days, now());
      await noteApplied(tx, entry);
    });
  }
}

async function alignGames(
  store: Store,
  member: Member,
  now: () => number,
  signal: AbortSignal,
): Promise<void> {
  let cards = 0;
  for (const { id, kind } of await store.report((db) => gamesOutOfLine(db, member))) {
    if (signal.aborted) return;
    const isEdited = traitsOf({ kind }).card !== 'none' && cards < CARDS_EDITED.most;
    const editAt = isEdited ? now() + cards++ * CARDS_EDITED.gap : null;
    await store.transaction(async (tx) => {
      const game = await lockGame(tx, id);
      const run = await findRun(tx, id, member.playerId);
      if (!game || !run) return;
      await strike(tx, game, run, { isExcluded: await hasExclusion(tx, member) });
      if (editAt !== null) await refreshCardsShowing(tx, game, editAt);
    });
    await takeBreak();
  }
}
