// What a card shows, and keeping track of where it is.

import { type Game, hasStarted, isFogged, isWithinReach } from '../game/game.js';
import { traitsOf } from '../game/kinds.js';
import type { BoardScene } from '../game/scenes.js';
import { cardScene } from '../game/sight.js';
import type { Standing } from '../game/standings.js';
import { type MatchScore, matchTable, standings } from '../game/standings.js';
import type { GameView } from '../game/view.js';
import { viewOf } from '../game/view.js';
import { findCard, insertCard, updateCard } from '../store/cards.js';
import type { Db } from '../store/db.js';
import { findGame, latestInSeries } from '../store/games.js';
import { enqueue } from '../store/outbox.js';
import { runsOf, runsOfMatch } from '../store/runs.js';
import type { CardPicture } from '../store/schema.js';
import { CARD_EDIT_GAP, refreshCard } from './lifecycle.js';
import type { Actor, Play } from './play.js';

export interface Card {
  readonly game: GameView;
  readonly scene: BoardScene | null;
  readonly standings: readonly Standing[];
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
    game: viewOf(game),
    scene: cardScene(game),
    standings: standings(game, await runsOf(db, game.id)),
    table: isMatch ? matchTable(game, await runsOfMatch(db, game)) : null,
    picture: !hasStarted(game) ? 'none' : isFogged(game) ? 'fog' : 'maze',
  };
}

/** For a card that is about to be the reply to an interaction. */
export async function addCard(tx: Db, game: Game, access: CardAccess): Promise<Card> {
  const card = await cardOf(tx, game);
  const { picture } = card;
  const inChannel = Number(access.inChannel);
  await insertCard(tx, {
    gameId: game.id,
    messageId: null,
    ...access,
    inChannel,
    isFollowUp: 0,
    picture,
  });
  return card;
}

/** A token edits its interaction's reply, so it is of no use if that is not the public card. */
export function cardPosted(
  play: Play,
  gameId: string,
  messageId: string,
  isPublicReply: boolean,
): Promise<void> {
  const change = isPublicReply ? { messageId } : { messageId, token: null, tokenExpiresAt: null };
  return play.store.transaction((tx) => updateCard(tx, gameId, change));
}

/**
 * A card that was out of the bot's reach may be behind. A press on it shows where it is, and
 * brings a fresh token. The card is then returned, to be the answer to that press.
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
    if (!game || !traitsOf(game).hasCard || !isWithinReach(game, actor, actor.playerId))
      return null;
    // Once a game has closed, its replay carries some of the same buttons.
    if (!address.messageId && game.phase === 'closed') return null;
    // The answer may be lost or overtaken, so an edit follows it, picture and all.
    const inChannel = Number(access.inChannel);
    await updateCard(tx, gameId, {
      messageId,
      ...access,
      inChannel,
      isFollowUp: 0,
      picture: 'none',
    });
    await refreshCard(tx, game, actor.at);
    return cardOf(tx, game);
  });
}

/** If the latest round's card has found no way into the channel, a racer's token gives it one. */
export function lendToken(
  play: Play,
  actor: Actor,
  series: string,
  { token, tokenExpiresAt }: CardAccess,
): Promise<void> {
  return play.store.transaction(async (tx) => {
    const gameId = await latestInSeries(tx, series);
    const address = gameId ? await findCard(tx, gameId) : null;
    if (!address?.isFollowUp || address.messageId) return;
    const game = await findGame(tx, address.gameId);
    if (game?.channelId !== actor.channelId) return;
    await updateCard(tx, game.id, { token, tokenExpiresAt });
    // A token can post only once its interaction has been answered.
    await enqueue(tx, game.id, 'newCard', actor.at + CARD_EDIT_GAP);
  });
}
