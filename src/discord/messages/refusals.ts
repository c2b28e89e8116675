// Each refusal in words, with the button that is the obvious next thing to press.

import { type Game, MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/race.js';
import type { Reason, Refusal } from '../../game/refusal.js';
import type { Button, Message } from '../send/payload.js';
import { relative } from './markdown.js';
import {
  dailyButton,
  joinButton,
  newMazeButton,
  playButton,
  solutionButton,
} from './shared-buttons.js';
import { boldTitle } from './titles.js';

const SENTENCES: Readonly<Record<Reason, (name: string, game?: Game) => string>> = {
  noMaze: () => 'There’s no maze here yet. Start one with `/maze`.',
  unknownGame: () => 'I can’t find that maze here any more. Start a new one with `/maze`.',
  duplicate: () => 'I already have that one, and it counted once. `/board` shows where you are.',
  tooManyGames: () =>
    `You have ${MAX_OPEN_GAMES} mazes unfinished. Finish or give up one with \`/board\`, or wait: an idle maze closes after a day.`,
  notStarted: (name, game) =>
    game?.startsAt
      ? `${name} starts ${relative(game.startsAt)}. Press **Play** when it does.`
      : `${name} hasn’t started. Its maze stays secret until the host presses **Start**.`,
  neverStarted: (name) => `${name} was called off before it started. Host another with \`/race\`.`,
  closed: (name) => `${name} has closed.`,
  stale: () => 'That press came from an older board, so nothing moved. This is where you are.',
  finished: (name) =>
    `You’ve already reached the exit of ${name}. For another maze in this channel, press **Play** on its card.`,
  gaveUp: (name) => `You gave up ${name}, and there’s one run a maze. \`/maze\` starts another.`,
  erased: (name) =>
    `You deleted your run in ${name}, and there’s one run a maze. \`/maze\` starts another.`,
  nothingToUndo: () => 'There’s no move to undo yet.',
  runTooLong: () => 'That would make this run too long to keep. Give up, and try a fresh maze.',
  buttonsOnly: () => 'This race is buttons only, so nothing moved. Use the arrows.',
  typingOnly: () => 'This race is typing only. Press **Type a route**, or use `/move`.',
  notRacing: (name) => `You aren’t racing in ${name}. You can join before a round starts.`,
  notJoined: (name) => `You aren’t in ${name} yet. Press **Join** before it starts.`,
  leavingTooSoon: () =>
    'Your result stands. To leave the match, press **Leave** on the next round’s card.',
  racersRematch: (name) =>
    `The racers of ${name} get the first call on a rematch. Host your own with \`/race\`.`,
  raceLocked: (name) => `${name} is still on. Solutions, hints and reviews unlock when it ends.`,
  roundStillOn: (name) => `Others are still racing in ${name}. The next round follows its replay.`,
  raceFull: (name) => `${name} is full, with ${MAX_RACERS} racers. Host another with \`/race\`.`,
  raceUnderWay: (name) => `${name} is already under way. Watch its card for what comes next.`,
  alreadyJoined: (name) => `You’re already in ${name}. Watch its card for the start.`,
  rematchExists: () => 'A rematch has already been called. Look for its card below.',
  dailyLocked: (name) => `The solution of ${name} unlocks once you finish it or give up.`,
  dailyHint: () => 'The daily maze has no hints, so that everyone’s attempt is alike.',
  notHost: (name, game) =>
    game?.kind === 'race'
      ? `Only the host can start ${name}. If you haven’t yet, press **Join** to race.`
      : `Only whoever started ${name} can do that.`,
  othersRunning: (name) =>
    `Someone is still in the middle of ${name}. Try again when they finish, give up or have been away for ten minutes.`,
  notFinished: (name) => `That’s for players who have reached the exit of ${name}.`,
  logPruned: (name) => `The moves of ${name} are no longer kept. Your result still stands.`,
};

const ENDS_THE_ROAD: readonly Reason[] = [
  'noMaze',
  'unknownGame',
  'neverStarted',
  'finished',
  'gaveUp',
  'erased',
  'notRacing',
];

export function refusalSentence({ refused, game }: Refusal): string {
  return SENTENCES[refused](game ? boldTitle(game) : 'this maze', game);
}

export function refusalMessage(refusal: Refusal): Message {
  return { content: refusalSentence(refusal), buttons: [waysOn(refusal)] };
}

function waysOn({ refused, game }: Refusal): Button[] {
  const another =
    game?.kind === 'daily' && game.phase === 'closed' ? dailyButton() : newMazeButton();
  if (ENDS_THE_ROAD.includes(refused)) return [another];
  if (!game) return [];
  // A button, because by now `/solve` may mean another maze and forfeit that one.
  if (refused === 'closed') return [another, solutionButton(game.id)];
  if (refused === 'notJoined') return [joinButton(game)];
  return refused === 'notStarted' && game.phase === 'countdown' ? [playButton(game.id)] : [];
}
