// What a card shows, and keeping track of where it is.

import { type Game, hasCard, hasStarted, isFogged, isWithinReach } from '../game/game.js';
import type { Run } from '../game/run.js';
import { type MatchScore, matchTable, standings } from '../game/standings.js';
import { findCard, insertCard, updateCard } from '../store/cards.js';
import type { Db } from '../store/db.js';
import { findGame } from '../store/games.js';
import { runsOf, runsOfMatch } from '../store/runs.js';
import type { CardPicture } from '../store/schema.js';
import { refreshCard } from './lifecycle.js';
import type { Actor, Play } from './play.js';

export interface Card {
  readonly game: Game;
  readonly standings: readonly Run[];
  /** For a race of several rounds, the points so far. */
  readonly table: readonly MatchScore[] | null;
  readonly picture: CardPicture;
}

/** The ways in which the bot can reach a card later. */
export interface CardAccess {
  readonly token: string;
  readonly tokenExpiresAt: number;
  readonly inChannel: boolean;
}

export async function cardOf(db: Db, game: Game): Promise<Card> {
  const isMatch = game.kind === 'race' && game.rules.rounds > 1;
  return {
    game,
    standings: standings(await runsOf(db, game.id)),
    table: isMatch ? matchTable(await runsOfMatch(db, game)) : null,
    picture: !hasStarted(game) ? 'none' : isFogged(game) ? 'fog' : 'maze',
  };
}

/** For a card that is about to be the reply to an interaction. */
export async function addCard(tx: Db, game: Game, access: CardAccess): Promise<Card> {
  const card = await cardOf(tx, game);
  const { picture } = card;
  const inChannel = Number(access.inChannel);
  await insertCard(tx, { gameId: game.id, messageId: null, ...access, inChannel, picture });
  return card;
}

export function cardPosted(play: Play, gameId: string, messageId: string): Promise<void> {
  return play.store.transaction((tx) => updateCard(tx, gameId, { messageId }));
}

/**
 * A press on a card shows where the card is. If the bot cannot use the channel, the press is also
 * its only chance to bring the card up to date, and the card is returned for that.
 */
export function cardPressed(
  play: Play,
  actor: Actor,
  gameId: string,
  messageId: string,
  access: CardAccess,
): Promise<Card | null> {
  return play.store.transaction(async (tx) => {
    const address = await findCard(tx, gameId);
    if (!address || (address.messageId ?? messageId) !== messageId) return null;
    if (address.messageId && address.inChannel) return null;
    const game = await findGame(tx, gameId);
    if (!game || !hasCard(game) || !isWithinReach(game, actor, actor.playerId)) return null;
    // Once a game has closed, its replay carries some of the same buttons.
    if (!address.messageId && game.phase === 'closed') return null;
    if (access.inChannel) {
      await updateCard(tx, gameId, { messageId, inChannel: 1 });
      // Edits may have been dropped while the card was out of reach.
      await refreshCard(tx, game, actor.at);
      return null;
    }
    const card = await cardOf(tx, game);
    await updateCard(tx, gameId, { messageId, ...access, inChannel: 0, picture: card.picture });
    return card;
  });
}
