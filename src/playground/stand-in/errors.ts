import type { z } from 'zod';

const REJECTIONS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyNewCommands: [400, 30034, 'Max number of daily application command creates reached'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow-ups'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  archivedThread: [400, 50083, 'Thread is archived'],
  twoFactorRequired: [403, 60003, 'Two factor is required for this operation'],
  lockedThread: [403, 160005, 'Thread is locked'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
  entryPointLeftOut: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update",
  ],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
} as const;

const INVALID_FORM_BODY = 50035;

/** What Discord's API answers to a request that it turns down. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export class RateLimited extends Rejection {
  constructor(
    readonly retryAfterMs: number,
    readonly isGlobal = false,
  ) {
    super(429, 0, 'You are being rate limited.');
  }
}

/** The network in front of the API answers with a web page, which has no error code. */
export class BlockedAtEdge extends Rejection {
  constructor(status: number) {
    super(status, 0, '<!DOCTYPE html><title>Access denied</title>');
  }
}

/** Something that Discord's own app would not let a person do. The bot never hears of it. */
export class NotPossible extends Error {}

export function rejection(reason: keyof typeof REJECTIONS): Rejection {
  const [status, code, message] = REJECTIONS[reason];
  return new Rejection(status, code, message);
}

export function invalidForm(detail: string): Rejection {
  return new Rejection(400, INVALID_FORM_BODY, `Invalid Form Body\n${detail}`);
}

export function parseBody<Form>(schema: z.ZodType<Form>, body: unknown): Form {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const details = result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw invalidForm(details.join('\n'));
}
