import { parseBody } from '../errors.js';
import { messageSchema } from '../schemas/message.js';
import type { Draft } from '../state/message.js';
import type { RequestBody } from './request-body.js';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface ApiRequest extends RequestBody {
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

export interface Route {
  readonly method: Method;
  /** As Discord's OpenAPI description writes it, with `{names}` for its parameters. */
  readonly path: string;
  /** Then no bot token and no global rate limit apply. */
  readonly usesInteractionToken?: boolean;
  /** Returns the JSON to answer with, or nothing for a 204, or throws a `Rejection`. */
  readonly handle: (request: ApiRequest) => object | undefined;
}

export function draftIn({ body, uploads }: RequestBody): Draft {
  return { form: parseBody(messageSchema, body), uploads };
}
