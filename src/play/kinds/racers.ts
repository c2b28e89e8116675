// Keeping a racer in a match.

import { type Game, gameId } from '../../game/game.js';
import { rejoin, tookPart } from '../../game/kinds/race.js';
import type { Run } from '../../game/runs/run.js';
import type { Db } from '../../store/db.js';
import { lockGame, runsOf, saveRun } from '../../store/queries/locked-game.js';
import { refreshCard } from '../lifecycle.js';
import type { Actor } from '../play.js';

/** A route that comes too late for its round still shows that its racer is playing the match. */
export async function stayInMatch(tx: Db, actor: Actor, round: Game, run: Run): Promise<void> {
  const wasDropped = round.kind === 'race' && round.rules.followedBy === 'round';
  if (!wasDropped || run.state !== 'running' || tookPart(round, run)) return;
  const next = await lockGame(tx, gameId(round.series, round.number + 1));
  const joined = next?.kind === 'race' && rejoin(next, await runsOf(tx, next.id), actor, actor.at);
  if (!next || !joined) return;
  await saveRun(tx, joined);
  await refreshCard(tx, next, actor.at);
}
