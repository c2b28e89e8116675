// What players are called.

import type { Player } from '../game/runs/run.js';
import type { Db } from '../store/db.js';
import { namesOf, replaceName, saveName } from '../store/queries/names.js';
import type { Actor, Play } from './play.js';

/** More than any message has room for. */
const MOST_NAMED = 150;
/** How many last digits of their ids tell apart two players of one name. */
const DIGITS = 4;

/** The same people under the latest names that the bot saw them by, no two of which are alike. */
export async function underLatestNames<T extends Pick<Player, 'playerId'> & Partial<Player>>(
  db: Db,
  scopeId: string,
  people: readonly T[],
): Promise<(T & Player)[]> {
  const ids = people.slice(0, MOST_NAMED).map(({ playerId }) => playerId);
  const latest = await namesOf(db, scopeId, ids);
  const nameOf = ({ playerId, name = '' }: T): string => latest.get(playerId) ?? name;
  const bearers = new Map<string, Set<string>>();
  for (const each of people) {
    bearers.set(nameOf(each), (bearers.get(nameOf(each)) ?? new Set()).add(each.playerId));
  }
  return people.map((each) => {
    const isShared = (bearers.get(nameOf(each))?.size ?? 0) > 1;
    const name = isShared ? `${nameOf(each)} #${each.playerId.slice(-DIGITS)}` : nameOf(each);
    return { ...each, name };
  });
}

export function noteName(tx: Db, actor: Actor): Promise<void> {
  return saveName(tx, actor.scopeId, actor);
}

/** Called for any interaction. It writes only if the actor has played here under another name. */
export async function followRename({ store }: Play, actor: Actor): Promise<void> {
  const { scopeId, playerId, name } = actor;
  const stored = (await store.read((db) => namesOf(db, scopeId, [playerId]))).get(playerId);
  if (stored === undefined || stored === name) return;
  await store.transaction((tx) => replaceName(tx, scopeId, actor));
}
