// Where the bot can post by itself. Answering a command needs no permission.

import {
  type APIInteractionDataResolvedChannel,
  ChannelType,
  type Interaction,
  OAuth2Scopes,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import { isInChannel } from '../receive/request.js';
import { payloadOf } from './payloads.js';

const IN_CHANNEL = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'] as const;
const IN_THREAD = ['ViewChannel', 'SendMessagesInThreads', 'EmbedLinks', 'AttachFiles'] as const;
const IN_VOICE_CHAT = [...IN_CHANNEL, 'Connect'] as const;

export type Permission = (typeof IN_THREAD | typeof IN_VOICE_CHAT)[number];

const NEEDED: Partial<Record<ChannelType, readonly Permission[]>> = {
  [ChannelType.PublicThread]: IN_THREAD,
  [ChannelType.PrivateThread]: IN_THREAD,
  [ChannelType.AnnouncementThread]: IN_THREAD,
  [ChannelType.GuildVoice]: IN_VOICE_CHAT,
  [ChannelType.GuildStageVoice]: IN_VOICE_CHAT,
};

export const POSTING_PERMISSIONS = IN_CHANNEL;

/** A private thread may be no obstacle after all: Discord does not say whether the bot is in it. */
export type Obstacle =
  | { readonly kind: 'privateThread' | 'lockedThread' }
  | { readonly kind: 'permissions'; readonly channelId: string; readonly missing: Permission[] };

type Channel = Pick<APIInteractionDataResolvedChannel, 'id' | 'type' | 'app_permissions'> & {
  readonly thread_metadata?: { readonly locked?: boolean };
};

/** What keeps the bot from posting in the server's channel where the interaction happened. */
export function obstacleHere(interaction: Interaction): Obstacle | null {
  const { channel, app_permissions } = payloadOf(interaction);
  return obstacleOf({ ...(channel as Channel), app_permissions });
}

/** The same for a channel that was given as an option. */
export function obstacleIn(interaction: Interaction, channelId: string): Obstacle | null {
  return obstacleOf(chosenChannel(interaction, channelId));
}

/**
 * A server can install the commands without the bot. That shows only in a channel that was given
 * as an option, which then lacks the bot's permissions.
 */
export function isInServerOf(interaction: Interaction, channelId: string): boolean {
  return chosenChannel(interaction, channelId).app_permissions !== undefined;
}

function chosenChannel(interaction: Interaction, channelId: string): Channel {
  const data = payloadOf(interaction).data as { resolved: { channels: Record<string, Channel> } };
  return data.resolved.channels[channelId];
}

function obstacleOf({ id, type, thread_metadata, app_permissions }: Channel): Obstacle | null {
  if (thread_metadata?.locked) return { kind: 'lockedThread' };
  const lacks = (name: Permission): boolean =>
    app_permissions !== undefined && !new PermissionsBitField(BigInt(app_permissions)).has(name);
  const missing = (NEEDED[type] ?? IN_CHANNEL).filter(lacks);
  if (missing.length > 0) return { kind: 'permissions', channelId: id, missing };
  return type === ChannelType.PrivateThread ? { kind: 'privateThread' } : null;
}

/** Whether the bot is a member of this server, which races and morning posts need. */
export function isInServer(interaction: Interaction): boolean {
  return interaction.guildId !== null && isInChannel(interaction);
}

/**
 * Under a server's installation, Discord sends the command only from those whom the admins allow,
 * by default its managers. A user's own installation is outside the admins' control, and when there
 * are both, Discord does not say which one offered the command.
 */
export function mayChangeSettings(interaction: Interaction): boolean {
  const { guildId, memberPermissions, authorizingIntegrationOwners: owners } = interaction;
  if (guildId === null || owners.userId === null) return true;
  return memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}

/** Only a link for a server that wants roles asks for Manage Roles. */
export function inviteLink(
  applicationId: string,
  { withRolesIn }: { withRolesIn?: string } = {},
): string {
  const forRoles = withRolesIn ? PermissionFlagsBits.ManageRoles : 0n;
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve([...IN_CHANNEL, ...IN_THREAD, forRoles])),
    ...(withRolesIn && { guild_id: withRolesIn }),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
