import type { MessageCommandView } from '../protocol.js';
import { button, byId } from './dom.js';

/** The menu of message commands, which Discord calls Apps. */
export function showApps(
  commands: readonly MessageCommandView[],
  run: (name: string) => void,
): void {
  const dialog = byId('apps', HTMLDialogElement);
  const entries = commands.map(({ name, label }) =>
    button('button secondary', () => run(name), label),
  );
  byId('app-list', HTMLElement).replaceChildren(...entries);
  dialog.onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) dialog.close();
  };
  dialog.showModal();
}
