import type { View } from '../protocol.js';
import { readLine } from './command-line.js';
import { byId } from './dom.js';

/** What an empty channel shows. Each starter button holds its command in `value`. */
export function showWelcome({ messages, commands }: View, run: (line: string) => void): void {
  const welcome = byId('welcome', HTMLElement);
  welcome.hidden = messages.length > 0;
  byId('waiting', HTMLElement).hidden = commands.length > 0;
  for (const starter of welcome.querySelectorAll('button')) {
    starter.hidden = !readLine(starter.value, commands);
    starter.onclick = () => run(starter.value);
  }
}
