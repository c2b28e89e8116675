// Nobody knows where Discord's apps will put a button, so the second half of a double tap may land
// on any that the first half revealed. This tells it from a choice by its timing alone.

import { type Interaction, type Message, MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Longer than a double tap, and shorter than it takes to read a question. */
const DOUBLE_TAP_MS = 700;
const PLAYERS_REMEMBERED = 10_000;

interface Press {
  readonly id: string;
  readonly customId: string;
  readonly messageId: string;
  readonly at: number;
}

/**
 * Returns a function that is shown every interaction, and says whether to ignore it. Only a press
 * that `isFinal` ever is.
 */
export function createDoubleTapGuard(): (interaction: Interaction, isFinal: boolean) => boolean {
  const lastPresses = new LRUCache<string, Press>({ max: PLAYERS_REMEMBERED });
  return (interaction, isFinal) => {
    const { id, user, createdTimestamp: at } = interaction;
    if (!interaction.isButton()) {
      lastPresses.delete(user.id);
      return false;
    }
    const { customId, message } = interaction;
    const last = lastPresses.get(user.id);
    const isHasty = last && last.id !== id && Math.abs(at - last.at) < DOUBLE_TAP_MS;
    if (isFinal && isHasty && mayFollow(last, customId, message)) return true;
    lastPresses.set(user.id, { id, customId, messageId: message.id, at });
    return false;
  };
}

/** A press changes its private message or makes a new one. A public button can only be repeated. */
function mayFollow(last: Press, customId: string, message: Message): boolean {
  if (!message.flags.has(MessageFlags.Ephemeral)) return customId === last.customId;
  // Two of Discord's machines may disagree a little about the time.
  return message.id === last.messageId || message.createdTimestamp > last.at - DOUBLE_TAP_MS;
}
