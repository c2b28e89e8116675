// Checks what a page has sent. Anybody can write a page.

import { z } from 'zod';
import { OFFERS } from '../game/runs/page-moves.js';
import { MINUTE } from '../game/time/time.js';
import { MOVES } from '../maze/rule.js';
import { LIMITS, type PageMessage } from './protocol.js';

/** Moves that waited for longer, as on a phone that slept, are bunched together in a replay. */
const LONGEST_AGO = 10 * MINUTE;

const count = z.int32().min(0);

const MOVE = z.object({
  move: z.enum([...MOVES, 'undo', 'restart']),
  runs: z.boolean().optional(),
  ago: z.number().transform((ago) => Math.round(Math.min(Math.max(ago, 0), LONGEST_AGO))),
});

const MESSAGE = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    token: z.string(),
    page: z.string().regex(/^[a-z\d]{8,16}$/i),
  }),
  z.object({
    type: z.literal('moves'),
    gameId: z.string(),
    revision: count,
    first: count,
    moves: z.array(MOVE).min(1).max(LIMITS.movesPerBatch),
  }),
  z.object({ type: z.literal('choose'), gameId: z.string(), offer: z.enum(OFFERS) }),
  z.object({ type: z.literal('ping') }),
]);

/** Null if it is not one. */
export function parseMessage(text: string): PageMessage | null {
  try {
    return MESSAGE.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
