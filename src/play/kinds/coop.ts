import { isRepeat, newCoop, playTurn, type TeamMove, teamRun } from '../../game/kinds/coop.js';
import { isRefusal, type Refusal, refuse } from '../../game/refusal.js';
import { SECOND } from '../../game/time/time.js';
import { runsOf, saveRun, updateGame } from '../../store/queries/locked-game.js';
import type { ShownBoard } from '../board.js';
import { type Card, cardOf } from '../cards.js';
import { catchUp, refreshCard } from '../lifecycle.js';
import { noteName } from '../names.js';
import type { Actor, Play } from '../play.js';
import { progressOf } from '../progress.js';
import { type MazeRequest, puzzleFor } from '../puzzles.js';
import { originOf, startWithCard } from '../start.js';
import { lockTarget } from '../target.js';

/** A press that comes later than this after the move that beat it was made on a card left behind. */
const SIMULTANEOUS = 3 * SECOND;

export interface TeamResult {
  /** Null if the card that was pressed needs no change. */
  readonly card: Card | null;
  readonly refusal: Refusal | null;
}

export async function startCoop(
  play: Play,
  actor: Actor,
  request: MazeRequest,
): Promise<Card | Refusal> {
  const puzzle = await puzzleFor(play, request);
  return startWithCard(play, actor, newCoop(originOf(actor), puzzle, actor));
}

/** A press needs no receipt: if it arrives twice, it chooses the same again or comes too late. */
export function moveTeam(
  play: Play,
  actor: Actor,
  { gameId, revision }: ShownBoard,
  move: TeamMove,
  isOnCard = true,
): Promise<TeamResult> {
  const { at } = actor;
  return play.store.transaction(async (tx) => {
    const locked = await lockTarget(tx, play, actor, { gameId });
    if (isRefusal(locked)) return { card: null, refusal: locked };
    const { game } = locked;
    if (game.kind !== 'coop') return { card: null, refusal: refuse('unknownGame') };
    const runs = await runsOf(tx, gameId);
    const team = teamRun(runs);
    const press = { player: actor, revision, move, at };
    const turn = playTurn(game, runs, progressOf(game, team), press);
    for (const run of turn.runs) await saveRun(tx, run);
    if (turn.runs.length > 0 && locked.run?.name !== actor.name) await noteName(tx, actor);
    if (turn.refusal) {
      const isOutdated = team.revision !== revision || game.phase === 'closed';
      const isBehind = isOutdated && at - team.touchedAt > SIMULTANEOUS;
      const card = isBehind || !isOnCard ? await cardOf(tx, game) : null;
      return { card, refusal: isRepeat(runs, press) ? null : turn.refusal };
    }

    await updateGame(tx, turn.game);
    if (!isOnCard) await refreshCard(tx, game, at, 0);
    return { card: await cardOf(tx, await catchUp(tx, play, turn.game, at)), refusal: null };
  });
}
