import type { CommandView, Reply, Request, Value } from '../../protocol.js';
import { byId } from '../dom.js';
import { type Argument, plainValue, readWholeLine, Unreadable } from './command-line.js';
import { MenuList } from './menu.js';
import { type Autocomplete, menuFor, type Suggestion } from './suggestions.js';
import { AttachedFile, chooseFile, uploadOf } from './uploads.js';

interface Outlet {
  send(request: Request): Promise<Reply>;
  autocomplete: Autocomplete;
  complain(problem: string): void;
}

const MOST_ROWS = 6;

/** The box where commands are typed or picked, and ordinary messages written. */
export class Composer {
  commands: readonly CommandView[] = [];
  readonly #input = byId('line', HTMLTextAreaElement);
  readonly #attached = new AttachedFile(this.#input);
  readonly #menu = new MenuList(this.#input, (suggestion) => this.#pick(suggestion));
  readonly #files = new Map<string, File>();

  constructor(private readonly outlet: Outlet) {
    this.#input.oninput = () => {
      this.#fit();
      void this.#suggest();
    };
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
    this.#write(line);
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    void this.#suggest();
  }

  /** Resolves to whether it went through. */
  async run(line: string, file?: File): Promise<boolean> {
    try {
      const request = line.startsWith('/') ? this.#command(line, file) : post(line, file);
      return (await this.outlet.send(await request)).problem === undefined;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.outlet.complain(error.message);
      return false;
    }
  }

  async #command(line: string, attached?: File): Promise<Request> {
    const { command, given } = readWholeLine(line, this.commands);
    if (attached) {
      throw new Unreadable(`A command takes a file only as an option. Remove ${attached.name}.`);
    }
    const values: Record<string, Value> = {};
    for (const argument of given) values[argument.option.name] = await this.#valueOf(argument);
    return { kind: 'command', name: command.name, values };
  }

  /** What fails comes back to be corrected, unless something else has been started. */
  async #submit(): Promise<void> {
    const line = this.#input.value.trim();
    const { file } = this.#attached;
    if (line === '' && !file) return;
    this.#write('');
    this.#attached.file = undefined;
    this.#menu.show(undefined);
    if (await this.run(line, file)) return;
    this.#write(this.#input.value || line);
    this.#attached.file ??= file;
  }

  #write(text: string): void {
    this.#input.value = text;
    this.#fit();
  }

  #fit(): void {
    this.#input.rows = this.#input.value.split('\n', MOST_ROWS).length;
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
    if (shiftKey || isComposing) return;
    const isMidWord = !this.#input.value.endsWith(' ');

    if (key === 'Enter' && active) this.#pick(active);
    else if (key === 'Enter') void this.#submit();
    else if (suggestions.length === 0) return;
    else if (key === 'ArrowDown' || key === 'ArrowUp')
      this.#menu.step(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Tab' && (active || isMidWord)) this.#pick(active ?? suggestions[0]);
    else return;
    event.preventDefault();
  }

  #pick({ line, fileFor }: Suggestion): void {
    this.draft(line);
    if (fileFor === undefined) return;
    chooseFile((file) => {
      this.#files.set(fileFor, file);
      this.draft(`${line}${file.name} `);
    });
  }

  async #valueOf(argument: Argument): Promise<Value> {
    const { option, text } = argument;
    if (option.kind !== 'file') return plainValue(argument);
    const file = this.#files.get(option.name);
    if (file?.name.trim() !== text) {
      throw new Unreadable(`Pick “${option.name}” from the list to choose a file.`);
    }
    return uploadOf(file);
  }
}

async function post(text: string, file?: File): Promise<Request> {
  return { kind: 'post', text, file: file && (await uploadOf(file)) };
}
