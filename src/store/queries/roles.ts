// The roles that a server has chosen, and whom the bot has given the champion's.

import type { Db } from '../db.js';
import type { ChosenRole, RoleHolder, RolePurpose } from '../schema.js';

export type ChosenRoles = Readonly<Record<RolePurpose, ChosenRole>>;

const NONE: ChosenRole = { roleId: null, problem: null, problemRoleId: null };

export async function rolesOf(db: Db, scopeId: string): Promise<ChosenRoles> {
  const rows = await db.selectFrom('roles').selectAll().where('scopeId', '=', scopeId).execute();
  const chosenFor = (purpose: RolePurpose): ChosenRole =>
    rows.find((row) => row.purpose === purpose) ?? NONE;
  return { champion: chosenFor('champion'), reminder: chosenFor('reminder') };
}

export async function saveRole(
  db: Db,
  scopeId: string,
  purpose: RolePurpose,
  role: ChosenRole,
): Promise<void> {
  await db
    .insertInto('roles')
    .values({ scopeId, purpose, ...role })
    .onConflict((conflict) => conflict.columns(['scopeId', 'purpose']).doUpdateSet(role))
    .execute();
}

/** Does nothing if the server has chosen another role than `roleId` meanwhile. */
export async function saveProblem(
  db: Db,
  scopeId: string,
  purpose: RolePurpose,
  { roleId, ...problem }: ChosenRole,
): Promise<void> {
  await db
    .updateTable('roles')
    .set(problem)
    .where((is) => is.and({ scopeId, purpose }))
    .where('roleId', roleId === null ? 'is' : '=', roleId)
    .execute();
}

export function holdersWith(
  db: Db,
  key: { scopeId: string } | { playerId: string },
): Promise<RoleHolder[]> {
  return db
    .selectFrom('roleHolders')
    .selectAll()
    .where((is) => is.and(key))
    .execute();
}

export async function insertHolder(db: Db, holder: RoleHolder): Promise<void> {
  await db
    .insertInto('roleHolders')
    .values(holder)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteHolder(db: Db, holder: RoleHolder): Promise<void> {
  await db
    .deleteFrom('roleHolders')
    .where((is) => is.and(holder))
    .execute();
}
