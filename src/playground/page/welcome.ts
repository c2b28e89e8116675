import type { View } from '../protocol.js';
import { byId } from './dom.js';
import { readLine } from './typing/command-line.js';
import type { Composer } from './typing/composer.js';

/** What an empty channel shows. Each starter button holds its command in `value`. */
export function showWelcome({ messages, commands }: View, composer: Composer): void {
  const welcome = byId('welcome', HTMLElement);
  welcome.hidden = messages.length > 0;
  byId('waiting', HTMLElement).hidden = commands.length > 0;
  for (const starter of welcome.querySelectorAll('button')) {
    const line = starter.value;
    const isRegistered = readLine(line, commands)?.stray === '';
    starter.hidden = !isRegistered;
    starter.onclick = () => composer.run(line);
  }
}
