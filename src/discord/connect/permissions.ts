import {
  type Interaction,
  OAuth2Scopes,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';

/** What the bot needs in order to post by itself. Answering a command needs none of them. */
const TO_POST = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Embed Links': PermissionFlagsBits.EmbedLinks,
  'Attach Files': PermissionFlagsBits.AttachFiles,
};

const WANTED = {
  ...TO_POST,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
};

export const POSTING_PERMISSIONS = Object.keys(TO_POST);

/** The names of those that the bot lacks where the interaction happened. */
export function missingPermissions({ appPermissions }: Interaction): string[] {
  // With no intents the bot cannot tell a thread from a channel, so it asks for both.
  return Object.entries(WANTED)
    .filter(([, permission]) => !appPermissions.has(permission))
    .map(([name]) => name);
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve(Object.values(WANTED))),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
