// A server's roles: the one that goes with the week's title, and the one that its morning post pings.

import { gameId } from '../../game/game.js';
import { dailySeries } from '../../game/kinds/daily.js';
import type { Contender } from '../../game/seasons.js';
import type { Db } from '../../store/db.js';
import { noteErasure } from '../../store/queries/erasures.js';
import { findGame } from '../../store/queries/locked-game.js';
import { namesOf } from '../../store/queries/names.js';
import { enqueue } from '../../store/queries/outbox.js';
import {
  type ChosenRoles,
  deleteHolder,
  holdersWith,
  insertHolder,
  rolesOf,
  saveProblem,
  saveRole,
} from '../../store/queries/roles.js';
import type { ChosenRole, RoleHolder, RoleProblem, RolePurpose } from '../../store/schema.js';
import type { Play } from '../play.js';

export type { ChosenRole, ChosenRoles, RoleHolder, RoleProblem, RolePurpose };

export const PURPOSES: readonly RolePurpose[] = ['champion', 'reminder'];

/** How far down the week's board the role can pass, and so how many can share it. */
const MOST_IN_LINE = 10;

/** Who should have the champion's role, and who has been given it. */
export interface ChampionRole {
  readonly scopeId: string;
  readonly roleId: string | null;
  /** The best places of the last week, each with the ids of those who share it. */
  readonly inLine: readonly (readonly string[])[];
  readonly holders: readonly RoleHolder[];
  /** The holders who have deleted their data. */
  readonly erased: readonly RoleHolder[];
}

export interface RoleOutcome extends Omit<ChosenRole, 'roleId'> {
  /** The holders who do not have the role any longer. */
  readonly former: readonly RoleHolder[];
}

export function chosenRoles({ store }: Play, scopeId: string): Promise<ChosenRoles> {
  return store.read((db) => rolesOf(db, scopeId));
}

/** The caller has seen to it that each role is safe to give. */
export async function chooseRoles(
  tx: Db,
  scopeId: string,
  choices: Partial<ChosenRoles>,
  now: number,
): Promise<void> {
  for (const purpose of PURPOSES) {
    const choice = choices[purpose];
    if (choice) await saveRole(tx, scopeId, purpose, choice);
  }
  if (choices.champion) await queueChampionRole(tx, scopeId, now);
}

/**
 * Call it whenever the role may have to change hands. The outbox files it under the server's first
 * daily, so that a server has one such entry, and no two processes work on its role at once.
 */
export async function queueChampionRole(tx: Db, scopeId: string, now: number): Promise<void> {
  const { champion } = await rolesOf(tx, scopeId);
  if (!champion.roleId && (await holdersWith(tx, { scopeId })).length === 0) return;
  const firstDaily = gameId(dailySeries(scopeId), 1);
  if (await findGame(tx, firstDaily)) await enqueue(tx, firstDaily, 'role', now);
}

export async function championRoleOf(
  db: Db,
  scopeId: string,
  ranking: readonly Contender[],
): Promise<ChampionRole> {
  const { roleId } = (await rolesOf(db, scopeId)).champion;
  const best = roleId ? ranking.slice(0, MOST_IN_LINE) : [];
  const inLine = [...new Set(best.map(({ rank }) => rank))].map((place) =>
    best.filter(({ rank }) => rank === place).map(({ playerId }) => playerId),
  );
  const holders = await holdersWith(db, { scopeId });
  const known = await namesOf(
    db,
    scopeId,
    holders.map(({ playerId }) => playerId),
  );
  const erased = holders.filter(({ playerId }) => !known.has(playerId));
  return { scopeId, roleId, inLine, holders, erased };
}

export function noteHolder({ store }: Play, holder: RoleHolder): Promise<void> {
  return store.transaction((tx) => insertHolder(tx, holder));
}

/** Someone who has deleted their data is forgotten even if the role could not be taken from them. */
export async function noteRoleOutcome(
  tx: Db,
  { scopeId, roleId, erased }: ChampionRole,
  { former, ...trouble }: RoleOutcome,
): Promise<void> {
  for (const holder of [...former, ...erased]) await deleteHolder(tx, holder);
  if (erased.length > 0) await noteErasure(tx);
  await saveProblem(tx, scopeId, 'champion', { roleId, ...trouble });
}

/** A role that merely pings nobody can still be taken and dropped. */
export function isBlocked({ problem }: ChosenRole): boolean {
  return problem !== null && problem !== 'silent';
}

/** The role that a morning post names. */
export async function reminderRoleIn(db: Db, scopeId: string): Promise<string | null> {
  const { roleId, problem } = (await rolesOf(db, scopeId)).reminder;
  return problem === 'deleted' ? null : roleId;
}

export function noteReminderProblem(
  { store }: Play,
  scopeId: string,
  roleId: string,
  problem: RoleProblem,
): Promise<void> {
  const role = { roleId, problem, problemRoleId: roleId };
  return store.transaction((tx) => saveProblem(tx, scopeId, 'reminder', role));
}

/** Discord takes a post whose mention it will not deliver, and only its answer shows that. */
export async function notePing(
  tx: Db,
  scopeId: string,
  roleId: string,
  wasHeard: boolean,
): Promise<void> {
  if (isBlocked((await rolesOf(tx, scopeId)).reminder)) return;
  const problem = wasHeard ? null : 'silent';
  await saveProblem(tx, scopeId, 'reminder', { roleId, problem, problemRoleId: problem && roleId });
}
