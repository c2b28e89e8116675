import type { Button, MessageView } from '../protocol.js';

/** The emoji that each arrow key presses. */
export const ARROWS: Readonly<Record<string, string | undefined>> = {
  ArrowLeft: '⬅',
  ArrowUp: '⬆',
  ArrowDown: '⬇',
  ArrowRight: '➡',
};

export function arrowOn({ buttons }: MessageView, arrow: string | undefined): Button | undefined {
  return buttons.find(({ emoji }) => arrow !== undefined && emoji?.startsWith(arrow));
}

/** All four, which sets a board apart from a message with pages to turn. */
function hasArrows(message: MessageView): boolean {
  return Object.values(ARROWS).every((arrow) => arrowOn(message, arrow));
}

/** Follows which board is in play: the one that the player last opened or pressed. */
export class Boards {
  readonly #seen = new Set<string>();
  #messages: readonly MessageView[] = [];
  #chosenId?: string;

  /** There is none once it has lost its arrows, or a key too many would move on an older one. */
  get inPlay(): MessageView | undefined {
    return this.#messages.find((message) => message.id === this.#chosenId && hasArrows(message));
  }

  update(messages: readonly MessageView[], player: string): void {
    this.#messages = messages;
    for (const { id, cause } of messages.filter(hasArrows)) {
      // Somebody else's public board does not interrupt a run.
      if (!this.#seen.has(id) && (cause?.player === player || !this.inPlay)) this.#chosenId = id;
      this.#seen.add(id);
    }
  }

  choose(message: MessageView): void {
    // A board may get its arrows back from this press.
    if (this.#seen.has(message.id)) this.#chosenId = message.id;
  }
}
