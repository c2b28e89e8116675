/** What the page and its server say to each other over their WebSocket. Types only. */
import type { Button, TextInput } from './stand-in/people/controls.js';

export type { Button, TextInput };

/** Who the page is playing as, where, and in which language. */
export interface Seat {
  readonly player: string;
  readonly place: string;
  /** One of Discord's locales. Empty asks for the one that the player last chose. */
  readonly language: string;
}

export type TextStyle = 'strong' | 'em' | 'u' | 's' | 'blockquote' | 'small' | 'h2' | 'h3' | 'h4';

/** Parsed Markdown, so that the page never has to interpret text. */
export type Span =
  | string
  | { readonly kind: 'styled'; readonly style: TextStyle; readonly spans: readonly Span[] }
  | { readonly kind: 'spoiler'; readonly spans: readonly Span[] }
  | { readonly kind: 'link'; readonly url: string; readonly spans: readonly Span[] }
  | { readonly kind: 'code' | 'codeBlock' | 'mention' | 'command'; readonly text: string }
  | { readonly kind: 'time'; readonly at: number; readonly format: string };

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly bytes: number;
  /** Only a picture has a size. */
  readonly size?: { readonly width: number; readonly height: number };
  readonly description?: string;
}

export interface EmbedView {
  readonly colour?: number;
  readonly author?: string;
  readonly title: readonly Span[];
  readonly description: readonly Span[];
  readonly fields: readonly {
    readonly name: readonly Span[];
    readonly value: readonly Span[];
    readonly inline: boolean;
  }[];
  readonly image?: FileView;
  readonly thumbnail?: FileView;
  readonly footer?: string;
  readonly timestamp?: number;
}

export interface MessageView {
  readonly id: string;
  readonly author: string;
  readonly isFromBot: boolean;
  readonly sentAt: number;
  /** A slash command's name has its slash. */
  readonly cause?: { readonly player: string; readonly command?: string };
  readonly content: readonly Span[];
  readonly embeds: readonly EmbedView[];
  readonly files: readonly FileView[];
  readonly buttons: readonly Button[];
  readonly ephemeral: boolean;
  readonly loading: boolean;
  /** Whether it notified the reader, by name or through a role. */
  readonly pingsReader: boolean;
  readonly edits: number;
}

export interface Choice {
  readonly name: string;
  readonly value: string | number | boolean;
}

export interface OptionView {
  readonly name: string;
  readonly description: string;
  readonly kind: 'text' | 'number' | 'file';
  readonly required: boolean;
  readonly autocomplete: boolean;
  /** Booleans, users, roles and channels are offered as choices too. */
  readonly choices?: readonly Choice[];
  readonly min?: number;
  readonly max?: number;
}

export interface CommandView {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionView[];
}

export interface MessageCommandView {
  readonly name: string;
  /** The command's name in the player's language. */
  readonly label: string;
}

export interface PlaceView {
  readonly key: 'general' | 'games' | 'elsewhere' | 'userInstalled' | 'dm' | 'group';
  readonly name: string;
  /** The name of its server, or null for a DM. */
  readonly server: string | null;
}

export interface ServerView {
  readonly name: string;
  /** Highest first, each with the names of those who hold it. */
  readonly roles: readonly { readonly name: string; readonly holders: readonly string[] }[];
  /** False once the player has left it. */
  readonly isMember: boolean;
}

export interface View {
  readonly seat: Seat;
  /** How far the playground's clock is ahead of this machine's, in milliseconds. */
  readonly skipped: number;
  readonly server?: ServerView;
  readonly players: readonly string[];
  readonly places: readonly PlaceView[];
  readonly languages: readonly { readonly key: string; readonly name: string }[];
  readonly commands: readonly CommandView[];
  readonly messageCommands: readonly MessageCommandView[];
  readonly messages: readonly MessageView[];
}

export interface ModalView {
  readonly title: string;
  readonly inputs: readonly TextInput[];
}

export interface Upload {
  readonly name: string;
  readonly base64: string;
}

export type Value = Choice['value'] | Upload;
export type Values = Readonly<Record<string, Value>>;

export type Request =
  | { readonly kind: 'sit'; readonly seat: Seat }
  | { readonly kind: 'post'; readonly text: string; readonly file?: Upload }
  | { readonly kind: 'messageCommand'; readonly name: string; readonly messageId: string }
  | { readonly kind: 'command'; readonly name: string; readonly values: Values }
  | {
      readonly kind: 'autocomplete';
      readonly name: string;
      readonly option: string;
      readonly text: string;
    }
  | { readonly kind: 'press'; readonly messageId: string; readonly customId: string }
  | { readonly kind: 'submit'; readonly values: Readonly<Record<string, string>> }
  | { readonly kind: 'dismiss'; readonly messageId: string }
  | { readonly kind: 'leave' | 'join' }
  | { readonly kind: 'skip'; readonly days: number };

export interface Reply {
  readonly problem?: string;
  /** The message that the request made, unless it only changed one. */
  readonly newMessageId?: string;
  readonly modal?: ModalView;
  readonly choices?: readonly Choice[];
}

export interface ToServer {
  readonly id: number;
  readonly request: Request;
}

/** A reply always follows the view that shows what its request did. */
export type ToPage = { readonly view: View } | { readonly id: number; readonly reply: Reply };
