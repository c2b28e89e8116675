import type { MessageView } from '../protocol.js';
import { byId } from './dom.js';
import { type MessageActions, renderMessage } from './message.js';

interface Shown {
  readonly message: MessageView;
  readonly node: HTMLElement;
}

/** The channel's messages. Only those that changed are redrawn, so a GIF keeps playing. */
export class Feed {
  readonly #list = byId('messages', HTMLElement);
  readonly #scroller = byId('scroller', HTMLElement);
  readonly #shown = new Map<string, Shown>();

  constructor(private readonly actions: MessageActions) {}

  show(messages: readonly MessageView[], player: string): void {
    const ids = new Set(messages.map(({ id }) => id));
    for (const [id, { node }] of this.#shown) {
      if (ids.has(id)) continue;
      node.remove();
      this.#shown.delete(id);
    }
    for (const [index, message] of messages.entries()) {
      const old = this.#shown.get(message.id);
      if (old?.message.edits === message.edits && old.message.loading === message.loading) continue;
      const node = renderMessage(message, this.actions);
      this.#shown.set(message.id, { message, node });
      if (old) {
        replace(old.node, node);
      } else {
        this.#list.insertBefore(node, this.#list.children.item(index));
        if (message.cause?.player === player) this.scrollToEnd();
      }
    }
  }

  reveal({ id }: MessageView): void {
    this.#shown.get(id)?.node.scrollIntoView({ block: 'nearest' });
  }

  /** The scroller runs in reverse, which makes 0 its end and keeps it there as messages grow. */
  scrollToEnd(): void {
    this.#scroller.scrollTop = 0;
  }
}

/** Keeps the focus on the same button, and the old picture up until the new one has loaded. */
function replace(old: HTMLElement, fresh: HTMLElement): void {
  const hadFocus = old.contains(document.activeElement);
  const focused = [...old.querySelectorAll('.button')].findIndex((it) => it.matches(':focus'));
  const [before, after] = [old, fresh].map((it) =>
    it.querySelector<HTMLImageElement>('.picture img'),
  );
  if (before && after && !after.complete) {
    after.style.backgroundImage = `url("${before.src}")`;
    after.onload = () => after.style.removeProperty('background-image');
  }
  old.replaceWith(fresh);
  if (!hadFocus) return;
  const twin = fresh.querySelectorAll<HTMLElement>('.button').item(focused);
  (twin?.matches(':enabled') ? twin : fresh).focus({ preventScroll: true });
}
