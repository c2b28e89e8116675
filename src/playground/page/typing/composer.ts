import type { CommandView, Reply, Request, Upload, Value } from '../../protocol.js';
import { byId } from '../dom.js';
import { say } from '../language.js';
import { type Argument, plainValue, readWholeLine, Unsendable } from './command-line.js';
import { MenuList } from './menu.js';
import { type Autocomplete, menuFor, type Suggestion } from './suggestions.js';

interface ComposerActions {
  send(request: Request): Promise<Reply>;
  autocomplete: Autocomplete;
  complain(problem: string): void;
}

const MOST_ROWS = 7;
const TOUCH_SCREEN = matchMedia('(pointer: coarse)');

/** The box where commands are typed or picked, and ordinary messages written. */
export class Composer {
  commands: readonly CommandView[] = [];
  readonly #input = byId('line', HTMLTextAreaElement);
  readonly #attached = new AttachedFile(this.#input);
  readonly #menu = new MenuList(this.#input, (suggestion) => this.#pick(suggestion));
  readonly #files = new Map<string, File>();

  constructor(private readonly actions: ComposerActions) {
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

  /** Sends a line, and resolves to whether it was accepted. */
  async run(line: string, file?: File): Promise<boolean> {
    try {
      const request = line.startsWith('/') ? this.#command(line, file) : post(line, file);
      return (await this.actions.send(await request)).problem === undefined;
    } catch (error) {
      if (!(error instanceof Unsendable)) throw error;
      this.actions.complain(error.message);
      return false;
    }
  }

  async #command(line: string, attached?: File): Promise<Request> {
    const { command, given } = readWholeLine(line, this.commands);
    if (attached) {
      throw new Unsendable(say().strayFile(attached.name));
    }
    const values: Record<string, Value> = {};
    for (const argument of given) values[argument.option.name] = await this.#valueOf(argument);
    return { kind: 'command', name: command.name, values };
  }

  /** A line that fails is put back to be corrected, unless another has been started. */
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

  get #isCommand(): boolean {
    return this.#input.value.startsWith('/');
  }

  #fit(): void {
    this.#input.enterKeyHint = this.#isCommand ? 'send' : 'enter';
    this.#input.rows = this.#input.value.split('\n', MOST_ROWS).length;
  }

  async #suggest(): Promise<void> {
    const line = this.#input.value;
    // Until the bot's suggestions arrive, Enter must not pick one that was meant for an older line.
    this.#menu.deactivate();
    const menu = await menuFor(line, this.commands, this.actions.autocomplete);
    if (line === this.#input.value && this.#input.matches(':focus')) this.#menu.show(menu);
  }

  #onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const { active, suggestions } = this.#menu;
    if (key === 'Escape') this.#menu.show(undefined);
    if (shiftKey || isComposing) return;
    // A phone's keyboard has no Shift+Enter, so there Enter ends a row of a message, as in Discord.
    if (key === 'Enter' && TOUCH_SCREEN.matches && !this.#isCommand) return;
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
      throw new Unsendable(say().pickFile(option.name));
    }
    return uploadOf(file);
  }
}

async function post(text: string, file?: File): Promise<Request> {
  return { kind: 'post', text, file: file && (await uploadOf(file)) };
}

/** This is Discord's own limit. A larger file is refused before it is read. */
const MAX_FILE_MEGABYTES = 10;

function chooseFile(onChosen: (file: File) => void): void {
  const picker = byId('file', HTMLInputElement);
  picker.value = '';
  picker.onchange = () => {
    const file = picker.files?.item(0);
    if (file) onChosen(file);
  };
  picker.click();
}

async function uploadOf(file: File): Promise<Upload> {
  const { name, size } = file;
  if (size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Unsendable(say().largeFile(MAX_FILE_MEGABYTES));
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Unsendable(say().unreadableFile(name)));
    reader.readAsDataURL(file);
  });
}

/** The file that goes with the next ordinary message, chosen, pasted or dropped. */
class AttachedFile {
  #file?: File;

  constructor(input: HTMLElement) {
    const attach = (file?: File): void => {
      this.file = file;
      input.focus();
    };
    byId('attach', HTMLElement).onclick = () => chooseFile(attach);
    byId('detach', HTMLElement).onclick = () => attach(undefined);
    input.onpaste = ({ clipboardData }) => attach(clipboardData?.files.item(0) ?? this.#file);
    // Left to itself, a browser refuses the drop, or opens the file in place of the page.
    document.ondragover = (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files.item(0);
      if (!file) return;
      event.preventDefault();
      attach(file);
    };
  }

  get file(): File | undefined {
    return this.#file;
  }

  set file(file: File | undefined) {
    this.#file = file;
    byId('attached', HTMLElement).hidden = !file;
    byId('attached-name', HTMLElement).textContent = file?.name ?? '';
  }
}
