import type { Button, MessageView, Reply, Request, Seat, View } from '../protocol.js';
import { BoardTracker, listenForArrows } from './arrow-keys.js';
import { Feed } from './chat/feed.js';
import { keepTimesLive, setClockAhead } from './chat/text.js';
import { Connection } from './connection.js';
import { showApps, showModal, showServer } from './dialogs.js';
import { byId } from './dom.js';
import { speak } from './language.js';
import { Seats, seatInAddress } from './seats.js';
import { readLine } from './typing/command-line.js';
import { Composer } from './typing/composer.js';

const SAMPLE_MAZE = [
  '```',
  '#########',
  '#S..#...#',
  '###.#.#.#',
  '#.....#E#',
  '#########',
  '```',
].join('\n');

let shown: View | undefined;
let boards = new BoardTracker();

const connection = new Connection({ onView: show, onStatus });
const seats = new Seats(sit);
const composer = new Composer({
  send,
  complain,
  async autocomplete(name, option, text) {
    return (await connection.ask({ kind: 'autocomplete', name, option, text })).choices ?? [];
  },
});
const feed = new Feed({
  press,
  offerApps,
  dismiss: ({ id }) => void send({ kind: 'dismiss', messageId: id }),
  draft: (line) => composer.draft(line),
});
const forgetArrows = listenForArrows(
  () => boards.inPlay,
  (message, button) => {
    feed.reveal(message.id);
    return press(message, button);
  },
);
offerThemes();
keepTimesLive();

function show(view: View): void {
  const { seat, messages, commands, messageCommands } = view;
  const hasMoved = seat.player !== shown?.seat.player || seat.place !== shown.seat.place;
  if (hasMoved) boards = new BoardTracker();
  if (hasMoved || seat.language !== shown?.seat.language) {
    speak(seat.language);
    feed.clear();
  }
  setClockAhead(view.skipped);
  shown = view;
  boards.update(messages, seat.player);
  composer.commands = commands;
  seats.show(view);
  showServer(view, (request) => void send(request));
  feed.show(messages, boards.inPlay);
  showWelcome(view, composer);
  byId('keys-hint', HTMLElement).hidden = !boards.inPlay;
  byId('messages', HTMLElement).classList.toggle('has-apps', messageCommands.length > 0);
}

function onStatus(isOpen: boolean): void {
  byId('offline', HTMLElement).hidden = isOpen;
  if (isOpen) void sit({});
}

async function sit(change: Partial<Seat>): Promise<void> {
  forgetArrows();
  await send({ kind: 'sit', seat: { ...seatInAddress(), ...change } });
}

async function press(message: MessageView, { customId }: Button): Promise<void> {
  boards.choose(message);
  await send({ kind: 'press', messageId: message.id, customId });
}

function offerApps({ id }: MessageView): void {
  showApps(shown?.messageCommands ?? [], (name) => {
    void send({ kind: 'messageCommand', name, messageId: id });
  });
}

async function send(request: Request): Promise<Reply> {
  complain('');
  const reply = await ask(request);
  if (reply.problem) complain(reply.problem);
  if (reply.modal) {
    showModal(reply.modal, async (values) => (await ask({ kind: 'submit', values })).problem);
  }
  return reply;
}

async function ask(request: Request): Promise<Reply> {
  const reply = await connection.ask(request);
  if (reply.newMessageId) feed.reveal(reply.newMessageId);
  return reply;
}

function complain(problem: string): void {
  byId('problem', HTMLElement).textContent = problem;
}

/** What an empty channel shows. Each starter button holds its command in `value`. */
function showWelcome({ messages, commands }: View, composer: Composer): void {
  const welcome = byId('welcome', HTMLElement);
  welcome.hidden = messages.length > 0;
  byId('waiting', HTMLElement).hidden = commands.length > 0;
  for (const starter of welcome.querySelectorAll<HTMLButtonElement>('button[value]')) {
    const line = starter.value;
    const isRegistered = readLine(line, commands)?.stray === '';
    starter.hidden = !isRegistered;
    starter.onclick = () => composer.run(line);
  }
  byId('own-maze', HTMLElement).onclick = () => composer.draft(SAMPLE_MAZE);
}

/** The page follows the system's theme until the visitor chooses one. */
function offerThemes(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const chosen = localStorage.getItem('theme');
  if (chosen) dataset.theme = chosen;

  byId('theme', HTMLElement).onclick = () => {
    const isDark = dataset.theme ? dataset.theme === 'dark' : system.matches;
    dataset.theme = isDark ? 'light' : 'dark';
    localStorage.setItem('theme', dataset.theme);
  };
}
