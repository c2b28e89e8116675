// Exporting and deleting a player's data, and deleting a server's.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../../game/game.js';
import { isUnstartedRace, withoutRacer } from '../../game/kinds/race.js';
import { hasSharedToken, traitsOf } from '../../game/kinds/traits.js';
import type { Refusal } from '../../game/refusal.js';
import { erasedRun } from '../../game/runs/run.js';
import { settleSoon } from '../../game/time/deadlines.js';
import type { Db } from '../../store/db.js';
import { noteErasure } from '../../store/queries/erasures.js';
import {
  deleteRun,
  findRun,
  lockGame,
  runsOf,
  saveRun,
  updateGame,
} from '../../store/queries/locked-game.js';
import {
  deletePlayer,
  exclusionsOfPlayer,
  gamesOfHost,
  type HostedGame,
  logLengthsOfPlayer,
  moderationsOfPlayer,
  namesOfPlayer,
  openGamesOfPlayer,
  type PersonalRun,
  runsOfPlayer,
} from '../../store/queries/personal.js';
import { findPuzzler, pullsOf, ratingChangesFrom } from '../../store/queries/puzzlers.js';
import { titlesOfPlayer } from '../../store/queries/records/seasons.js';
import { holdersWith } from '../../store/queries/roles.js';
import {
  deleteGames,
  deleteSettings,
  gamesOfServer,
  isUnusedSince,
  serversPlayedIn,
} from '../../store/queries/servers.js';
import { wantsText } from '../../store/queries/text-choices.js';
import type { ModerationRow } from '../../store/schema.js';
import type { Store } from '../../store/store.js';
import { refreshCard } from '../lifecycle.js';
import { type Actor, actOnce, type Play } from '../play.js';
import { queueChampionRole } from './roles.js';
import { passOnTitles } from './titles.js';

/** A page crosses between threads in a few milliseconds. */
const PAGE = { items: 500, logLength: 2_000_000 };

/** Lists by name, each read a page at a time, since a long history is too much to hold at once. */
export type PersonalData = Record<string, AsyncIterable<readonly object[]>>;

/** The export holds no maze, and nothing from which the maze of an open game could be made. */
export function exportData({ store }: Play, { playerId }: Actor): PersonalData {
  async function* names(): AsyncGenerator<object[]> {
    const rows = await store.report((db) => namesOfPlayer(db, playerId));
    yield rows.map((row) => ({ ...row, puzzledAt: dateOf(row.puzzledAt ?? null) }));
  }

  async function* preferences(): AsyncGenerator<object[]> {
    yield [{ boardsAsText: await store.report((db) => wantsText(db, playerId)) }];
  }

  async function* titles(): AsyncGenerator<object[]> {
    yield store.report((db) => titlesOfPlayer(db, playerId));
  }

  async function* puzzles(): AsyncGenerator<object[]> {
    const puzzler = await store.report((db) => findPuzzler(db, playerId));
    if (puzzler) yield [{ ...puzzler, pulls: await store.report((db) => pullsOf(db, playerId)) }];
  }

  async function* ratingChanges(): AsyncGenerator<object[]> {
    for (let from = 0; ; ) {
      const changes = await store.report((db) => ratingChangesFrom(db, playerId, from, PAGE.items));
      yield changes.map((change) => ({ ...change, at: dateOf(change.at) }));
      if (changes.length < PAGE.items) return;
      from = changes[PAGE.items - 1].number + 1;
    }
  }

  async function* championRoles(): AsyncGenerator<object[]> {
    yield store.report((db) => holdersWith(db, { playerId }));
  }

  async function* exclusions(): AsyncGenerator<object[]> {
    yield store.report((db) => exclusionsOfPlayer(db, playerId));
  }

  async function* moderation(): AsyncGenerator<object[]> {
    const rows = await store.report((db) => moderationsOfPlayer(db, playerId));
    yield rows.map((row) => readableModeration(row, playerId));
  }

  async function* runs(): AsyncGenerator<object[]> {
    for (const ids of paged(await store.report((db) => logLengthsOfPlayer(db, playerId)))) {
      yield (await store.report((db) => runsOfPlayer(db, playerId, ids))).map(readableRun);
    }
  }

  async function* gamesStarted(): AsyncGenerator<object[]> {
    for (let offset = 0; ; offset += PAGE.items) {
      const games = await store.report((db) => gamesOfHost(db, playerId, offset, PAGE.items));
      yield games.map(readableGame);
      if (games.length < PAGE.items) return;
    }
  }

  return {
    names: names(),
    preferences: preferences(),
    titles: titles(),
    championRoles: championRoles(),
    puzzles: puzzles(),
    ratingChanges: ratingChanges(),
    exclusions: exclusions(),
    moderation: moderation(),
    runs: runs(),
    gamesStarted: gamesStarted(),
  };
}

function* paged(runs: readonly { gameId: string; length: number | null }[]): Generator<string[]> {
  let page: string[] = [];
  let logLength = 0;
  for (const { gameId, length } of runs) {
    page.push(gameId);
    logLength += length ?? 0;
    if (page.length < PAGE.items && logLength < PAGE.logLength) continue;
    yield page;
    [page, logLength] = [[], 0];
  }
  if (page.length > 0) yield page;
}

const dateOf = (moment: number | null): Date | null => (moment === null ? null : new Date(moment));

function readableRun(run: PersonalRun): object {
  return {
    ...run,
    assisted: run.assisted === 1,
    singleSteps: run.singleSteps === 1,
    asText: run.asText === 1,
    isOpponent: run.isOpponent === 1,
    isFirstTry: run.isFirstTry === 1,
    isVoid: run.isVoid === 1,
    isExcluded: run.isExcluded === 1,
    joinedAt: dateOf(run.joinedAt),
    touchedAt: dateOf(run.touchedAt),
    finishedAt: dateOf(run.finishedAt),
    sharedAt: dateOf(run.sharedAt),
  };
}

/** The other person's id is left out. */
function readableModeration(
  { scopeId, at, action, gameId, ...row }: ModerationRow,
  playerId: string,
): object {
  return {
    scopeId,
    at: dateOf(at),
    action,
    gameId,
    byYou: row.moderatorId === playerId,
    aboutYou: row.playerId === playerId,
  };
}

function readableGame(game: HostedGame): object {
  return {
    ...game,
    createdAt: dateOf(game.createdAt),
    closedAt: dateOf(game.closedAt),
    recipe: game.closedAt === null ? null : JSON.parse(game.recipe),
  };
}

export interface Erasure {
  /** Whether anything was stored about the player. */
  readonly wasKnown: boolean;
  /** The open games that keep a marker of the player's attempt. */
  readonly markers: number;
}

export function eraseData(play: Play, actor: Actor): Promise<Erasure | Refusal> {
  return actOnce(play, actor, (tx) => erasePlayer(tx, actor.playerId, actor.at));
}

export async function erasePlayer(tx: Db, playerId: string, at: number): Promise<Erasure> {
  const openGames = await openGamesOfPlayer(tx, playerId);
  let markers = 0;
  for (const id of openGames) {
    const game = await lockGame(tx, id);
    if (!game || traitsOf(game).reach === 'host' || game.phase === 'closed') continue;
    if (await withdraw(tx, game, playerId, at)) markers++;
    await refreshCard(tx, game, at);
  }
  await passOnTitles(tx, playerId, at);
  for (const { scopeId } of await holdersWith(tx, { playerId }))
    await queueChampionRole(tx, scopeId, at);
  const hadRows = await deletePlayer(tx, playerId);
  return { wasKnown: hadRows || openGames.length > 0, markers };
}

/**
 * Returns whether a marker was left. Only a player who had a board or saw the solution needs one.
 */
async function withdraw(tx: Db, game: Game, playerId: string, at: number): Promise<boolean> {
  if (isUnstartedRace(game)) {
    await updateGame(tx, withoutRacer(game, await runsOf(tx, game.id), playerId, at));
    return false;
  }
  const run = await findRun(tx, game.id, playerId);
  if (hasSharedToken(game) || (run?.state === 'watching' && !run.assisted)) {
    await deleteRun(tx, game.id, playerId);
    return false;
  }
  await saveRun(tx, erasedRun(game, playerId));
  await updateGame(tx, settleSoon(game, at));
  return true;
}

export interface Deleted {
  readonly games: number;
  readonly hadSettings: boolean;
}

/** Small steps with pauses, so that a bot on the same database goes on playing meanwhile. */
const GAMES_A_STEP = 20;
const PAUSE_MS = 10;

/** If deleting is cut short, the oldest games remain, so the server still counts as long unused. */
export async function deleteServer(store: Store, scopeId: string): Promise<Deleted> {
  const hadSettings = await store.transaction((tx) => deleteSettings(tx, scopeId));
  let games = 0;
  // A game that closes meanwhile may begin another.
  while (true) {
    const ids = await store.report((db) => gamesOfServer(db, scopeId));
    if (ids.length === 0) break;
    games += ids.length;
    for (let from = 0; from < ids.length; from += GAMES_A_STEP) {
      await store.transaction((tx) => deleteGames(tx, ids.slice(from, from + GAMES_A_STEP)));
      await sleep(PAUSE_MS);
    }
  }
  await store.transaction(noteErasure);
  return { games, hadSettings };
}

/** Deletes each server in which nobody has played since that moment, and yields it. */
export async function* expireServers(
  store: Store,
  since: number,
): AsyncGenerator<Deleted & { readonly server: string }> {
  for (const server of await store.report(serversPlayedIn)) {
    const isUnused = await store.report((db) => isUnusedSince(db, server, since));
    if (isUnused) yield { server, ...(await deleteServer(store, server)) };
  }
}
