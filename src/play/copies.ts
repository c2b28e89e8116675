// Keeping the bot from being the way to cheat. A maze with the walls of an open game falls under
// that game's rules, whatever file it came in and wherever it is sent.

import { type Game, isHiddenUntilPlayed } from '../game/game.js';
import { hasRivals, traitsOf } from '../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../game/refusal.js';
import { isSameMaze, sidesOfCopies } from '../game/seeing/copies.js';
import { peek } from '../game/seeing/spoilers.js';
import type { Maze } from '../maze/maze.js';
import type { Db } from '../store/db.js';
import { findRun } from '../store/queries/locked-game.js';
import { hasPublicGameOpen, openGamesNear, timedGameOf } from '../store/queries/open-games.js';
import type { Actor, Play } from './play.js';

/** The open games that the actor could come upon, with the walls of this maze or game. */
export async function openGamesLike(
  db: Db,
  actor: Actor,
  copy: Game | { maze: Maze },
): Promise<Game[]> {
  const game = 'id' in copy ? copy : undefined;
  const which = game && isSecret(game) ? 'fromFiles' : 'all';
  const near = await openGamesNear(db, actor, sidesOfCopies(copy.maze), which);
  return near.filter(({ id, maze }) => id !== game?.id && isSameMaze(maze, copy.maze));
}

/** Nobody has the file or the seed of such a maze, so a copy can only have been made from the game. */
function isSecret({ seed, recipe }: Game): boolean {
  return seed !== null && recipe.seed === undefined;
}

/** Why the actor may not see the solution of one of these games, if they may not. */
export async function refuseLockedAmong(
  db: Db,
  actor: Actor,
  games: readonly Game[],
  madeAt = Infinity,
): Promise<Refusal | null> {
  for (const game of games) {
    const run = await findRun(db, game.id, actor.playerId);
    const peeked = peek(game, run, actor, actor.at);
    if (!isRefusal(peeked)) continue;
    if (run && traitsOf(game).entry === 'joined') return refuse('racingElsewhere', game);
    // A copy that was made later locks only its own players out of the original.
    if (game.createdAt <= madeAt || run?.state === 'running') return peeked;
  }
  return null;
}

/** For a hint, a solution, a review or a replay of a game, which would serve for any like it. */
export async function refuseAsCopy(db: Db, actor: Actor, game: Game): Promise<Refusal | null> {
  return refuseLockedAmong(db, actor, await openGamesLike(db, actor, game), game.createdAt);
}

/** The game that this one copies, for as long as that is open in the same server. */
export async function openOriginalOf(db: Db, actor: Actor, game: Game): Promise<Game | undefined> {
  const isOriginal = (other: Game): boolean =>
    other.createdAt < game.createdAt && other.scopeId === game.scopeId && hasRivals(other);
  return (await openGamesLike(db, actor, game)).find(isOriginal);
}

/** A game on a copy would be a rehearsal, and its card and replay would show what is hidden. */
export async function refuseToPlayCopy(
  play: Play,
  actor: Actor,
  maze: Maze,
): Promise<Refusal | null> {
  const games = await play.store.read((db) => openGamesLike(db, actor, { maze }));
  const original = games.find(
    (game) => isSecret(game) || (isHiddenUntilPlayed(game) && game.hostId !== actor.playerId),
  );
  return original ? refuse('copyOfOpenGame', original) : null;
}

/** A traced picture has no walls to compare, so it could be any game that is open here. */
export function mayTraceInPublic(play: Play, { scopeId }: Actor): Promise<boolean> {
  return play.store.read(async (db) => !(await hasPublicGameOpen(db, scopeId)));
}

/** A picture can be cropped or bent past comparing, so none is read for one who is on the clock. */
export async function refusePicture(play: Play, actor: Actor): Promise<Refusal | null> {
  const game = await play.store.read((db) => timedGameOf(db, actor.playerId, actor.at));
  return game ? refuse('clockRunning', game) : null;
}
