// Making titles known: the announcement of a season's podium, and the hall of fame.

import { dailySeries, morningChannel } from '../../game/kinds/daily.js';
import type { Player } from '../../game/runs/run.js';
import {
  type Honours,
  PODIUM_PLACES,
  type Podium,
  type Season,
  type Title,
} from '../../game/seasons.js';
import { SPANS, type Span } from '../../game/time/calendar.js';
import { SECOND } from '../../game/time/time.js';
import type { Db } from '../../store/db.js';
import { findCard } from '../../store/queries/cards.js';
import { latestInSeries } from '../../store/queries/games.js';
import { enqueue } from '../../store/queries/outbox.js';
import { seasonBoard } from '../../store/queries/records/daily-points.js';
import {
  latestSeason,
  type StoredSeason,
  seasonsOf,
  titlesIn,
  updateSeason,
} from '../../store/queries/records/seasons.js';
import { settingsOf } from '../../store/queries/servers.js';
import type { CardRow, TitleRow } from '../../store/schema.js';
import { underLatestNames } from '../names.js';

/** So that the day's card comes first, then the week's titles, and then the month's. */
const DELAYS: Readonly<Record<Span, number>> = { week: 3 * SECOND, month: 5 * SECOND };

/** Where a message is, or is to go, and the ways to reach it. */
export type Address = Pick<CardRow, 'messageId' | 'token' | 'inChannel' | 'isFollowUp'> & {
  readonly channelId: string;
};

export interface Announcement {
  readonly season: StoredSeason;
  readonly podium: Podium;
  readonly address: Address;
}

/** Posts the announcement, or puts it right. */
export function queueAnnouncement(tx: Db, season: StoredSeason, at: number): Promise<void> {
  return enqueue(tx, season.gameId, season.span, at + DELAYS[season.span]);
}

/** Called as a daily's card is posted. Without a morning post, announcements wait to go beside one. */
export async function announceBesideCard(tx: Db, scopeId: string, at: number): Promise<void> {
  for (const span of SPANS) {
    const season = await latestSeason(tx, scopeId, span, 'settled');
    if (season && !season.isAnnounced) await queueAnnouncement(tx, season, at);
  }
}

/** Null if there is nothing to say or nowhere to say it. Only the latest season to end is news. */
export async function announcementOf(
  db: Db,
  daily: { readonly id: string; readonly scopeId: string },
  span: Span,
  now: number,
): Promise<Announcement | null> {
  const season = await latestSeason(db, daily.scopeId, span, 'settled');
  if (!season || season.gameId !== daily.id) return null;
  const address = await addressOf(db, season, now);
  if (!address) return null;
  const podium = await podiumOf(db, season);
  return address.messageId || podium.top.length > 0 ? { season, podium, address } : null;
}

async function addressOf(db: Db, season: StoredSeason, now: number): Promise<Address | null> {
  const { scopeId, channelId, messageId } = season;
  if (season.isAnnounced)
    return channelId ? { channelId, messageId, token: null, inChannel: 1 } : null;
  const morning = morningChannel(await settingsOf(db, scopeId));
  if (morning) return { channelId: morning, messageId: null, token: null, inChannel: 1 };
  const today = await latestInSeries(db, dailySeries(scopeId));
  const card = today && today !== season.gameId ? await findCard(db, today) : undefined;
  if (!card?.channelId) return null;
  const token = (card.tokenExpiresAt ?? 0) > now ? card.token : null;
  return { channelId: card.channelId, messageId: null, token, inChannel: card.inChannel };
}

/** A follow-up can be edited only for a few minutes, so its place is not kept. */
export function noteAnnounced(
  tx: Db,
  { season, address }: Announcement,
  messageId: string,
  isFollowUp = false,
): Promise<void> {
  const place = isFollowUp ? {} : { channelId: address.channelId, messageId };
  return updateSeason(tx, season, { isAnnounced: 1, ...place });
}

export async function podiumOf(db: Db, season: Season): Promise<Podium> {
  const { scopeId } = season;
  const top = (await seasonBoard(db, season)).slice(0, PODIUM_PLACES);
  const titles = (await titlesIn(db, scopeId)).filter(isWonIn(season));
  // Namesakes are told apart across the whole picture.
  const named = await underLatestNames(db, scopeId, [...top, ...titles]);
  return {
    ...honoursIn(
      season,
      named.filter((each) => 'title' in each),
    ),
    top: named.filter((each) => 'rank' in each),
  };
}

/** A page of the seasons that have a champion, newest first, and how many of them there are. */
export async function hallOfFame(
  db: Db,
  scopeId: string,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ honours: Honours[]; count: number }> {
  const titles = await titlesIn(db, scopeId);
  const won = (await seasonsOf(db, scopeId)).filter((season) => titles.some(isWonIn(season)));
  const shown = won.slice(offset, offset + limit);
  const named = await underLatestNames(
    db,
    scopeId,
    shown.flatMap((season) => titles.filter(isWonIn(season))),
  );
  return {
    honours: shown.map((season) => honoursIn(season, named.filter(isWonIn(season)))),
    count: won.length,
  };
}

function isWonIn({ span, firstDay }: Season): (title: TitleRow) => boolean {
  return (title) => title.span === span && title.firstDay === firstDay;
}

function honoursIn({ span, firstDay }: Season, titles: readonly (TitleRow & Player)[]): Honours {
  const holding = (title: Title): (TitleRow & Player)[] =>
    titles.filter((each) => each.title === title);
  return {
    span,
    firstDay,
    holders: { champion: holding('champion'), risingStar: holding('risingStar') },
  };
}
