import type { MessageView } from '../../protocol.js';
import { byId } from '../dom.js';
import { type MessageActions, renderMessage } from './message.js';

interface Shown {
  readonly message: MessageView;
  readonly node: HTMLElement;
}

/** This near the end of the feed, only padding is out of view. */
const END_MARGIN_PX = 24;

/** The channel's messages. Only those that changed are redrawn, so a GIF keeps playing. */
export class Feed {
  readonly #list = byId('messages', HTMLElement);
  readonly #scroller = byId('scroller', HTMLElement);
  readonly #news = byId('news', HTMLElement);
  readonly #shown = new Map<string, Shown>();
  /** A message that was revealed while it was still thinking, and will be again once it has grown. */
  #awaitedId?: string;

  constructor(private readonly actions: MessageActions) {
    this.#news.onclick = () => this.scrollToEnd();
    this.#scroller.onscroll = () => {
      this.#news.hidden ||= this.#isAtEnd;
    };
  }

  /** A board that is in view keeps its buttons where they are, whatever arrives below it. */
  show(messages: readonly MessageView[], board?: MessageView): void {
    const hasNews = messages.some(({ id }) => !this.#shown.has(id));
    const before = board && this.#boxOf(board);
    const { top, bottom } = this.#scroller.getBoundingClientRect();
    this.#redraw(messages);
    const after = board && this.#boxOf(board);
    if (before && after && before.bottom > top && before.top < bottom) {
      this.#scroller.scrollTop += after.bottom - before.bottom;
    }
    const answer = messages.find(({ id, loading }) => id === this.#awaitedId && !loading);
    if (answer) this.reveal(answer.id);
    this.#news.hidden = this.#isAtEnd || (this.#news.hidden && !hasNews);
  }

  clear(): void {
    this.#redraw([]);
    this.scrollToEnd();
  }

  /** Of a message too tall for the screen, this shows the picture and what follows, or else the top. */
  reveal(id: string): void {
    const { message, node } = this.#shown.get(id) ?? {};
    this.#awaitedId = message?.loading ? id : undefined;
    const lead = node?.querySelector('.picture') ?? node?.firstElementChild;
    for (const part of [node, node?.querySelector('.picture ~ :last-child'), lead])
      part?.scrollIntoView({ block: 'nearest' });
    this.#news.hidden ||= node === this.#list.lastElementChild;
  }

  /** The scroller runs in reverse, which makes 0 its end and keeps it there as messages grow. */
  scrollToEnd(): void {
    this.#scroller.scrollTop = 0;
  }

  get #isAtEnd(): boolean {
    return this.#scroller.scrollTop > -END_MARGIN_PX;
  }

  #boxOf({ id }: MessageView): DOMRect | undefined {
    return this.#shown.get(id)?.node.getBoundingClientRect();
  }

  #redraw(messages: readonly MessageView[]): void {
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
      if (old) replace(old.node, node);
      else this.#list.insertBefore(node, this.#list.children.item(index));
    }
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
