// What a player is told of a move, a hint or a route that could not be walked, and the box that a
// route is typed into.

import {
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { allowsInput } from '../../../game/kinds/race.js';
import { isRefusal } from '../../../game/refusal.js';
import type { MoveRequest } from '../../../game/runs/moves.js';
import {
  joinStraights,
  type RouteProblem,
  type Stride,
  stridesOf,
} from '../../../game/runs/route.js';
import type { Walk } from '../../../game/runs/walks.js';
import type { Move } from '../../../maze/rule.js';
import type { Board, MoveResult } from '../../../play/board.js';
import type { TwoTargets } from '../../../play/target.js';
import { type Catalogue, ideaInWords, modeWords } from '../../../text/catalogue.js';
import { titleOf } from '../../../text/names.js';
import { type BoardArguments, makeButtonId } from '../../buttons.js';
import { button, type Message } from '../../send/payload.js';
import { playButton } from '../shared/buttons.js';
import { ACCENT_COLOUR, EMOJI, lines, quoted, sentences, small } from '../shared/markdown.js';
import { refusalSentence } from '../shared/refusals.js';
import { boldTitle } from '../shared/titles.js';

/** More arrows are given with counts, and then cut short. A typed route's fit one line of a phone. */
const MOST_ARROWS = 60;
const MOST_ECHOED = { arrows: 10, straights: 5 };
/** The most straight stretches of a route that are echoed in words. */
const MOST_SPOKEN = 12;

export function moveNote(text: Catalogue, request: MoveRequest, result: MoveResult): string | null {
  const { board, outcome } = result;
  const typed = request.type === 'route' && typedLine(text, board, request.strides);
  if (isRefusal(outcome)) {
    // A board whose run is over says so itself.
    return lines(typed, board.isLive ? refusalSentence(text, outcome) : text.routes.nothingMoved);
  }
  return request.type === 'route'
    ? lines(typed, cutShort(text, board, request.strides, outcome))
    : null;
}

function typedLine(text: Catalogue, { asText }: Board, strides: readonly Stride[]): string {
  if (!asText) return text.routes.typed(echo(strides, MOST_ECHOED));
  const straights = joinStraights(strides);
  return text.boardText.typed(straights.slice(0, MOST_SPOKEN), straights.length > MOST_SPOKEN);
}

function cutShort(
  text: Catalogue,
  { game, asText }: Board,
  strides: readonly Stride[],
  walk: Walk,
): string | false {
  const { routes } = text;
  const { moves, blocked, outcome } = walk;
  if (blocked) {
    const words = modeWords(text, game);
    const say = (blocked.by === 'piece' ? words.blocked : words.hitWall) ?? routes.hitWall;
    return say(moves.length, sentences(!asText && EMOJI[blocked.move], routes.moves[blocked.move]));
  }
  if (outcome === 'caught') return routes.caught(moves.length);
  const unused = movesIn(strides) - moves.length;
  return unused > 0 && routes.spare(unused);
}

/** The hint's arrows are the buttons to press. A typist also gets it cell by cell, in letters. */
export function hintNote(text: Catalogue, { game, scene, hint, asText }: Board): string {
  const { board, boardText } = text;
  const { undos = 0, idea, presses = [], steps = [] } = hint ?? {};
  if (undos > 0) return (asText ? boardText : board).stranded(undos);
  const aim = idea && sentences(!asText && '🎯', ideaInWords(text, scene, idea));
  if (presses.length === 0) return lines(aim, small(board.hintMore));
  const once = (move: Move): Stride => ({ move, count: 1 });
  const typed = stridesOf(steps.map(({ move }) => move))
    .slice(0, MOST_ARROWS)
    .map(({ move, count }) => `${move === 'wait' ? move : move[0]}${count > 1 ? count : ''}`);
  const arrows = presses.slice(0, MOST_ARROWS).map(once);
  return lines(
    aim,
    asText ? boardText.hint(stridesOf(presses).slice(0, MOST_SPOKEN)) : board.hint(echo(arrows)),
    allowsInput(game, 'typing') && small(board.hintTyped(`\`${typed.join(' ')}\``)),
  );
}

function echo(
  strides: readonly Stride[],
  most = { arrows: MOST_ARROWS, straights: MOST_ARROWS },
): string {
  if (movesIn(strides) <= most.arrows) {
    return strides.map(({ move, count }) => EMOJI[move].repeat(count)).join('');
  }
  const straights = joinStraights(strides);
  const shown = straights
    .slice(0, most.straights)
    .map(({ move, count }) => EMOJI[move] + (count > 1 ? `×${count} ` : ''));
  return `${shown.join('').trim()}${straights.length > most.straights ? '…' : ''}`;
}

function movesIn(strides: readonly Stride[]): number {
  return strides.reduce((sum, { count }) => sum + count, 0);
}

export const ROUTE_FIELD = 'path';

/** Enough of the player's text for them to copy it and mend it. */
const ECHO_LENGTH = 1500;
/** The most that the box takes, which an embed can hold whole. */
const BOX_LENGTH = 4000;

export function routeBox(
  { routes, buttons }: Catalogue,
  shown: BoardArguments,
  typed?: string,
): APIModalInteractionResponseCallbackData {
  const component = {
    type: ComponentType.TextInput,
    custom_id: ROUTE_FIELD,
    style: TextInputStyle.Short,
    placeholder: routes.boxPlaceholder,
    value: typed?.trim() || undefined,
    required: true,
  } as const;
  return {
    custom_id: makeButtonId('route', ...shown),
    title: buttons.typeRoute,
    components: [{ type: ComponentType.Label, label: routes.boxLabel, component }],
  };
}

export function routeProblemMessage(
  text: Catalogue,
  problem: RouteProblem,
  typed: string,
): Message {
  const whole = quoted(typed, ECHO_LENGTH);
  const echo = quoted(problem.text) !== whole && small(text.routes.typed(whole));
  return { content: lines(explain(text, problem), echo) };
}

/**
 * Discord cannot answer a modal with a modal, so a button opens the box again with the text in it.
 */
export function mendMessage(
  text: Catalogue,
  problem: RouteProblem,
  typed: string,
  shown: BoardArguments,
): Message {
  const label = text.buttons.mendRoute;
  const mend = button(makeButtonId('mend', ...shown), { label, emoji: '✏️', style: 'primary' });
  return { content: explain(text, problem), embeds: [quoting(typed)], buttons: [[mend]] };
}

export function whichMazeMessage(text: Catalogue, { between }: TwoTargets, typed: string): Message {
  const [newer, older] = between.map((game) => boldTitle(text, game));
  const fits = typed.length <= BOX_LENGTH;
  const choices = between.map((game) => {
    const title = titleOf(text, game);
    if (!fits) return playButton(text, game.id, title);
    return button(makeButtonId('walk', game.id), { label: title, style: 'primary' });
  });
  return {
    content: lines(text.routes.whichMaze(newer, older), !fits && text.routes.sendAgain),
    embeds: fits ? [quoting(typed)] : [],
    buttons: [choices],
  };
}

function explain({ routes }: Catalogue, { problem, text }: RouteProblem): string {
  return lines(
    sentences(routes.problems[problem](quoted(text)), routes.nothingMoved),
    routes.example,
  );
}

/** The message itself keeps the route for its buttons, so nothing has to be stored. */
function quoting(typed: string): APIEmbed {
  return { description: quoted(typed, BOX_LENGTH), color: ACCENT_COLOUR };
}

export function quotedRoute(embeds: readonly { description: string | null }[]): string {
  return embeds[0]?.description?.split('`')[1] ?? '';
}
