// What is shown while the player cannot move: in place of a board, a lobby, a countdown or why the
// link does not work, and under one, the result with what to do next.

import { hasRoundsToCome } from '../../../game/kinds/race.js';
import { hasRivals, traitsOf } from '../../../game/kinds/traits.js';
import { SECOND } from '../../../game/time/time.js';
import { modeOf } from '../../../maze/puzzle.js';
import { paintEmblem } from '../../../render/core/art/emblems.js';
import { MEDALS } from '../../../render/core/art/medals.js';
import { disc, placed, polygon } from '../../../render/core/art/shapes.js';
import { type Catalogue, modeWords } from '../../../text/catalogue.js';
import { dotted } from '../../../text/joining.js';
import { titleOf } from '../../../text/names.js';
import { changeInParts, journeyEnd } from '../../../text/ratings.js';
import type { Offer, Result, View } from '../../protocol.js';
import { byId, type Child, element, icon, marked, refill } from '../dom.js';
import type { Session } from '../session.js';
import type { Moment } from './moment.js';
import { showStandings } from './standings.js';

export function showCover({ text, session: { view, link }, now }: Moment): void {
  const hasGone = link !== 'online' && link !== 'offline';
  const cover = byId('cover');
  document.body.classList.toggle('gone', hasGone);
  cover.hidden = !hasGone && !!view?.puzzle;
  if (cover.hidden) return;
  const { phase, startsAt } = view?.game ?? {};
  const seconds = phase === 'countdown' && Math.max(Math.ceil(((startsAt ?? 0) - now) / SECOND), 1);
  const isCounting = seconds !== false && !hasGone;

  refill(byId('cover-art'), [hasGone, seconds], () => [
    isCounting ? element('div', 'countdown', String(seconds)) : robot(hasGone ? 'dazedBot' : 'bot'),
  ]);
  refill(byId('cover-words'), [link, view?.game.id, phase, view?.refused], () => {
    if (hasGone) return [paragraph(text.page.goodbyes[link])];
    if (!view) return [paragraph(text.page.connecting)];
    if (phase !== 'lobby' && phase !== 'countdown') return whyNot(text, view);
    const { rule, title } = modeWords(text, view.game);
    return [element('h2', '', text.page[phase]), paragraph(rule ?? title)];
  });
}

export function showEnding(moment: Moment): void {
  const { text, session, hasEnded } = moment;
  const { view, own, choice } = session;
  showStandings(moment);
  byId('ending').hidden = !hasEnded;
  document.body.classList.toggle('watching', !!own && !!moment.watching?.followedId);
  const isOut = own?.run.state === 'finished';
  const facts = hasEnded && [view?.game.id, view?.game.phase, view?.result, view?.refused, isOut];
  refill(byId('result'), facts, () => (hasEnded && view ? ending(text, view, isOut) : []));

  const offers = (hasEnded && view?.offers.filter((offer) => offer !== 'giveUp')) || [];
  byId('offers').ariaBusy = String(choice !== null);
  refill(byId('offers'), [offers, view?.game.kind], () => offerButtons(text, session, offers));
}

function ending(text: Catalogue, view: View, isOut: boolean): Child[] {
  const { page, board, pictures } = text;
  const { result, game, run, offers } = view;
  const isDone = offers.length === 0 && (!traitsOf(game).canBeWatched || game.phase === 'closed');
  const onward = isDone && !hasRoundsToCome(game) && element('p', 'onward', page.backToDiscord);
  const change = result?.ratingChange ? changeInParts(text, result.ratingChange) : [];
  const end = journeyEnd(text, game);
  const told = (art: Child, ...words: Child[]): Child[] => [
    art,
    element('div', '', ...words, ...change.map(paragraph)),
    end && element('p', 'onward', ...marked(end)),
    onward,
  ];
  const heading = (words: string): HTMLElement => element('h2', '', words);

  if (result && isOut) return told(medalOf(result), ...finish(text, view, result));
  if (isOut) return [robot('happyBot'), element('div', '', heading(pictures.board.finishedTitle))];
  if (run?.state === 'gaveUp' || run?.state === 'left') return told(null, heading(board.gaveUp));
  if (game.phase === 'closed') return told(null, heading(run ? board.closed : text.watching.over));
  return [element('div', '', ...(run ? whyNot(text, view) : [heading(page.watching)]))];
}

function finish(text: Catalogue, { game, run }: View, result: Result): Child[] {
  const { board, games, format, pastDays, pictures, playerPictures } = text;
  const { standing, placeSoFar, onTheDay, streak } = result;
  const { time, medal, place, assisted, isLate, isFirstTry } = standing;
  const marks = [
    medal && element('span', `mark ${medal}`, playerPictures.stats.results[medal]),
    isFirstTry && element('span', 'mark first-try', games.firstTry),
    placeSoFar !== null && element('span', 'mark', board.placeSoFar(placeSoFar)),
    place !== null && hasRivals(game) && element('span', 'mark', board.place(place)),
    assisted && element('span', 'mark', isLate ? pastDays.late : board.assisted),
    !!streak && element('span', 'mark', board.streak(streak)),
  ];
  const count = games[modeOf(game).unit](standing.steps ?? run?.steps ?? 0);
  const figures = [
    traitsOf(game).followsPlayer ? null : format.duration(time),
    count,
    game.grade && games.par(game.grade.par),
  ];
  return [
    element('h2', '', pictures.board.finishedTitle),
    paragraph(dotted(...figures.map((figure) => figure?.replaceAll(' ', '\u00a0')))),
    element('p', 'marks', ...marks),
    standing.isStruck && paragraph(text.moderation.notCounted),
    onTheDay && paragraph(pastDays.onTheDay(onTheDay.place, onTheDay.among)),
  ];
}

function medalOf({ standing: { medal } }: Result): HTMLElement {
  if (!medal) return robot('happyBot');
  return icon('medal', (context) => {
    polygon(context, 'blue', [30, -50, 6, -50, -14, -12, 10, -12]);
    polygon(context, 'coral', [-30, -50, -6, -50, 14, -12, -10, -12]);
    placed(context, { x: 0, y: 13, scale: 1.65 }, () => {
      disc(context, 'night', 0, 0, 18);
      MEDALS[medal](context);
    });
  });
}

/** The first takes the focus, so that Enter plays on. */
function offerButtons(text: Catalogue, session: Session, offers: readonly Offer[]): HTMLElement[] {
  const { buttons } = text;
  const isPuzzle = !!session.view && traitsOf(session.view.game).followsPlayer;
  const labels = {
    next: isPuzzle ? text.puzzles.next : buttons.anotherMaze,
    harder: buttons.nextLevel,
    retry: buttons.tryAgain,
    giveUp: buttons.giveUp,
  };
  const made = offers.map((offer) =>
    Object.assign(element('button', '', labels[offer]), { onclick: () => session.choose(offer) }),
  );
  queueMicrotask(() => made.at(0)?.focus());
  return made;
}

function whyNot(text: Catalogue, { refused, game }: View): Child[] {
  return [refused && paragraph(text.refusals[refused](titleOf(text, game), 1))];
}

function paragraph(sentence: string): HTMLElement {
  return element('p', '', ...marked(sentence));
}

function robot(mood: 'bot' | 'happyBot' | 'dazedBot'): HTMLElement {
  return icon('robot', (context) => paintEmblem(context, mood, { x: 0, y: 4 }, 100), 104);
}
