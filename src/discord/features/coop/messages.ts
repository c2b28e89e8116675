import { hasSharedToken } from '../../../game/kinds/traits.js';
import type { RunLogs } from '../../../game/seeing/review.js';
import type { GameView } from '../../../game/seeing/view.js';
import { modeOf } from '../../../maze/puzzle.js';
import type { Card, Team } from '../../../play/cards.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { pieceNote } from '../../../text/description.js';
import { makeButtonId } from '../../buttons.js';
import { type Button, button } from '../../send/payload.js';
import { arrowPad } from '../board/buttons.js';
import { lookBackButtons } from '../shared/buttons.js';
import { dotted, EMOJI, fitLines, lines, nameOf, sentences, small } from '../shared/markdown.js';
import { type CardFace, countOf } from '../shared/titles.js';

/** What a message's 2,000 characters leave for the team's names. */
const CREDITS_LENGTH = 1200;

export function coopFace(text: Catalogue, card: Card, team: Team): CardFace {
  const { coop, board, cards } = text;
  const { game, scene } = card;
  const facts = countOf(text, game, team.steps);
  if (game.phase === 'closed') {
    const unsolved = game.ending === 'stopped' ? text.moderation.stopped : cards.closedIdle;
    const status = lines(team.isOut ? teamResult(text, game, team) : unsolved, credits(text, team));
    return { emoji: '🤝', facts, status, buttons: [lookBackButtons(text, game)] };
  }
  const back = scene?.player?.back;
  const status = lines(
    small(
      sentences(
        coop.turns,
        back && board.wayBack(EMOJI[back]),
        modeOf(game).canStrand && coop.undo,
      ),
    ),
    proposals(text, team, false) ??
      (team.lastMover ? coop.lastMove(nameOf(text, team.lastMover)) : coop.anyone),
    scene?.player?.isCaught && coop.caught,
    team.hasNoWayOut && coop.noWayOut,
    scene && pieceNote(text, scene),
  );
  const [above, below] = teamArrows(text, card, team, false);
  const asText = button(makeButtonId('teamText', game.id), { label: text.boardText.asTextButton });
  return { emoji: '🤝', facts, status, buttons: [[...above, asText], below] };
}

export function teamResult(
  { coop, games }: Catalogue,
  game: GameView,
  { steps, isFirstTry }: Team,
): string {
  const out = coop.out[modeOf(game).unit](steps, game.grade?.par ?? steps);
  return sentences(out, isFirstTry && games.firstTry);
}

/** Null if no move is waiting for a second press. */
export function proposals(text: Catalogue, team: Team, asText: boolean): string | null {
  const { coop, boardText } = text;
  const names = asText
    ? { ...boardText.arrows, undo: boardText.undoButton }
    : { ...EMOJI, undo: '↩️' };
  const all = team.proposals.map((it) => coop.proposes(nameOf(text, it), names[it.choice]));
  return all.length > 0 ? lines(...all, coop.whoAgrees) : null;
}

function credits(text: Catalogue, team: Team): string {
  const all = team.credits.map(
    (member) => `- ${dotted(nameOf(text, member), text.coop.gains(member.gains))}`,
  );
  return fitLines(text, all, CREDITS_LENGTH);
}

/** A shared token has no player's name, so a replay calls it the team. */
export function withTeamNamed(text: Catalogue, game: GameView, logs: RunLogs): RunLogs {
  if (!hasSharedToken(game)) return logs;
  return { ...logs, racers: logs.racers.map((racer) => ({ ...racer, name: text.coop.team })) };
}

export function teamArrows(
  text: Catalogue,
  { game, scene }: Card,
  team: Team,
  asText: boolean,
): Button[][] {
  return arrowPad(text, game, {
    scene,
    asText,
    // Where a team is never stranded, Undo only holds its place in the pad.
    canUndo: team.canUndo && modeOf(game).canStrand,
    idOf: (choice) => makeButtonId('team', game.id, team.revision, choice),
  });
}
