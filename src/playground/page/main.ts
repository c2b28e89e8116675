import type { Button, MessageView, Reply, Request, Seat, View } from '../protocol.js';
import { listenForArrows, newestBoard } from './arrow-keys.js';
import { Composer } from './composer.js';
import { Connection } from './connection.js';
import { byId } from './dom.js';
import { Feed } from './feed.js';
import { showModal } from './modal.js';
import { Seats, seatInAddress } from './seats.js';
import { offerThemes } from './theme.js';
import { keepTimesLive } from './times.js';
import { showWelcome } from './welcome.js';

let board: MessageView | undefined;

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
  dismiss: ({ id }) => void send({ kind: 'dismiss', messageId: id }),
  draft: (line) => composer.draft(line),
});
const forgetArrows = listenForArrows(
  () => board,
  (message, button) => {
    feed.reveal(message);
    return press(message, button);
  },
);
offerThemes();
keepTimesLive();

function show(view: View): void {
  board = newestBoard(view.messages);
  composer.commands = view.commands;
  seats.show(view);
  feed.show(view.messages, view.seat.player);
  showWelcome(view, (line) => void composer.run(line));
  byId('keys-hint', HTMLElement).hidden = !board;
}

function onStatus(isOpen: boolean): void {
  byId('offline', HTMLElement).hidden = isOpen;
  if (isOpen) void sit({});
}

async function sit(change: Partial<Seat>): Promise<void> {
  forgetArrows();
  await send({ kind: 'sit', seat: { ...seatInAddress(), ...change } });
  feed.scrollToEnd();
}

async function press({ id }: MessageView, { customId }: Button): Promise<void> {
  await send({ kind: 'press', messageId: id, customId });
}

async function send(request: Request): Promise<Reply> {
  complain('');
  const reply = await connection.ask(request);
  if (reply.problem) complain(reply.problem);
  if (reply.modal) {
    showModal(reply.modal, async (values) => {
      return (await connection.ask({ kind: 'submit', values })).problem;
    });
  }
  return reply;
}

function complain(problem: string): void {
  byId('problem', HTMLElement).textContent = problem;
}
