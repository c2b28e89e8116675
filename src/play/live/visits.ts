// From an interaction to a link, and from a link back to a player and the game that they are in.

import type { GameFacts } from '../../game/game.js';
import { traitsOf } from '../../game/kinds/traits.js';
import { isRefusal } from '../../game/refusal.js';
import { SETTLE_TIME } from '../../game/time/deadlines.js';
import type { Db } from '../../store/db.js';
import { watchersOf } from '../../store/queries/cards.js';
import { latestInSeries } from '../../store/queries/games.js';
import type { WatcherRow } from '../../store/schema.js';
import type { Actor, Play } from '../play.js';
import { type Locked, lockTarget } from '../target.js';
import { LINK_LIFE, type Pass } from './links.js';

/** One request from one load of the page. */
export interface Visit {
  readonly pass: Pass;
  readonly page: string;
  /** When it arrived, on the clock that the bot keeps in step with Discord's. */
  readonly at: number;
}

/** Undefined if the bot has no page. */
export function playersLink({ links }: Play, actor: Actor, gameId: string): string | undefined {
  const { inChannel } = actor.access;
  const expiresAt = actor.at + LINK_LIFE;
  return links?.urlOf({ role: 'player', ...actor, gameId, expiresAt, inChannel });
}

/** It lasts as long as the watcher's view in Discord does. */
export function watchersLink(
  { links }: Play,
  { id: gameId, scopeId, channelId }: GameFacts,
  { playerId, locale, tokenExpiresAt }: Pick<WatcherRow, 'playerId' | 'locale' | 'tokenExpiresAt'>,
): string | undefined {
  const place = {
    gameId,
    scopeId,
    channelId,
    serverLocale: locale,
    inChannel: false,
    isAlone: false,
  };
  return links?.urlOf({ role: 'watcher', playerId, locale, expiresAt: tokenExpiresAt, ...place });
}

/** There is no interaction, so nothing can be answered or posted with a token. */
export function actorOf({ pass, page, at }: Visit, run?: Locked['run']): Actor {
  const { playerId, scopeId, isAlone, locale, serverLocale, inChannel } = pass;
  const access = { token: '', tokenExpiresAt: 0, inChannel };
  const { name = '', channelId = pass.channelId } = run ?? {};
  const player = { playerId, name, scopeId, channelId };
  return { interactionId: page, at, access, isAlone, locale, serverLocale, ...player };
}

/** Null if the game is gone, or the player's data is. */
export async function lockVisited(
  tx: Db,
  play: Play,
  visit: Visit,
  gameId: string,
): Promise<Locked | null> {
  const locked = await lockTarget(tx, play, actorOf(visit), { gameId });
  return isRefusal(locked) || locked.run?.state === 'erased' ? null : locked;
}

/**
 * The game that a link leads to now: its own, or the latest round or private game to follow it.
 * Null if the link has ended, as it does when what it was made for is deleted.
 */
export async function lockLinked(tx: Db, play: Play, visit: Visit): Promise<Locked | null> {
  const linked = await lockVisited(tx, play, visit, visit.pass.gameId);
  if (!linked || !(await isStillGood(tx, visit, linked))) return null;
  const { game } = linked;
  // Tomorrow's maze has a clock that only Play may start.
  const latest = traitsOf(game).clock === 'own' ? null : await latestInSeries(tx, game.series);
  return latest && latest !== game.id ? lockVisited(tx, play, visit, latest) : linked;
}

async function isStillGood(tx: Db, { pass, at }: Visit, { game, run }: Locked): Promise<boolean> {
  if (pass.role === 'watcher') {
    return (await watchersOf(tx, game.id, at)).some(({ playerId }) => playerId === pass.playerId);
  }
  // A run that is younger than the link has taken the place of one that was deleted.
  const madeAt = pass.expiresAt - LINK_LIFE;
  return run !== null && run.state !== 'watching' && run.joinedAt <= madeAt + SETTLE_TIME;
}
