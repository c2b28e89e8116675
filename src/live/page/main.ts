// The live page: a run played at once in the browser, and saved by the bot as it goes.

import { SECOND } from '../../game/time/time.js';
import { fontOf } from '../../render/core/art/shapes.js';
import type { Catalogue } from '../../text/catalogue.js';
import { Stage } from './board/stage.js';
import { Connection, type News } from './connection.js';
import { byId } from './dom.js';
import { listenToKeys, listenToPointers } from './input.js';
import { listenToButtons, showControls } from './panels/controls.js';
import { showCover, showEnding } from './panels/endings.js';
import { showHeader } from './panels/header.js';
import { Session } from './session.js';
import { Watching } from './watching.js';

/** The code of the language for each locale that has one. The build puts it in. */
declare const LANGUAGE_CODES: Readonly<Record<string, string>>;

/** How often the clock and the countdown are looked at. */
const TICK_MS = 100;
/** A finisher's board stays for so long before it turns to somebody who is still racing. */
const LINGER_MS = 1.5 * SECOND;

let text: Catalogue | null = null;
let watching: Watching | null = null;
/** When the board came to rest with the player's run over. Null until then. */
let endedAt: number | null = null;
/** The board's letters are painted once, so their font must be there first. */
let hearing: Promise<unknown> = document.fonts.load(fontOf(1)).catch(() => {});

const stage = new Stage(byId('board'), show);
const connection = new Connection((news) => {
  hearing = hearing.then(() => hear(news)).catch(reportError);
});
const session = new Session(stage, (message) => connection.send(message), show);
listenToKeys(session, stage);
listenToPointers(session, stage);
listenToButtons(session);
setInterval(show, TICK_MS);

async function hear(news: News): Promise<void> {
  const locale = news.type === 'view' ? news.locale : (text?.language.code ?? navigator.language);
  const code = LANGUAGE_CODES[locale] ?? LANGUAGE_CODES[locale.split('-')[0]] ?? 'en';
  if (text?.language.code !== code) text = await fetchLanguage(code);

  const { view } = session;
  if (news.type !== 'racers') session.hear(news);
  else if (view?.puzzle && view.game.id === news.gameId) {
    watching ??= new Watching(stage, view, view.puzzle);
    watching.hear(text, news.racers);
  }
}

async function fetchLanguage(code: string): Promise<Catalogue> {
  for (let attempt = 0; ; attempt++) {
    try {
      // A browser remembers that an address failed, and the fragment makes it another.
      const address = `./${code}.js#${attempt}`;
      const catalogue: Catalogue = await import(address);
      document.documentElement.lang = code;
      return catalogue;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, SECOND));
    }
  }
}

function show(): void {
  if (!text) return;
  if (watching?.gameId !== session.view?.game.id) watching = null;
  if (session.canMove || !session.view?.puzzle) endedAt = null;
  else if (!stage.isMoving) endedAt ??= performance.now();

  const hasLingered = !session.own || performance.now() > (endedAt ?? Infinity) + LINGER_MS;
  const needsRacer = hasLingered && !stage.isMoving && watching?.followed?.state !== 'running';
  if (needsRacer && watching?.leader) follow(watching.leader.playerId);

  const moment = {
    text,
    session,
    watching,
    follow,
    now: connection.now,
    hasEnded: endedAt !== null,
  };
  for (const showPanel of [showHeader, showControls, showCover, showEnding]) showPanel(moment);
}

function follow(playerId: string): void {
  session.leaveStage();
  watching?.follow(playerId);
}
