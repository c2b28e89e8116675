import type { Button, MessageView, Reply, Request, Seat, View } from '../protocol.js';
import { showApps } from './apps.js';
import { listenForArrows } from './arrow-keys.js';
import { Boards } from './boards.js';
import { Feed } from './chat/feed.js';
import { keepTimesLive } from './chat/times.js';
import { Connection } from './connection.js';
import { byId } from './dom.js';
import { showModal } from './modal.js';
import { Seats, seatInAddress } from './seats.js';
import { offerThemes } from './theme.js';
import { Composer } from './typing/composer.js';
import { showWelcome } from './welcome.js';

let shown: View | undefined;
let boards = new Boards();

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
  if (seat.player !== shown?.seat.player || seat.place !== shown.seat.place) {
    boards = new Boards();
    feed.clear();
  }
  shown = view;
  boards.update(messages, seat.player);
  composer.commands = commands;
  seats.show(view);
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
