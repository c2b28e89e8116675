import { challengeFrom, newChallenge } from '../../game/kinds/challenge.js';
import { canBecomeChallenge } from '../../game/kinds/traits.js';
import { isRefusal, type Refusal, refuse } from '../../game/refusal.js';
import { isFairFinish } from '../../game/standings.js';
import { findGame } from '../../store/queries/locked-game.js';
import type { Card } from '../cards.js';
import { type Actor, actOnce, type Play } from '../play.js';
import { type MazeRequest, puzzleFor } from '../puzzles.js';
import { originOf, startWithCard, storeWithCard } from '../start.js';
import { lockTarget } from '../target.js';

export async function startChallenge(
  play: Play,
  actor: Actor,
  request: MazeRequest,
  opponentId: string | null,
): Promise<Card | Refusal> {
  const challenge = newChallenge(
    originOf(actor),
    await puzzleFor(play, request),
    actor,
    opponentId,
  );
  return startWithCard(play, actor, challenge);
}

/** Puts a private maze that the player has finished to the channel, with that run to beat. */
export function challengeChannel(
  play: Play,
  actor: Actor,
  gameId: string,
): Promise<Card | Refusal> {
  return actOnce(play, actor, async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return locked;
    const { game, run } = locked;
    if (!canBecomeChallenge(game)) return refuse('unknownGame');
    if (!run || !isFairFinish(run)) return refuse('notFinished', game);
    if (run.log === null) return refuse('logPruned', game);
    const challenge = challengeFrom(game, run, actor.at);
    if (await findGame(tx, challenge.game.id)) return refuse('alreadyChallenged', game);
    return storeWithCard(tx, actor, challenge);
  });
}
