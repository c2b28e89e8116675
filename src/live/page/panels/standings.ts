// The racers of a round, or between rounds the points of the match. A racer who is waiting for the
// maze or has left it sees them, as does a watcher.

import { hasStarted } from '../../../game/game.js';
import { isMatchOver } from '../../../game/kinds/race.js';
import { traitsOf } from '../../../game/kinds/traits.js';
import type { Player } from '../../../game/runs/run.js';
import type { GameView } from '../../../game/seeing/view.js';
import type { Standing } from '../../../game/standings.js';
import { colourOf } from '../../../render/core/art/palette.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { visibleName } from '../../../text/names.js';
import { byId, element, fill } from '../dom.js';
import type { Moment } from './moment.js';

interface Row extends Player {
  readonly place: number | null;
  readonly status: string;
}

/** A row outlives its words, so that a tap or the focus on it is not lost as the racers move. */
const made = new Map<string, HTMLElement>();
let shown = '';

export function showStandings(moment: Moment): void {
  const { text, session, watching, follow, hasEnded } = moment;
  const { view } = session;
  const [title, rows] = view && (hasEnded || !view.puzzle) ? tableOf(moment) : ['', []];
  const key = JSON.stringify([title, rows, watching?.followedId, watching?.rivals.size]);
  if (key === shown) return;
  shown = key;
  byId('standings').hidden = rows.length === 0;
  byId('standings-title').textContent = title;

  const items = rows.map(({ playerId, name, place, status }) => {
    const item = made.get(playerId) ?? element('button', 'racer');
    const rival = watching?.rivals.get(playerId);
    item.onclick = () => rival && follow(playerId);
    item.ariaPressed = rival ? String(playerId === watching?.followedId) : null;
    item.ariaDisabled = String(!rival);
    item.classList.toggle('own', playerId === view?.run?.playerId);
    item.style.setProperty('--ink', colourOf(rival?.ink ?? 'mist'));
    return fill(
      item,
      element('span', 'place', place !== null && String(place)),
      element('bdi', '', visibleName(text, name)),
      element('span', 'status', status),
    );
  });
  made.clear();
  for (const [index, { playerId }] of rows.entries()) made.set(playerId, items[index]);
  const list = byId('racers');
  const isInOrder =
    items.length === list.children.length && items.every((item, at) => item === list.children[at]);
  if (!isInOrder) fill(list, ...items);
}

function tableOf({ text, session: { view }, watching }: Moment): [string, readonly Row[]] {
  const { cards, races } = text;
  if (!view || !traitsOf(view.game).canBeWatched) return ['', []];
  const { game, match } = view;
  if (game.phase !== 'running' && match.some(({ points }) => points > 0)) {
    const isFinal = isMatchOver(game);
    const rows = match.map(({ playerId, name, points }, index) => ({
      playerId,
      name,
      place: index + 1,
      status: races.points(points),
    }));
    return [isFinal ? races.finalTable : races.pointsSoFar, rows];
  }
  const standings = game.phase === 'running' && watching ? watching.racers : view.standings;
  const rows = standings.map((standing) => {
    const { playerId, name, place } = standing;
    return { playerId, name, place, status: statusOf(text, game, standing) };
  });
  if (!hasStarted(game)) return [cards.racers(rows.length), rows];
  return [game.phase === 'closed' ? cards.results : cards.standings, rows];
}

function statusOf({ cards, games, format }: Catalogue, game: GameView, standing: Standing): string {
  const { playerId, state, time, moves } = standing;
  if (!hasStarted(game)) return playerId === game.hostId ? cards.host : '';
  if (state === 'finished') return format.duration(time);
  if (state === 'left' || state === 'gaveUp') return cards[state];
  if (game.phase === 'closed') return cards.unfinished;
  return moves > 0 ? games.moves(moves) : cards.thinking;
}
