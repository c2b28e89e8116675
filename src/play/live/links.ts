// Links to the live page. Whoever holds one is that player in that game, and can do nothing else.
// A link is signed and not stored, so any process can check it, also after a restart.

import { createHmac, timingSafeEqual } from 'node:crypto';
import { HOUR } from '../../game/time/time.js';

/** A player's. It outlasts the longest match, and each new board brings a new one. */
export const LINK_LIFE = 12 * HOUR;

const SIGNATURE_BYTES = 16;

/** What a link says. It stands in for the interaction that a request from the page does not have. */
export interface Pass {
  readonly role: 'player' | 'watcher';
  readonly gameId: string;
  readonly playerId: string;
  readonly scopeId: string;
  readonly channelId: string;
  readonly expiresAt: number;
  readonly locale: string;
  readonly serverLocale: string;
  readonly inChannel: boolean;
  readonly isAlone: boolean;
}

export class Links {
  readonly #key: Buffer;

  /** `pageUrl` ends in a slash. All processes share the `secret`, and a new one ends every link. */
  constructor(
    readonly pageUrl: string,
    secret: string,
  ) {
    this.#key = createHmac('sha256', secret).update('mazebot live links').digest();
  }

  /** The token is the fragment, which a browser sends to no proxy and so to no log. */
  urlOf(pass: Pass): string {
    return `${this.pageUrl}#${this.tokenOf(pass)}`;
  }

  tokenOf(pass: Pass): string {
    const { role, gameId, playerId, scopeId, channelId, expiresAt, locale, serverLocale } = pass;
    const flags = [role === 'watcher', pass.inChannel, pass.isAlone].map(Number).join('');
    const fields = [gameId, playerId, scopeId, channelId, expiresAt, locale, serverLocale, flags];
    const said = fields.map(encodeURIComponent).join('/');
    return `${said}/${this.#sign(said)}`;
  }

  /** Null unless this bot signed it. It may have expired. */
  read(token: string): Pass | null {
    const cut = token.lastIndexOf('/');
    const said = token.slice(0, cut);
    const [given, right] = [Buffer.from(token.slice(cut + 1)), Buffer.from(this.#sign(said))];
    if (given.length !== right.length || !timingSafeEqual(given, right)) return null;
    const [gameId, playerId, scopeId, channelId, expiresAt, locale, serverLocale, flags] = said
      .split('/')
      .map(decodeURIComponent);
    const [isWatcher, inChannel, isAlone] = [...flags].map((flag) => flag === '1');
    const role = isWatcher ? 'watcher' : 'player';
    const ids = { gameId, playerId, scopeId, channelId };
    return { role, ...ids, expiresAt: Number(expiresAt), locale, serverLocale, inChannel, isAlone };
  }

  #sign(said: string): string {
    const digest = createHmac('sha256', this.#key).update(said).digest();
    return digest.subarray(0, SIGNATURE_BYTES).toString('base64url');
  }
}
