import type { Button, MessageView } from '../protocol.js';

const ARROWS: Readonly<Record<string, string | undefined>> = {
  ArrowLeft: '⬅',
  ArrowUp: '⬆',
  ArrowDown: '⬇',
  ArrowRight: '➡',
};

function arrowOn({ buttons }: MessageView, arrow: string | undefined): Button | undefined {
  return buttons.find(({ emoji }) => arrow !== undefined && emoji?.startsWith(arrow));
}

/** All four, which sets a board apart from a message with pages to turn. */
function hasArrows(message: MessageView): boolean {
  return Object.values(ARROWS).every((arrow) => arrowOn(message, arrow));
}

const boardIds = new Set<string>();

/** There is none once the newest has lost its arrows, or a key too many would move on an old one. */
export function newestBoard(messages: readonly MessageView[]): MessageView | undefined {
  for (const { id } of messages.filter(hasArrows)) boardIds.add(id);
  const newest = messages.findLast(({ id }) => boardIds.has(id));
  return newest && hasArrows(newest) ? newest : undefined;
}

/**
 * Keys wait their turn, since each press brings the buttons that the next one needs.
 * Returns the way to drop those that are still waiting.
 */
export function listenForArrows(
  board: () => MessageView | undefined,
  press: (message: MessageView, button: Button) => Promise<void>,
): () => void {
  const waiting: string[] = [];
  let isPressing = false;

  async function pressWaiting(): Promise<void> {
    isPressing = true;
    while (waiting.length > 0) {
      const message = board();
      const arrow = waiting.shift();
      const button = message && arrowOn(message, arrow);
      if (button && !button.disabled) await press(message, button);
    }
    isPressing = false;
  }

  document.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || !board() || isForSomethingElse(event)) return;
    event.preventDefault();
    if (event.repeat && isPressing) return;
    waiting.push(arrow);
    if (!isPressing) void pressWaiting();
  });
  return () => waiting.splice(0);
}

function isForSomethingElse(event: KeyboardEvent): boolean {
  const { target, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || defaultPrevented) return true;
  if (target instanceof Element && target.closest('dialog[open], select')) return true;
  return target instanceof HTMLInputElement && target.value !== '';
}
