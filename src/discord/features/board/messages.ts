// A player's private board, and the question before they give it up.

import { graceEnd, isInGrace } from '../../../game/game.js';
import { stakesIn } from '../../../game/kinds/puzzler.js';
import { allowsInput, hasRoundsToCome } from '../../../game/kinds/race.js';
import { canBeJoinedLate, hasRivals, traitsOf } from '../../../game/kinds/traits.js';
import { needsBends } from '../../../game/runs/moves.js';
import { hasPlayer } from '../../../game/seeing/description.js';
import { type GameView, isExitHiddenOnTheRight } from '../../../game/seeing/view.js';
import { SECOND } from '../../../game/time/time.js';
import { modeOf } from '../../../maze/puzzle.js';
import { timedDrawing } from '../../../ops/metrics.js';
import type { Board } from '../../../play/board.js';
import { drawBoard } from '../../../render/board/board-picture.js';
import { type Catalogue, modeWords } from '../../../text/catalogue.js';
import { description, pieceNote } from '../../../text/description.js';
import { legSentence, ratingInWords } from '../../../text/ratings.js';
import { type BoardArguments, makeButtonId } from '../../buttons.js';
import { type Message, upload } from '../../send/payload.js';
import { playButton, question } from '../shared/buttons.js';
import type { Reader } from '../shared/live-link.js';
import {
  ACCENT_COLOUR,
  clockTime,
  dotted,
  EMOJI,
  lines,
  relative,
  sentences,
  small,
} from '../shared/markdown.js';
import { boldTitle, countOf, seedLine, sizeOf } from '../shared/titles.js';
import { controls, livePageRow, whatNext } from './buttons.js';
import { areStakesNews, puzzleEnding, stakesLines } from './puzzles.js';

/** Someone who opens their board later than this had no real chance in the race to the exit. */
const LATE = 20 * SECOND;

export function boardMessage(reader: Reader, board: Board, note: string | null = null): Message {
  const { text } = reader;
  const { game, standing, steps, scene, isLive } = board;
  const stakes = !board.ratingChange && stakesIn(game);
  const heading = dotted(
    boldTitle(text, game),
    sizeOf(text, game),
    countOf(text, game, steps),
    game.grade && text.games.par(game.grade.par),
    standing.assisted && !standing.isLate && text.board.assisted,
    stakes && ratingInWords(text, stakes.player),
  );
  const news = isLive && !board.asText && newsOf(text, board, note);
  const body = !isLive
    ? lines(note, ending(text, board))
    : board.asText
      ? inWords(text, board, note)
      : guidance(text, board);
  const livePage = livePageRow(reader, board);
  const picture = timedDrawing('board', () => drawBoard(scene, text));
  return {
    content: lines(heading, body),
    embeds: news ? [{ description: news, color: ACCENT_COLOUR }] : [],
    buttons: isLive ? controls(text, board, livePage) : [...whatNext(text, board), livePage],
    file: upload('board', picture),
  };
}

/**
 * On a phone the picture and the buttons fill the screen, and the text above them is out of sight.
 * So the news goes in an embed, which Discord puts between the two.
 */
function newsOf(text: Catalogue, board: Board, note: string | null): string {
  const { game, scene, hint, hasNoWayOut } = board;
  const idea = legSentence(text, game);
  return lines(
    idea && `🧭 **${idea}**`,
    areStakesNews(board) && stakesLines(text, board),
    note,
    pieceNote(text, scene),
    scene.player?.isCaught && text.board.caught,
    hasNoWayOut && !hint && text.board.noWayOut,
  );
}

/** How to play is told only before the first move. */
function guidance(text: Catalogue, board: Board): string {
  const { game, scene, hint, tried } = board;
  const hasButtons = allowsInput(game, 'buttons');
  const back = hasButtons && !hint && scene.player?.back;
  const tips = sentences(
    hintCost(text, board),
    !hasButtons && withoutButtons(text, game),
    hasButtons && board.singleSteps && text.board.arrowsStep,
    tried === 0 && howToPlay(text, board),
    back && text.board.wayBack(EMOJI[back]),
    isExitHiddenOnTheRight(game) && text.board.exitOnTheRight,
    game.endsAt !== null && deadline(text, game, game.endsAt),
  );
  const rule = !legSentence(text, game) && modeWords(text, game).rule;
  return lines(small(tips), rule, !areStakesNews(board) && stakesLines(text, board));
}

function hintCost(text: Catalogue, { game, hint }: Board): string | false {
  return hint !== null && !traitsOf(game).followsPlayer && text.board.hintCost;
}

function howToPlay({ board }: Catalogue, { game, singleSteps }: Board): string {
  return sentences(
    modeOf(game).hasCorridors && !needsBends(game, { singleSteps }) && board.arrowsRun,
    board.undo,
    isTryingFree(game) && board.tryingIsFree,
  );
}

/** A plain maze counts every step, and a rated puzzle limits the moves tried. */
function isTryingFree(game: GameView): boolean {
  return !modeOf(game).isPlain && !stakesIn(game);
}

/** This text is heard after every press, so the news comes first, and the tips only before the first move. */
function inWords(text: Catalogue, board: Board, note: string | null): string {
  const { boardText } = text;
  const { game, scene, tried, hasNoWayOut } = board;
  if (!hasPlayer(scene)) return '';
  const withBends = needsBends(game, board);
  const tips = sentences(
    modeWords(text, game).rule,
    isTryingFree(game) && text.board.tryingIsFree,
    !allowsInput(game, 'buttons') && withoutButtons(text, game),
    modeOf(game).hasCorridors && !withBends && boardText.arrowsRun,
    isExitHiddenOnTheRight(game) && text.board.exitOnTheRight,
    boardText.mapTip,
    game.endsAt !== null && deadline(text, game, game.endsAt),
  );
  return lines(
    note,
    hintCost(text, board),
    tried === 0 && legSentence(text, game),
    scene.player.isCaught && boardText.caught,
    hasNoWayOut && !board.hint && boardText.noWayOut,
    pieceNote(text, scene),
    description(text, scene, withBends),
    stakesLines(text, board),
    tried === 0 && tips,
  );
}

function withoutButtons({ board }: Catalogue, game: GameView): string {
  return allowsInput(game, 'live') ? board.liveOnly : board.typingOnly;
}

function deadline({ board, races, pastDays }: Catalogue, game: GameView, endsAt: number): string {
  if (isInGrace(game)) return pastDays.finishBy(clockTime(graceEnd(game) ?? endsAt));
  return traitsOf(game).isBrief ? races.limit(clockTime(endsAt)) : board.ends(relative(endsAt));
}

function ending(text: Catalogue, board: Board): string {
  const { game, standing } = board;
  if (traitsOf(game).followsPlayer) return puzzleEnding(text, board);
  const isWaiting = traitsOf(game).spoilers === 'afterClose' && game.phase !== 'closed';
  const next = isWaiting ? small(text.board.afterTheRound) : seedLine(text, game);
  const invitation =
    !hasRoundsToCome(game) &&
    lines(board.leadsToJourney && text.journey.invitation, small(text.board.tryAnother));
  if (standing.state === 'finished') return lines(result(text, board), next, invitation);
  if (standing.state !== 'running') return lines(text.board.gaveUp, next);
  return lines(text.board.closed, hasRoundsToCome(game) && text.races.nextBelow, next);
}

function result({ board, games, pastDays, moderation }: Catalogue, shown: Board): string {
  const { game, standing, steps, tried, placeSoFar, onTheDay, hasJustFinished, streak, lateBy } =
    shown;
  const { time, medal, place, assisted, isLate } = standing;
  return lines(
    board.finished(time),
    dotted(
      medal && games.medals[medal],
      standing.isFirstTry && games.firstTry,
      tried > steps && board.tried(tried),
      placeSoFar !== null &&
        (hasJustFinished ? board.placeOnFinishing : board.placeSoFar)(placeSoFar),
      place !== null && hasRivals(game) && board.place(place),
      assisted && !isLate && board.assistedNoPlace,
      !!streak && board.streak(streak),
    ),
    isLate && pastDays.finishedLate,
    standing.isStruck && moderation.notCounted,
    onTheDay && pastDays.onTheDay(onTheDay.place, onTheDay.among),
    canBeJoinedLate(game) &&
      lateBy > LATE &&
      sentences(time > lateBy && board.sinceOpening(time - lateBy), board.tryChallenge),
  );
}

export function giveUpQuestion(
  text: Catalogue,
  shown: BoardArguments,
  asked = text.board.giveUpQuestion,
): Message {
  const { buttons } = text;
  const safe = playButton(text, shown[0], buttons.keepGoing);
  const id = makeButtonId('giveUp', ...shown);
  return { ...question(asked, safe, id, buttons.giveUp), file: 'keep' };
}
