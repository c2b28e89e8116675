// What a command or a button is given to work with.

import {
  type APIMessage,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from 'discord.js';
import type { Refusal } from '../../game/refusal.js';
import type { Player } from '../../game/runs/run.js';
import { publicLanguage } from '../../play/language.js';
import type { Actor, Play } from '../../play/play.js';
import type { Catalogue } from '../../text/catalogue.js';
import { catalogueFor } from '../../text/languages.js';
import type { Worker } from '../../worker/queue.js';
import type { Action, Arguments } from '../buttons.js';
import { type Ask, TOKEN_LIFE } from '../connect/rest.js';
import type { Responder } from '../send/responder.js';
import type { Tapping } from './double-taps.js';

export interface Request {
  readonly play: Play;
  readonly worker: Worker;
  readonly ask: Ask;
  readonly interaction: Interaction;
  readonly actor: Actor;
  readonly respond: Responder;
  /** The words for a private answer. */
  readonly text: Catalogue;
}

/** A handler answers for itself, or returns a refusal for the router to put into words. */
export type Handled = Promise<Refusal | undefined>;

/** What an interaction is handed to. */
export interface Handler {
  readonly name: string;
  /** Whether it counts against the player's allowance. */
  readonly isCostly?: boolean;
  readonly tapping?: Tapping;
  readonly run: (request: Request) => Handled;
}

export type CommandOptions = ChatInputCommandInteraction['options'];

export type Command = SlashCommand | MessageCommand;

export interface SlashCommand {
  readonly definition: { toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** Whether it counts against the player's allowance, which may depend on its options. */
  readonly isCostly?: true | ((options: CommandOptions) => boolean);
  readonly run: (request: Request, options: CommandOptions) => Handled;
  /** Completions for what has been typed into an option. */
  readonly suggest?: (options: AutocompleteInteraction['options']) => string[];
}

/** A command in the menu of a message. It reads a maze, so it is always costly. */
export interface MessageCommand {
  readonly definition: { toJSON(): RESTPostAPIContextMenuApplicationCommandsJSONBody };
  readonly runOn: (request: Request, message: APIMessage) => Handled;
}

const DEFAULT_UPLOAD_LIMIT = 10 * 1024 * 1024;

export function actorOf(interaction: Interaction): Actor {
  const { id, user, member, guildId, token, locale, createdTimestamp: at } = interaction;
  const channelId = interaction.channelId ?? user.id;
  return {
    interactionId: id,
    at,
    playerId: user.id,
    name: displayName(user, member),
    scopeId: guildId ?? channelId,
    channelId,
    access: { token, tokenExpiresAt: at + TOKEN_LIFE, inChannel: isInChannel(interaction) },
    isAlone: interaction.context === InteractionContextType.BotDM,
    locale,
    serverLocale: interaction.guildLocale ?? locale,
  };
}

/** Whoever an option names. */
export function playerIn(options: CommandOptions, name: string): Player | null {
  const [user, member] = [options.getUser(name), options.getMember(name)];
  return user && { playerId: user.id, name: displayName(user, member) };
}

/** Without control characters: PostgreSQL's text cannot hold a NUL, and none belongs in a name. */
function displayName(
  user: { displayName: string },
  member: { nickname: string | null } | { nick?: string | null } | null,
): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return (nickname || user.displayName).replace(/\p{Cc}/gu, '');
}

/** False where the app was installed only by a user. There it can answer, but never post. */
export function isInChannel({ authorizingIntegrationOwners: owners }: Interaction): boolean {
  return owners.guildId !== null || owners.userId === null;
}

/** The words for a message that everyone sees. */
export async function publicText({ play, actor }: Request): Promise<Catalogue> {
  return catalogueFor(await publicLanguage(play, actor));
}

/** In bytes. Without an interaction, the limit that holds everywhere. */
export function uploadLimit(interaction?: Interaction): number {
  return interaction?.attachmentSizeLimit ?? DEFAULT_UPLOAD_LIMIT;
}

/** Calls `work` while holding a place in the worker's queue, or says that there is none. */
export function withWorkerPlace(request: Request, work: () => Handled): Handled {
  return request.worker.withPlace(work, () => notify(request, 'workerFull'));
}

/** Answers privately with a sentence that needs no details. */
export function notify(
  { respond, text }: Request,
  notice: keyof Catalogue['notices'],
): Promise<undefined> {
  return respond.privately({ content: text.notices[notice] });
}

export type Handlers<Actions extends Action> = {
  readonly [A in Actions]: (request: Request, ...args: Arguments<A>) => Handled;
};
