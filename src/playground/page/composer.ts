import type { CommandView, Reply, Request, Value } from '../protocol.js';
import { type Argument, plainValue, readWholeLine, Unreadable } from './command-line.js';
import { byId } from './dom.js';
import { MenuList } from './menu.js';
import { type Autocomplete, menuFor, type Suggestion } from './suggestions.js';

interface Outlet {
  send(request: Request): Promise<Reply>;
  autocomplete: Autocomplete;
  complain(problem: string): void;
}

/** Discord's own limit. A larger file is refused before it is read. */
const MAX_FILE_MEGABYTES = 10;

/** The box where commands are typed or picked. */
export class Composer {
  commands: readonly CommandView[] = [];
  readonly #input = byId('line', HTMLInputElement);
  readonly #picker = byId('file', HTMLInputElement);
  readonly #menu = new MenuList(this.#input, (suggestion) => this.#pick(suggestion));
  readonly #files = new Map<string, File>();

  constructor(private readonly outlet: Outlet) {
    this.#input.oninput = () => this.#suggest();
    this.#input.onfocus = () => this.#suggest();
    this.#input.onblur = () => this.#menu.show(undefined);
    this.#input.onkeydown = (event) => this.#onKey(event);
    byId('slash', HTMLElement).onclick = () => this.draft('/');
    byId('composer', HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      void this.#submit();
    };
    document.addEventListener('keydown', ({ key, target }) => {
      if (key === '/' && target instanceof Element && !target.closest('dialog'))
        this.#input.focus();
    });
  }

  draft(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    void this.#suggest();
  }

  /** Resolves to whether the bot answered. */
  async run(line: string): Promise<boolean> {
    try {
      const { command, given } = readWholeLine(line, this.commands);
      const values: Record<string, Value> = {};
      for (const argument of given) values[argument.option.name] = await this.#valueOf(argument);
      const { problem } = await this.outlet.send({ kind: 'command', name: command.name, values });
      return problem === undefined;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.outlet.complain(error.message);
      return false;
    }
  }

  /** A line that fails comes back to be corrected, unless another has been started. */
  async #submit(): Promise<void> {
    const line = this.#input.value.trim();
    if (line === '') return;
    this.#input.value = '';
    this.#menu.show(undefined);
    if (!(await this.run(line))) this.#input.value ||= line;
  }

  async #suggest(): Promise<void> {
    const line = this.#input.value;
    // Until the bot's suggestions arrive, Enter must not pick one that was meant for an older line.
    this.#menu.deactivate();
    const menu = await menuFor(line, this.commands, this.outlet.autocomplete);
    if (line === this.#input.value && this.#input.matches(':focus')) this.#menu.show(menu);
  }

  #onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const { active, suggestions } = this.#menu;
    if (key === 'Escape') this.#menu.show(undefined);
    if (suggestions.length === 0 || shiftKey || isComposing) return;
    const isMidWord = !this.#input.value.endsWith(' ');

    if (key === 'ArrowDown' || key === 'ArrowUp') this.#menu.step(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Enter' && active) this.#pick(active);
    else if (key === 'Tab' && (active || isMidWord)) this.#pick(active ?? suggestions[0]);
    else return;
    event.preventDefault();
  }

  #pick({ line, fileFor }: Suggestion): void {
    this.draft(line);
    if (fileFor === undefined) return;
    this.#picker.value = '';
    this.#picker.onchange = () => {
      const file = this.#picker.files?.item(0);
      if (!file) return;
      this.#files.set(fileFor, file);
      this.draft(`${line}${file.name} `);
    };
    this.#picker.click();
  }

  async #valueOf(argument: Argument): Promise<Value> {
    const { option, text } = argument;
    if (option.kind !== 'file') return plainValue(argument);
    const file = this.#files.get(option.name);
    if (file?.name.trim() !== text) {
      throw new Unreadable(`Pick “${option.name}” from the list to choose a file.`);
    }
    if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
      throw new Unreadable(`A file can be at most ${MAX_FILE_MEGABYTES} MB.`);
    }
    return { name: file.name, base64: await base64Of(file) };
  }
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Unreadable(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
