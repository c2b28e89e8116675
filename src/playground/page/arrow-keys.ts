import type { Button, MessageView } from '../protocol.js';
import { ARROWS, arrowOn } from './boards.js';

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
  return target instanceof HTMLTextAreaElement && target.value !== '';
}
