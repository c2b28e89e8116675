// What a client may send to the gateway.

import { GatewayOpcodes as Op } from 'discord-api-types/v10';
import { z } from 'zod';

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
]);

export type Identify = z.infer<typeof identify>;
export type Resume = z.infer<typeof resume>;

export function parseFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
