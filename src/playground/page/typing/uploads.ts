import type { Upload } from '../../protocol.js';
import { byId } from '../dom.js';
import { Unreadable } from './command-line.js';

/** Discord's own limit. A larger file is refused before it is read. */
const MAX_FILE_MEGABYTES = 10;

export function chooseFile(onChosen: (file: File) => void): void {
  const picker = byId('file', HTMLInputElement);
  picker.value = '';
  picker.onchange = () => {
    const file = picker.files?.item(0);
    if (file) onChosen(file);
  };
  picker.click();
}

export async function uploadOf(file: File): Promise<Upload> {
  const { name, size } = file;
  if (size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Unreadable(`A file can be at most ${MAX_FILE_MEGABYTES} MB.`);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Unreadable(`${name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

/** The file that goes with the next ordinary message, chosen or pasted. */
export class AttachedFile {
  #file?: File;

  constructor(input: HTMLElement) {
    const attach = (file?: File): void => {
      this.file = file;
      input.focus();
    };
    byId('attach', HTMLElement).onclick = () => chooseFile(attach);
    byId('detach', HTMLElement).onclick = () => attach(undefined);
    input.onpaste = ({ clipboardData }) => attach(clipboardData?.files.item(0) ?? this.#file);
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
