// Saying no: what happened, and what to do next.

import { MAX_OPEN_GAMES } from '../../game/game.js';
import { MAX_RACERS } from '../../game/kinds/race.js';
import type { Reason } from '../../game/refusal.js';
import { MAX_LESSON_SIDE } from '../../maze/solvers/lesson.js';
import { counted } from './format.js';

/** Each is given the name of the game, and the seconds until it is worth trying again. */
export const refusals: Record<Reason, (name: string, seconds: number) => string> = {
  noMaze: () => 'There’s no maze here yet. Start one with `/maze`.',
  unknownGame: () => 'I can’t find that maze here any more. Start a new one with `/maze`.',
  duplicate: () => 'I already have that one, and it counted once. `/board` shows where you are.',
  tooManyGames: () =>
    `You have ${MAX_OPEN_GAMES} mazes unfinished. Finish or give up one with \`/board\`, or wait: an idle maze closes after a day.`,
  notStarted: (name) =>
    `${name} hasn’t started. Its maze stays secret until the host presses **Start**.`,
  countingDown: (name, seconds) =>
    `${name} starts in ${counted(seconds, 'second')}. Press **Play** when it does.`,
  neverStarted: (name) => `${name} was called off before it started. Host another with \`/race\`.`,
  closed: (name) => `${name} has closed.`,
  stale: () => 'That press came from an older board, so nothing moved. This is where you are.',
  finished: (name) =>
    `You’ve already reached the exit of ${name}. For another maze in this channel, press **Play** on its card.`,
  gaveUp: (name) => `You gave up ${name}, and there’s one run a maze. \`/maze\` starts another.`,
  erased: (name) =>
    `You deleted your run in ${name}, and there’s one run a maze. \`/maze\` starts another.`,
  nothingToUndo: () => 'There’s no move to undo yet.',
  atTheStart: () => 'You’re at the start already.',
  caught: () => 'Nothing moved.',
  tooLargeForSteps: () =>
    `Steps fit a maze of up to ${MAX_LESSON_SIDE} × ${MAX_LESSON_SIDE} cells, such as level 3. For this one, try \`/solve animate:true\`.`,
  notCarved: () => 'Only a classic maze that came from a seed has a carving to show.',
  classicOnly: () =>
    'That’s for classic mazes. In a mode there’s more to a position than a cell, so plain `/solve` searches the states with BFS.',
  notBegun: (name) => `You haven’t begun ${name}. **Play** reveals it and starts your clock.`,
  playedOnCard: (name) =>
    `${name} is played together, with the arrows on its card. It has no hints, and its solution comes at the end.`,
  notYourTurn: (_, seconds) =>
    `You moved last, so this move is someone else’s. If nobody takes it, it’s yours in ${counted(seconds, 'second')}.`,
  needsBacking: (_, seconds) =>
    `This move needs someone else to press it too. If the others have left, you can go on alone in ${counted(seconds, 'second')}.`,
  beatenToIt: () => 'Someone got there just before you, so that press didn’t count.',
  stillAWayOut: () => 'The team can still get out from here, so there’s nothing to undo.',
  alreadyShared: (name) => `You’ve already shared your result in ${name}.`,
  notCounted: (name) =>
    `A moderator has kept your result in ${name} off the server’s boards, so it can’t be shared.`,
  alreadyChallenged: (name) => `You’ve already challenged the channel with ${name}.`,
  nobodyElse: (name) =>
    `There’s nobody to show beside you in ${name} yet. Try again when someone has finished.`,
  stillRacing: () => 'You’re racing! You can watch the others once you’ve finished.',
  foggedToWatchers: (name) => `${name} is in fog, so only those who have finished can watch it.`,
  tooManyWatchers: (name) =>
    `${name} has all the watchers that I can keep up with. Its card shows how it’s going.`,
  noWaiting: () => 'Waiting is a move only against the Minotaur, so nothing moved.',
  channelBusy: () =>
    'This channel has just had a lot of new mazes. Wait a few seconds, or play by yourself with `/maze private:true`.',
  racingElsewhere: (name) =>
    `That’s the maze of ${name}, which you’re racing in. It unlocks for you when the race ends.`,
  clockRunning: (name) =>
    `Your clock is running in ${name}, so I don’t read pictures for you just now. Finish it or give up, and try again.`,
  copyOfOpenGame: (name) =>
    `That’s the maze of ${name}, which is still open. Play it there, and try this again once it has closed.`,
  runTooLong: () => 'That would make this run too long to keep. Give up, and try a fresh maze.',
  liveOnly: () => 'This race is played live, so nothing moved. Press **Play live** on your board.',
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
  dailyHint: () => 'This maze has no hints, so that everyone’s attempt is alike.',
  noSuchDay: (name) => `That day hasn’t come yet. The latest is ${name}.`,
  notHost: (name) => `Only the host can start ${name}. If you haven’t yet, press **Join** to race.`,
  notYourMaze: (name) => `Only whoever started ${name} can do that.`,
  othersRunning: (name) =>
    `Someone is still in the middle of ${name}. Try again when they finish, give up or have been away for ten minutes.`,
  notFinished: (name) => `That’s for players who have reached the exit of ${name}.`,
  logPruned: (name) => `The moves of ${name} are no longer kept. Your result still stands.`,
};

/** Private answers that are the same every time. */
export const notices = {
  outdated: 'I don’t know that button or command. Try `/help` to see what I can do.',
  notYourBoard: 'That’s someone else’s board. Use `/board` to open your own.',
  slowDown: 'That’s a lot at once! Give it a few seconds and try again.',
  busy: 'I have more to do than I can keep up with, so that one didn’t count. Please try again in a moment.',
  workerFull: 'I have a lot of mazes to draw right now. Please try again in a moment.',
  fault:
    'Something went wrong on my side, but your earlier moves are safe. Use `/board` to see where you stand, then try again.',
  databaseAway:
    'I can’t reach my database just now, but your earlier moves are safe. In a moment, use `/board` to see where you stand.',
  nothingInMessage: 'That message has no picture, file or text for me to read as a maze.',
  ownMessage:
    'That’s one of my own messages, and I don’t read those. For a maze of mine, use its buttons or `/solve`.',
  channelAndStop:
    '`channel` starts morning posts and `stop_posts` ends them, so nothing was changed. Give one or the other.',
  botOpponent:
    'A bot can’t press **Play**. Name a person, or leave out `player` to challenge everyone.',
  nothingToWalk: 'That maze starts on its exit, so there’s nothing to walk. Mark them apart.',
  fileWithRecipe:
    'A file is the whole maze, so it can’t be combined with a level, size, ' +
    'seed, algorithm, loops, shape or word. Leave out one or the other.',
  fileWithRounds: 'A file holds one maze, so it makes one round. Leave out `rounds` or `file`.',
  noLivePage:
    'This bot has no live page, so a race can’t be live only. Leave out `input`, or ask whoever runs the bot.',
  raceNeedsServer:
    'A race needs me added to a server, so that I can post its countdown and results. ' +
    '`/maze private:false` still lets everyone here compete.',
  postsNeedServer:
    'Morning posts need me added to a server, so nothing was changed. You can still set `timezone` and `hour`.',
  notManager: 'Only members who may manage this server can use `/settings`.',
};

/** Options that make no sense together. */
export const conflicts = {
  mode: {
    rows: 'A mode’s puzzle is made whole for its level, so it takes no `rows`. Choose a `level`.',
    cols: 'A mode’s puzzle is made whole for its level, so it takes no `cols`. Choose a `level`.',
    algorithm: 'A mode’s walls are placed to suit its rule, so it takes no `algorithm`.',
    loops: 'A mode’s walls are placed to suit its rule, so it takes no `loops`.',
    shape: 'A mode is played on a square board, so it takes no `shape`.',
    word: 'A mode is played on a square board, so it takes no `word`.',
    fog: 'A mode is about planning ahead, and nobody can plan in `fog`. Leave out one or the other.',
  },
  word: {
    takesNo: (name: string) =>
      `A \`word\` has a shape and size of its own, and is there to be seen, so it takes no ${name}. Leave out one or the other.`,
    length: (most: number) => `A \`word\` can have 1 to ${most} characters, spaces included.`,
    undrawable: (text: string) =>
      `I can’t carve ${text}. A \`word\` can have the letters A to Z, common accents, digits and spaces.`,
  },
  shapeTooSmall: (least: number) =>
    `That shape needs at least ${least} \`rows\` and \`cols\` to be recognisable. Make it larger, or leave them out.`,
  shapeStretched: (times: number) =>
    `A shape can be at most ${times} times as long one way as the other. Bring \`rows\` and \`cols\` closer.`,
};
