// A challenge that names an opponent is also a duel. Its host is told how that ended, once: when
// both runs are over, or else when the challenge closes.

import type { Game } from '../../game/game.js';
import { isAuthor } from '../../game/kinds/challenge.js';
import { hasEnded, isStruck, type Run } from '../../game/runs/run.js';
import { type GameView, viewOf } from '../../game/seeing/view.js';
import { inOrder, type Standing, standingOf } from '../../game/standings.js';
import type { Db } from '../../store/db.js';
import { runsOf } from '../../store/queries/locked-game.js';
import { enqueue } from '../../store/queries/outbox.js';
import { underLatestNames } from '../names.js';

export interface Duel {
  readonly game: GameView;
  readonly challengerId: string;
  /** The better first. An opponent who never played, or deleted their data, is not in it. */
  readonly standings: readonly Standing[];
}

function isDuellist(game: Game, run: Run): boolean {
  const isChallenger = run.playerId === game.hostId && !isAuthor(game, run);
  return game.kind === 'challenge' && (run.isOpponent || isChallenger);
}

async function duellistsOf(db: Db, game: Game): Promise<Run[]> {
  return (await runsOf(db, game.id)).filter((run) => isDuellist(game, run));
}

function isDecided(duellists: readonly Run[]): boolean {
  return duellists.length === 2 && duellists.every(hasEnded);
}

/** For a run whose state has just changed. */
export async function tellDecidedDuel(tx: Db, game: Game, run: Run, now: number): Promise<void> {
  if (!hasEnded(run) || !isDuellist(game, run)) return;
  if (isDecided(await duellistsOf(tx, game))) await enqueue(tx, game.id, 'duel', now);
}

/** Call this as a game closes, before the run of an opponent who never came is deleted. A stopped duel has no outcome. */
export async function tellUndecidedDuel(tx: Db, game: Game, now: number): Promise<void> {
  if (game.kind !== 'challenge' || game.ending === 'stopped') return;
  const duellists = await duellistsOf(tx, game);
  if (duellists.length === 2 && !isDecided(duellists)) await enqueue(tx, game.id, 'duel', now);
}

/** Null if a struck run, or data that was deleted meanwhile, leaves nobody, or nothing, to tell. */
export async function duelOf(db: Db, game: Game): Promise<Duel | null> {
  const duellists = await duellistsOf(db, game);
  if (game.hostId === null || (game.phase !== 'closed' && !isDecided(duellists))) return null;
  if (duellists.some(isStruck)) return null;
  const absent = duellists.filter(({ state }) => state === 'watching');
  const both = [...inOrder(game, duellists), ...absent].map((run) => standingOf(game, run));
  const standings = await underLatestNames(db, game.scopeId, both);
  return { game: viewOf(game), challengerId: game.hostId, standings };
}
