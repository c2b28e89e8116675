// Brings the champion's role into line with the title. It can be cut short and run again at any point.

import type { Play } from '../../play/play.js';
import {
  type ChampionRole,
  noteHolder,
  type RoleOutcome,
  type RoleProblem,
} from '../../play/records/roles.js';
import type { Member, ServerRoles } from '../connect/server-roles.js';

/** `reason` is for the server's audit log. Throws if Discord might yet answer otherwise. */
export async function reconcile(
  play: Play,
  server: ServerRoles,
  { scopeId, roleId, inLine, holders }: ChampionRole,
  reason: string,
): Promise<RoleOutcome> {
  const champions = await firstPresent(server, inLine);
  const former = [];
  let trouble: Omit<RoleOutcome, 'former'> = { problem: null, problemRoleId: null };
  function note(problem: RoleProblem, problemRoleId: string): void {
    trouble = { problem, problemRoleId };
  }

  for (const holder of holders) {
    if (holder.roleId === roleId && champions.some(({ id }) => id === holder.playerId)) continue;
    if (trouble.problemRoleId === holder.roleId) continue;
    const problem =
      (await server.problemTaking(holder.roleId)) ??
      (await server.set(holder.playerId, holder.roleId, false, reason));
    if (problem && problem !== 'deleted') note(problem, holder.roleId);
    else former.push(holder);
  }

  if (!roleId) return { ...trouble, former };
  const unfit = await server.problemGiving(roleId);
  if (unfit) note(unfit, roleId);
  for (const { id: playerId, roles } of champions) {
    if (trouble.problemRoleId === roleId) break;
    // A holder is noted first, so that the role is taken back even if the bot dies as it gives it.
    const holder = { scopeId, roleId, playerId };
    await noteHolder(play, holder);
    const refusal = !roles.includes(roleId) && (await server.set(playerId, roleId, true, reason));
    if (!refusal) continue;
    note(refusal, roleId);
    former.push(holder);
  }
  return { ...trouble, former };
}

/** Those of the first place that anyone still in the server holds. */
async function firstPresent(
  server: ServerRoles,
  inLine: ChampionRole['inLine'],
): Promise<Member[]> {
  for (const place of inLine) {
    const members = await Promise.all(place.map((id) => server.member(id)));
    const present = members.filter((member) => member !== null);
    if (present.length > 0) return present;
  }
  return [];
}
