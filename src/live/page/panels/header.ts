// Above the board: the game's name, whether its moves are saved, the count against par, the items
// that are held, and the clock.

import { isInGrace } from '../../../game/game.js';
import { stakesIn } from '../../../game/kinds/puzzler.js';
import { timeLimitOf } from '../../../game/kinds/race.js';
import { traitsOf } from '../../../game/kinds/traits.js';
import { piecesIn } from '../../../game/seeing/description.js';
import { SECOND } from '../../../game/time/time.js';
import { modeOf } from '../../../maze/puzzle.js';
import { lookOf } from '../../../render/modes/looks.js';
import { type Catalogue, modeWords } from '../../../text/catalogue.js';
import { dotted } from '../../../text/joining.js';
import { titleOf } from '../../../text/names.js';
import type { View } from '../../protocol.js';
import { byId, element, icon, refill } from '../dom.js';
import type { Prediction } from '../prediction.js';
import type { Session } from '../session.js';
import type { Moment } from './moment.js';

export function showHeader({ text, session, now }: Moment): void {
  const { view, own, link } = session;
  const saving =
    link === 'offline' ? link : own && link === 'online' && (own.isSaved ? 'saved' : 'saving');
  byId('saving').dataset.state = saving || '';
  refill(byId('saving'), saving, () => [saving && text.page[saving]]);
  byId('tally').hidden = !view?.puzzle;
  if (!view) return;

  const { game } = view;
  refill(byId('title'), [game.id, game.ending, view.standings.length, game.finishers], () => {
    document.title = titleOf(text, game);
    return [element('h1', '', document.title), element('p', '', factsOf(text, view))];
  });

  const count = own?.run.steps ?? null;
  const par = game.grade?.par;
  byId('count').classList.toggle('over', (count ?? 0) > (par ?? Infinity));
  refill(byId('count'), [count, par, game.mode], () => [
    count !== null && element('strong', '', text.games[modeOf(game).unit](count)),
    par !== undefined && element('span', '', text.games.par(par)),
  ]);
  byId('progress').style.setProperty('--share', String(par ? Math.min((count ?? 0) / par, 1) : 0));

  refill(byId('tray'), [game.id, own?.progress.state], () => (own ? tray(own) : []));

  if (traitsOf(game).followsPlayer) showTries(text, view, own?.run.tried ?? 0);
  else showClock(view, session, now);
}

function showClock(view: View, { own, canMove }: Session, now: number): void {
  const { game } = view;
  const isTicking = own ? canMove : game.phase === 'running';
  const start = view.clockStart ?? game.startsAt ?? now;
  // At the exit the clock stands still until the bot has given the result.
  if (!isTicking && own?.run.state === 'finished' && !view.result) return;
  const clock = clockFace(isTicking ? now - start : (view.run?.time ?? 0));
  const most = timeLimitOf(game);
  const limit = most !== null && `/ ${clockFace(most)}`;
  refill(byId('clock'), [clock, limit], () => [
    element('strong', '', clock),
    limit && element('span', '', limit),
  ]);
}

/** A puzzle has no clock. In a rated one, its place shows the moves tried against the most for a win. */
function showTries({ puzzles }: Catalogue, { game, run }: View, tried: number): void {
  const most = !modeOf(game).isPlain && stakesIn(game)?.mostTried;
  refill(byId('clock'), [tried, most, run?.assisted], () => {
    if (run?.assisted) return [element('span', '', puzzles.outcomes.loss)];
    if (!most) return [];
    return [element('strong', '', String(tried)), element('span', '', puzzles.ofTried(most))];
  });
}

function factsOf(text: Catalogue, { game, standings, result }: View): string {
  const { level, options, finishers } = game;
  const isUnranked = !game.ranked || (isInGrace(game) && !result);
  return dotted(
    modeWords(text, game).name,
    level === null ? text.pictures.dimensions(game) : text.games.level(level),
    options.fog && text.games.fog,
    isUnranked && !traitsOf(game).followsPlayer && text.games.unranked,
    traitsOf(game).canBeWatched &&
      finishers > 0 &&
      text.playerPictures.race.tally(finishers, standings.length),
  );
}

/** A slot for each item, which is dark until it is picked up. */
function tray({ scene }: Prediction): HTMLElement[] {
  const paint = lookOf(scene.pieces).tray?.paint;
  if (!paint) return [];
  return piecesIn(scene)
    .filter(({ role }) => role === 'item')
    .map(({ index, cell }) =>
      icon(
        cell === null ? 'slot held' : 'slot',
        (context) => paint(context, index, cell === null),
        110,
      ),
    );
}

/** As in 1:05, or 2:01:05. */
function clockFace(ms: number): string {
  const seconds = Math.max(Math.floor(ms / SECOND), 0);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts.slice(parts[0] > 0 ? 0 : 1);
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}
