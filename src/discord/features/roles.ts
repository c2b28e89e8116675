// The champion's role and the reminder role: choosing them, what /settings says of them, and the
// button with which members take or drop the reminder role.

import { roleMention } from 'discord.js';
import {
  type ChosenRole,
  type ChosenRoles,
  chosenRoles,
  isBlocked,
  noteReminderProblem,
  PURPOSES,
  type RoleProblem,
  type RolePurpose,
} from '../../play/records/roles.js';
import type { Catalogue } from '../../text/catalogue.js';
import { makeButtonId } from '../buttons.js';
import { payloadOf } from '../connect/payloads.js';
import { inviteLink } from '../connect/permissions.js';
import { type Member, ServerRoles } from '../connect/server-roles.js';
import { type Handlers, publicText, type Request } from '../receive/request.js';
import { type Button, button, linkButton, type Message } from '../send/payload.js';
import { lines, quoted, sentences, small } from './shared/markdown.js';

export const roleHandlers: Handlers<'remind'> = {
  /** The button names no role, so one on an old post acts on the role that is pinged now. */
  async remind(request) {
    const { play, actor, respond, text } = request;
    const say = (content: string): Promise<undefined> => respond.privately({ content });
    const { reminder } = await chosenRoles(play, actor.scopeId);
    const { roleId } = reminder;
    if (!roleId) return say(text.roles.noReminders);
    if (isBlocked(reminder)) return say(text.roles.askManager);

    // Two presses that overlap carry the same roles, so they do the same and not the opposite.
    const wantsIt = !memberOf(request).roles.includes(roleId);
    const { auditReason } = (await publicText(request)).roles.reminder;
    const server = serverOf(request);
    const problem =
      (await server.problemGiving(roleId)) ??
      (await server.set(actor.playerId, roleId, wantsIt, auditReason));
    if (!problem) return say(text.roles[wantsIt ? 'taken' : 'dropped'](roleMention(roleId)));
    await noteReminderProblem(play, actor.scopeId, roleId, problem);
    return say(text.roles.askManager);
  },
};

function serverOf({ ask, interaction, actor }: Request): ServerRoles {
  return new ServerRoles(ask, interaction.applicationId, actor.scopeId);
}

function memberOf({ interaction, actor }: Request): Member {
  return { id: actor.playerId, roles: payloadOf(interaction).member?.roles ?? [] };
}

export function remindButton({ roles }: Catalogue): Button {
  return button(makeButtonId('remind'), { label: roles.remindButton, emoji: '🔔' });
}

/** The roles that /settings was given, ready to be stored, or else the message that refuses them. */
export async function vetRoles(
  request: Request,
  wanted: Readonly<Record<RolePurpose, string | undefined>>,
  stops: boolean,
): Promise<Partial<ChosenRoles> | Message> {
  const { play, actor, text } = request;
  if (!wanted.champion && !wanted.reminder) {
    return stops ? { champion: chosen(null), reminder: chosen(null) } : {};
  }
  if (stops) return { content: text.roles.roleAndStop };

  const before = await chosenRoles(play, actor.scopeId);
  const after = PURPOSES.map((purpose) => wanted[purpose] ?? before[purpose].roleId);
  const server = serverOf(request);
  const choices: Partial<Record<RolePurpose, ChosenRole>> = {};
  for (const purpose of PURPOSES) {
    const roleId = wanted[purpose];
    if (!roleId) continue;
    const isUsedTwice = after.every((id) => id === roleId);
    const problem = isUsedTwice
      ? 'usedTwice'
      : await server.problemGiving(roleId, memberOf(request));
    if (problem) {
      const { problems, unchanged } = text.roles;
      const content = lines(problems[problem](roleMention(roleId)), small(unchanged));
      return { content, buttons: [linkToMend(request, [problem])] };
    }
    const isSilent = purpose === 'reminder' && !(await server.canPing(roleId));
    choices[purpose] = chosen(roleId, isSilent ? 'silent' : null);
  }
  return choices;
}

function chosen(roleId: string | null, problem: RoleProblem | null = null): ChosenRole {
  return { roleId, problem, problemRoleId: problem && roleId };
}

/** What /settings says of the roles. */
export function rolesStatus(request: Request, roles: ChosenRoles): Message {
  const say = request.text.roles;
  const isAnyChosen = PURPOSES.some((purpose) => roles[purpose].roleId);
  const content = lines(
    ...PURPOSES.map((purpose) => statusOf(request.text, purpose, roles[purpose])),
    isAnyChosen && small(sentences(say.hiddenChannels, say.howToStop)),
  );
  const problems = PURPOSES.map((purpose) => roles[purpose].problem);
  return { content, buttons: [linkToMend(request, problems)] };
}

function statusOf({ roles: say }: Catalogue, purpose: RolePurpose, role: ChosenRole): string {
  const { roleId, problem, problemRoleId } = role;
  const status = roleId ? say[purpose].chosen(roleMention(roleId)) : say[purpose].none;
  if (!problem || !problemRoleId) return status;
  const option = quoted(roleId ? `${purpose}_role` : 'stop_roles');
  const mend = sentences(
    say.problems[problem](roleMention(problemRoleId)),
    isBlocked(role) && say.thenAgain(option),
  );
  return lines(status, `⚠️ ${mend}`);
}

function linkToMend(
  { interaction, actor, text }: Request,
  problems: readonly (RoleProblem | null)[],
): Button[] {
  if (!problems.includes('mayNotManage')) return [];
  const link = inviteLink(interaction.applicationId, { withRolesIn: actor.scopeId });
  return [linkButton(link, text.roles.allowButton, '🔑')];
}
