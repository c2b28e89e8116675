// What `/stats` shows: a player's whole record to them, their rating and results here to a channel,
// and a server's last weeks.

import type { Player } from '../../../game/runs/run.js';
import type { DailyRecord, ShelfPlace } from '../../../game/seeing/scenes.js';
import { MEDALS, type Medal } from '../../../game/standings.js';
import { MODES, modeOf } from '../../../maze/puzzle.js';
import { loadActivity } from '../../../play/records/activity.js';
import { loadOwnStats, loadStatsHere, type Stats } from '../../../play/records/stats.js';
import type { Picture } from '../../../render/picture.js';
import type { Catalogue } from '../../../text/catalogue.js';
import type { Part } from '../../../text/joining.js';
import { makeButtonId } from '../../buttons.js';
import {
  type Handled,
  type Handlers,
  publicText,
  type Request,
  withWorkerPlace,
} from '../../receive/request.js';
import { button, type Message, upload } from '../../send/payload.js';
import { newMazeButton, puzzleButton } from '../shared/buttons.js';
import { ACCENT_COLOUR, dotted, lines, nameOf, small } from '../shared/markdown.js';
import { modeName } from '../shared/titles.js';

const MEDAL_EMOJI: Readonly<Record<Medal, string>> = { gold: '🥇', silver: '🥈', bronze: '🥉' };

export const statsHandlers: Handlers<'shareStats'> = {
  async shareStats(request) {
    // A late answer would otherwise be deferred in private.
    await request.respond.think('public');
    return showStatsHere(request, request.actor);
  },
};

export async function showActivity(request: Request): Handled {
  const { play, actor, respond, worker } = request;
  const scene = await loadActivity(play, actor);
  const text = await publicText(request);
  return withWorkerPlace(request, async () =>
    respond.publicly({
      content: text.activity.heading(scene.days.length / 7),
      file: upload('activity', await worker.run('activity', scene, text)),
    }),
  );
}

/** It is private, since beside this server's results it would tell a channel how much they play elsewhere. */
export async function showOwnStats(request: Request): Handled {
  const { play, actor, respond, worker, text } = request;
  const stats = await loadOwnStats(play, actor);
  if (isBlank(stats)) return respond.privately(blankMessage(text, stats));
  const share = button(makeButtonId('shareStats'), { label: text.buttons.share });
  return withWorkerPlace(request, async () => {
    const message = statsMessage(text, stats, await worker.run('stats', stats, text));
    if (actor.isAlone) return respond.privately({ ...message, buttons: [[puzzleButton(text)]] });
    const content = lines(message.content, small(text.scores.whoSees));
    return respond.privately({ ...message, content, buttons: [[puzzleButton(text), share]] });
  });
}

export async function showStatsHere(request: Request, player: Player): Handled {
  const { play, actor, respond, worker } = request;
  const stats = await loadStatsHere(play, actor, player);
  const text = await publicText(request);
  if (isBlank(stats)) return respond.publicly(blankMessage(text, stats));
  return withWorkerPlace(request, async () =>
    respond.publicly(statsMessage(text, stats, await worker.run('stats', stats, text))),
  );
}

function isBlank({ levels, rating, journey }: Stats): boolean {
  return levels.length === 0 && !rating && !journey?.some((leg) => leg !== 'ahead');
}

function blankMessage(text: Catalogue, stats: Stats): Message {
  const content =
    stats.reach === 'here' ? text.scores.neverPlayed(nameOf(text, stats)) : text.scores.nothingYet;
  return { content, buttons: [[puzzleButton(text), newMazeButton(text)]] };
}

/** The text has all that the picture does. */
function statsMessage(text: Catalogue, stats: Stats, picture: Picture): Message {
  const { scores } = text;
  const { reach, rating, journey, shelf, dailies } = stats;
  const section = (title: string, rows: readonly Part[]): Part =>
    rows.length > 0 && lines(`\n**${title}**`, ...rows);
  const description = lines(
    rating && dotted(`**${text.puzzles.rating(`${rating.value}`)}**`, scores.rated(rating.rated)),
    rating && rating.settlesIn > 0 && small(text.puzzles.settlesIn(rating.settlesIn)),
    journey && scores.journey(journey.filter((leg) => leg === 'solved').length, journey.length),
    ...totalLines(text, stats),
    section(
      dotted(...medalCounts(shelf, (medal) => text.games.medals[medal])),
      shelfLines(text, shelf),
    ),
    section(
      dotted(scores.boards.daily.title, reach !== 'here' && text.playerPictures.stats.reach.here),
      dailies ? dailyLines(text, dailies) : [],
    ),
    section(scores.bestTimes, bestTimeLines(text, stats)),
  );
  return {
    content: reach === 'here' ? scores.statsTitle(nameOf(text, stats)) : scores.ownStatsTitle,
    embeds: [{ description, color: ACCENT_COLOUR }],
    file: upload('stats', picture),
  };
}

function totalLines({ scores }: Catalogue, { levels }: Stats): Part[] {
  if (levels.length === 0) return [];
  const total = (field: 'games' | 'finishes' | 'wins' | 'firstTries' | 'par' | 'steps'): number =>
    levels.reduce((sum, record) => sum + (record[field] ?? 0), 0);
  return [
    dotted(
      scores.games(total('games')),
      scores.finishes(total('finishes')),
      // Wins leave out dailies, so a zero here would seem to contradict the days won.
      total('wins') > 0 && scores.wins(total('wins')),
      total('firstTries') > 0 && scores.firstTries(total('firstTries')),
    ),
    total('steps') > 0 && scores.efficiency(Math.floor((100 * total('par')) / total('steps'))),
  ];
}

/** For each medal that has been won at any of these places. */
function medalCounts(places: readonly ShelfPlace[], nameFor: (medal: Medal) => string): string[] {
  return MEDALS.flatMap(({ medal }) => {
    const count = places.reduce((sum, place) => sum + place[medal], 0);
    return count > 0 ? `${nameFor(medal)} ${count}` : [];
  });
}

/** One for each mode in which there is a medal. */
function shelfLines(text: Catalogue, shelf: readonly ShelfPlace[]): string[] {
  const levelOf = (place: ShelfPlace): Part => {
    const medals = medalCounts([place], (medal) => MEDAL_EMOJI[medal]).join(' ');
    const { level } = place;
    return (
      medals &&
      `${level === null ? text.playerPictures.stats.noLevel : text.games.level(level)} ${medals}`
    );
  };
  return MODES.flatMap((mode) => {
    const levels = dotted(...shelf.filter((place) => place.mode === mode).map(levelOf));
    return levels ? dotted(modeName(text, mode), levels) : [];
  });
}

function dailyLines({ scores }: Catalogue, { streak, daysWon, weeksWon }: DailyRecord): string[] {
  return [
    scores.streak(streak.current, streak.best),
    dotted(scores.daysWon(daysWon), scores.weeksWon(weeksWon)),
  ];
}

/** A plain maze is won by speed, so each of its levels has a line. In any other mode, only the highest has. */
function bestTimeLines(text: Catalogue, { levels }: Stats): string[] {
  const { scores, games } = text;
  const timed = levels.filter(
    (record) => (record.bestButtons ?? record.bestTyping ?? record.bestLive) !== null,
  );
  return MODES.flatMap((mode) =>
    timed.filter((record) => record.mode === mode).slice(modeOf({ mode }).isPlain ? 0 : -1),
  ).map(({ mode, level, bestButtons, bestTyping, bestLive }) =>
    dotted(
      !modeOf({ mode }).isPlain && modeName(text, mode),
      level !== null && games.level(level),
      bestButtons !== null && scores.withButtons(bestButtons),
      bestTyping !== null && scores.byTyping(bestTyping),
      bestLive !== null && scores.playedLive(bestLive),
    ),
  );
}
