// What a card shows, where it is, and the ways to reach it.

import { type Game, isWithinReach } from '../game/game.js';
import { awaitedIn, isAuthor } from '../game/kinds/challenge.js';
import {
  type Choice,
  type Credit,
  choiceAt,
  creditsOf,
  membersOf,
  moversOf,
  teamRun,
} from '../game/kinds/coop.js';
import { isMatchRound } from '../game/kinds/race.js';
import { CARD_EDIT_GAP, hasSharedToken, traitsOf } from '../game/kinds/traits.js';
import { isStruck, type Player, type Run } from '../game/runs/run.js';
import type { BoardScene } from '../game/seeing/scenes.js';
import { boardScene, cardScene } from '../game/seeing/sight.js';
import { type GameView, viewOf } from '../game/seeing/view.js';
import { type MatchScore, matchTable, type Standing, standings } from '../game/standings.js';
import type { Db } from '../store/db.js';
import { findCard, insertCard, updateCard } from '../store/queries/cards.js';
import { latestInSeries } from '../store/queries/games.js';
import { findGame, runsOf } from '../store/queries/locked-game.js';
import { enqueue } from '../store/queries/outbox.js';
import { runsOfMatch } from '../store/queries/runs.js';
import type { CardPicture } from '../store/schema.js';
import { type Day, dayOf } from './kinds/daily-card.js';
import { noteLocale } from './language.js';
import { refreshCard } from './lifecycle.js';
import { noteName, underLatestNames } from './names.js';
import type { Actor, Play } from './play.js';
import { progressOf } from './progress.js';
import { saysNoWayOut } from './stranding.js';

export interface Card {
  readonly game: GameView;
  readonly scene: BoardScene | null;
  readonly picture: CardPicture;
  readonly standings: readonly Standing[];
  /** For a race of several rounds, the points so far. */
  readonly table: readonly MatchScore[] | null;
  /** In a challenge, the id of the opponent who has yet to take it up. */
  readonly awaited: string | null;
  /** In a challenge on a file, who set it. */
  readonly author: Player | null;
  readonly day: Day | null;
  readonly team: Team | null;
}

export interface Team {
  readonly revision: number;
  readonly steps: number;
  readonly isOut: boolean;
  readonly isFirstTry: boolean;
  readonly hasNoWayOut: boolean;
  readonly canUndo: boolean;
  readonly lastMover: Player | null;
  /** The moves that one member has chosen, and that wait for a second. */
  readonly proposals: readonly (Player & { readonly choice: Choice })[];
  /** Empty until the game closes. */
  readonly credits: readonly Credit[];
}

export async function cardOf(db: Db, game: Game): Promise<Card> {
  const runs = await runsOf(db, game.id);
  const plain = {
    game: viewOf(game),
    table: null,
    awaited: null,
    author: null,
    day: null,
    team: null,
  };
  if (hasSharedToken(game)) return { ...plain, standings: [], ...(await teamOf(db, game, runs)) };

  const table = isMatchRound(game) ? matchTable(game, await runsOfMatch(db, game)) : null;
  const scene = traitsOf(game).card === 'atFirstFinish' ? null : cardScene(game);
  return {
    ...plain,
    scene,
    picture: !scene ? 'none' : scene.seen ? 'fog' : 'maze',
    standings: await underLatestNames(db, game.scopeId, standings(game, runs)),
    table: table && (await underLatestNames(db, game.scopeId, table)),
    awaited: awaitedIn(runs),
    author: await authorOf(db, game, runs),
    day: await dayOf(db, game, runs),
  };
}

async function authorOf(db: Db, game: Game, runs: readonly Run[]): Promise<Player | null> {
  const run = runs.find((each) => isAuthor(game, each) && !isStruck(each));
  if (!run) return null;
  const { playerId, name } = run;
  return (await underLatestNames(db, game.scopeId, [{ playerId, name }]))[0];
}

async function teamOf(
  db: Db,
  game: Game,
  runs: readonly Run[],
): Promise<Pick<Card, 'scene' | 'picture' | 'team'>> {
  const run = teamRun(runs);
  const { revision, steps, isFirstTry } = run;
  const members = await underLatestNames(
    db,
    game.scopeId,
    membersOf(runs).filter((member) => !isStruck(member)),
  );
  const progress = progressOf(game, run);
  const [last] = moversOf(members);
  const team = {
    revision,
    steps,
    isOut: run.state === 'finished',
    isFirstTry,
    hasNoWayOut: game.phase !== 'closed' && saysNoWayOut(game, progress),
    canUndo: progress.canUndo,
    lastMover: last ? { playerId: last.playerId, name: last.name } : null,
    proposals: members.flatMap((member) => {
      const choice = choiceAt(member, revision);
      return choice ? { playerId: member.playerId, name: member.name, choice } : [];
    }),
    credits: game.phase === 'closed' ? creditsOf(game, run, members) : [],
  };
  return { scene: boardScene(game, run, progress), picture: 'board', team };
}

/** For a card that is about to be the reply to an interaction. */
export async function addCard(tx: Db, actor: Actor, game: Game): Promise<Card> {
  const { access } = actor;
  await noteName(tx, actor);
  await noteLocale(tx, actor);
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
 * Returns the card if the bot cannot edit it. It may then be behind, so a press is answered with
 * it.
 */
export function cardOutOfReach(
  play: Play,
  actor: Actor,
  gameId: string,
  messageId: string,
): Promise<Card | null> {
  // A plain read could overtake `cardPosted`, and take a new card for a lost one.
  return play.store.transaction(async (tx) => {
    const address = await findCard(tx, gameId);
    if (!address || (address.messageId ?? messageId) !== messageId) return null;
    if (address.messageId && address.inChannel) return null;
    const game = await findGame(tx, gameId);
    if (!game || !isWithinReach(game, actor, actor.playerId)) return null;
    // Once a game has closed, its replay carries some of the same buttons.
    if (!address.messageId && game.phase === 'closed') return null;
    return cardOf(tx, game);
  });
}

/**
 * A press on a card shows where it is, and brings a fresh token. Call this only once the card has
 * been the press's answer: the token edits whatever that answer was, even a private apology.
 */
export function cardAnswered(
  play: Play,
  actor: Actor,
  card: Card,
  messageId: string,
): Promise<void> {
  const { access } = actor;
  const address = { messageId, ...access, inChannel: Number(access.inChannel), isFollowUp: 0 };
  return play.store.transaction(async (tx) => {
    // The answer may have been overtaken, so an edit follows it, picture and all.
    await updateCard(tx, card.game.id, { ...address, picture: 'none' });
    await refreshCard(tx, card.game, actor.at);
  });
}

/** If the latest round's card has found no way into the channel, a racer's token gives it one. */
export function lendToken(play: Play, actor: Actor, series: string): Promise<void> {
  const { token, tokenExpiresAt } = actor.access;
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
