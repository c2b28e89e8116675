import type { MessageCommandView, ModalView, Request, TextInput, View } from '../protocol.js';
import { now, timeElement } from './chat/text.js';
import { button, byId, element } from './dom.js';
import { say } from './language.js';

const PARAGRAPH_ROWS = 4;

/** `submit` resolves to a problem, which keeps the form open, or to nothing. */
export function showModal(
  { title, inputs }: ModalView,
  submit: (values: Record<string, string>) => Promise<string | undefined>,
): void {
  const dialog = byId('modal', HTMLDialogElement);
  const problem = byId('modal-problem', HTMLElement);
  const send = byId('modal-submit', HTMLButtonElement);
  const controls = inputs.map(controlFor);
  const fields = inputs.map(({ label, description }, index) =>
    element(
      'label',
      {},
      element('b', {}, label),
      description && element('small', {}, description),
      controls[index],
    ),
  );

  problem.textContent = '';
  byId('modal-title', HTMLElement).textContent = title;
  byId('modal-fields', HTMLElement).replaceChildren(...fields);
  byId('modal-cancel', HTMLElement).onclick = () => dialog.close();
  byId('modal-form', HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const trouble = await submit(Object.fromEntries(controls.map((it) => [it.name, it.value])));
    send.disabled = false;
    if (trouble) problem.textContent = trouble;
    else dialog.close();
  };
  dialog.showModal();
  // The caret goes to the end, because text that comes back to be corrected is mostly added to.
  controls[0].setSelectionRange(controls[0].value.length, controls[0].value.length);
}

function controlFor(input: TextInput): HTMLInputElement | HTMLTextAreaElement {
  const { customId: name, placeholder = '', value, required, minLength, maxLength } = input;
  const properties = {
    name,
    placeholder,
    value,
    required,
    maxLength,
    minLength,
    spellcheck: false,
  };
  return input.multiline
    ? element('textarea', { ...properties, rows: PARAGRAPH_ROWS })
    : element('input', { ...properties, autocomplete: 'off' });
}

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

/** Fills the dialog that shows who holds each role, lets the player leave, and skips time. */
export function showServer({ server, seat }: View, send: (request: Request) => void): void {
  const dialog = byId('server', HTMLDialogElement);
  const showDate = (): void => byId('date', HTMLElement).replaceChildren(timeElement(now(), 'F'));
  showDate();
  byId('open-server', HTMLElement).onclick = () => {
    showDate();
    dialog.showModal();
  };
  byId('close-server', HTMLElement).onclick = () => dialog.close();
  byId('skip-day', HTMLElement).onclick = () => send({ kind: 'skip', days: 1 });
  byId('skip-week', HTMLElement).onclick = () => send({ kind: 'skip', days: 7 });

  byId('members', HTMLElement).hidden = !server;
  if (!server) return;
  byId('server-name', HTMLElement).textContent = server.name;
  byId('roles', HTMLElement).replaceChildren(
    ...server.roles.flatMap(({ name, holders }) => [
      element('dt', { className: 'mention' }, `@${name}`),
      element('dd', {}, holders.join(', ') || '–'),
    ]),
  );
  const kind = server.isMember ? 'leave' : 'join';
  const membership = byId('membership', HTMLElement);
  membership.textContent = say()[kind](seat.player);
  membership.onclick = () => send({ kind });
}
