// Nobody knows where Discord's apps will put a button, so the second half of a double tap may land
// on any that the first half revealed. This tells it from a choice by its timing alone.

import type { Interaction } from 'discord.js';
import { MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Longer than a double tap, and shorter than it takes to read a question. */
const DOUBLE_TAP_MS = 700;
const PLAYERS_REMEMBERED = 10_000;

interface Press {
  readonly id: string;
  readonly customId: string;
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
    if (isFinal && last && last.id !== id && Math.abs(at - last.at) < DOUBLE_TAP_MS) {
      // A press reveals buttons only in private messages. On a public one it can only be repeated.
      if (message.flags.has(MessageFlags.Ephemeral) || customId === last.customId) return true;
    }
    lastPresses.set(user.id, { id, customId, at });
    return false;
  };
}
