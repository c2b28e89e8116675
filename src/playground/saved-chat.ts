import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { timeOf } from './stand-in/snowflakes.js';
import type { Memory, Message } from './stand-in.js';

/** How much is kept. `bytes` counts attachments, since the text of a message is small. */
interface ChatLimit {
  readonly messages: number;
  readonly bytes: number;
}

const CHAT_LIMIT: ChatLimit = { messages: 1000, bytes: 64 * 2 ** 20 };
const MESSAGE_FILE = /^\d+$/;
const TOKENS_FILE = 'tokens';
/** All the rest of what the stand-in remembers. */
const WORLD_FILE = 'world';

/**
 * The chat in a folder, one file a message, so that a press rewrites only its board. Writes are
 * synchronous, because the bot may end the process at any moment.
 */
export class SavedChat {
  /** By id, the version of each message that its file holds. */
  #written = new Map<string, string>();

  constructor(
    private readonly folder: string,
    private readonly warn: (problem: string) => void,
    private readonly limit = CHAT_LIMIT,
  ) {}

  load(): Memory {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const messages = names
      .filter((name) => MESSAGE_FILE.test(name))
      .flatMap((name) => this.#read<Message>(name) ?? []);
    const ifSaved = <Content>(name: string): Content | undefined =>
      names.includes(name) ? this.#read(name) : undefined;
    this.#written = versionsOf(messages);
    return {
      ...ifSaved<Partial<Memory>>(WORLD_FILE),
      messages,
      interactions: ifSaved(TOKENS_FILE) ?? [],
    };
  }

  /** A full disk must not end the game, so a failed save only warns. The next save catches up. */
  save({ messages, interactions, ...world }: Memory): void {
    const kept = lastChanged(messages, this.limit);
    const versions = versionsOf(kept);
    try {
      mkdirSync(this.folder, { recursive: true });
      for (const id of this.#written.keys()) {
        if (!versions.has(id)) rmSync(join(this.folder, id), { force: true });
      }
      for (const message of kept) {
        const { id } = message;
        if (this.#written.get(id) !== versions.get(id)) this.#write(id, message);
      }
      this.#write(TOKENS_FILE, interactions);
      this.#write(WORLD_FILE, world);
      this.#written = versions;
    } catch (error) {
      this.warn(`Could not save the chat in ${this.folder}: ${(error as Error).message}`);
    }
  }

  #read<Content>(name: string): Content | undefined {
    const path = join(this.folder, name);
    try {
      return deserialize(readFileSync(path));
    } catch (error) {
      this.warn(`Leaving ${path} out of the chat: ${(error as Error).message}`);
      return undefined;
    }
  }

  #write(name: string, content: unknown): void {
    const unfinished = join(this.folder, `${name}.part`);
    writeFileSync(unfinished, serialize(content));
    renameSync(unfinished, join(this.folder, name));
  }
}

function versionsOf(messages: readonly Message[]): Map<string, string> {
  return new Map(messages.map(({ id, edits, dismissed }) => [id, `${edits} ${dismissed}`]));
}

/**
 * The most recently changed messages that fit the limit. One that is still thinking is left out,
 * since after a restart it would think for ever.
 */
function lastChanged(messages: readonly Message[], limit: ChatLimit): Message[] {
  const changedAt = ({ id, editedAt }: Message): number => editedAt ?? timeOf(id);
  let bytes = 0;
  return messages
    .filter(({ loading }) => !loading)
    .sort((a, b) => changedAt(b) - changedAt(a))
    .slice(0, limit.messages)
    .filter(({ attachments }) => {
      for (const { data } of attachments) bytes += data.length;
      return bytes <= limit.bytes;
    });
}
