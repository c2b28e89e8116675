// A player's board, the buttons, and typed routes.

import { MAX_COUNT, type RouteProblem } from '../../../game/runs/route.js';
import { counted, duration, ordinal } from '../format.js';

export const board = {
  assisted: 'Assisted',
  caught: '🐂 **Caught!** Press ↩️ to take back that move, or **Restart**.',
  arrowsRun: 'Arrows run to the next junction.',
  arrowsStep: 'Arrows take one step.',
  undo: '↩️ undoes a move.',
  wayBack: (arrow: string) => `${arrow} leads back, at no cost.`,
  tryingIsFree: 'Trying is free: moves that you take back don’t count.',
  noWayOut: '🚧 **No way out from here.** Go back with ↩️, or press **Restart**.',
  liveOnly: 'This race is played live. Press **Play live**.',
  typingOnly: 'This race is typing only.',
  exitOnTheRight: 'The exit is on the right edge.',
  ends: (when: string) => `Ends ${when}.`,

  finished: (ms: number) => `🎉 **You got out in ${duration(ms)}!**`,
  gaveUp: '🏳️ You gave up this maze.',
  closed: '⌛ This maze has closed.',
  placeOnFinishing: (place: number) => `${ordinal(place)} when you finished`,
  placeSoFar: (place: number) => `${ordinal(place)} at the moment`,
  place: (place: number) => `${ordinal(place)} place`,
  tried: (moves: number) => `${counted(moves, 'move')} tried in all`,
  assistedNoPlace: 'An assisted run takes no place.',
  streak: (days: number) => `🔥 ${counted(days, 'day')} in a row`,
  tryAnother: 'Or try a maze with another rule:',
  sinceOpening: (ms: number) =>
    `You came late: since you opened your board, it took ${duration(ms)}.`,
  tryChallenge: 'With `/challenge`, everyone has their own clock.',
  afterTheRound: 'The replay, review and solution come when the round ends.',

  giveUpQuestion: 'Give up this maze? There’s one run a maze, so you can’t come back to it.',

  hint: (arrows: string) => `💡 Hint: press ${arrows}`,
  hintMore: 'Ask again for the presses.',
  hintTyped: (route: string) => `Typed, that is ${route}.`,
  stranded: (undos: number) =>
    `💡 Hint: there’s no way out from here. Go back ${counted(undos, 'move')} with ↩️, or press **Restart**.`,
  hintCost: 'With a hint, this run is unranked: it takes no place.',
};

export const buttons = {
  play: 'Play',
  newMaze: 'Play a maze',
  playLive: 'Play live',
  watchLive: 'Watch live',
  anotherMaze: 'Another maze',
  tryAgain: 'Try it again',
  nextLevel: 'Next level',
  daily: 'Today’s maze',
  share: 'Share',
  replay: 'Replay',
  watch: 'Watch',
  challenge: 'Challenge the channel',
  review: 'Review',
  solution: 'Solution',
  showSolution: 'Show the solution',
  reveal: 'Reveal to the channel and close',

  singleStepsOn: 'Single steps: on',
  singleStepsOff: 'Single steps: off',
  restart: 'Restart',
  mendRoute: 'Correct it',
  typeRoute: 'Type a route',
  giveUp: 'Give up',
  keepGoing: 'Keep going',

  join: 'Join',
  leave: 'Leave',
  forfeit: 'Leave and forfeit',
  keepRacing: 'Keep racing',
  start: 'Start',
  nextRound: 'Next round',
  rematch: 'Rematch',

  previous: 'Previous',
  next: 'Next',

  exportData: 'Export my data',
  deleteData: 'Delete my data',
  confirmDelete: 'Yes, delete everything',
  cancel: 'Cancel',
};

const problems: Record<RouteProblem['problem'], (text: string) => string> = {
  empty: () => 'I found no direction in that.',
  unreadable: (text) => `I can’t read ${text} as a direction.`,
  wasd: (text) => `${text} looks like WASD, but here \`w\` means west and \`d\` means down.`,
  mixedLetters: (text) =>
    `${text} is ambiguous: it mixes \`u d l r\` with compass letters, so it may be WASD or a typo.`,
  mixedPointers: (text) =>
    `${text} is ambiguous: an arrow between other directions may be a step or just a separator.`,
  ambiguousCount: (text) =>
    `${text} is ambiguous: a number could go with the direction before it or the one after. A comma settles it.`,
  strayCount: (text) => `A number in ${text} has no direction to go with.`,
  badCount: (text) => `A count must be from 1 to ${MAX_COUNT}, not ${text}.`,
};

export const routes = {
  boxLabel: 'From where you stand, cell by cell',
  boxPlaceholder: 'rrdd, or r2 d3, or right 3, down 2',
  moves: { left: 'left', right: 'right', up: 'up', down: 'down', wait: 'wait' },
  /**
   * What `/move` takes besides English, whatever the player's own language. No move may be a single
   * Latin letter. `fillers` are passed over, and `separators` stand for a comma.
   */
  typedWords: { left: '', right: '', up: '', down: '', wait: '', fillers: '', separators: '' },

  problems,
  nothingMoved: 'Nothing moved.',
  example: 'Try something like `rrdd`, `r2 d3` or `right 3, down 2`.',

  typed: (route: string) => `You typed ${route}`,
  hitWall: (made: number, move: string) =>
    made === 0
      ? `🧱 Move 1 (${move}) hit a wall, so nothing moved.`
      : `🧱 Move ${made + 1} (${move}) hit a wall, so you stopped after ${counted(made, 'step')}.`,
  caught: (made: number) => `He caught you on move ${made}, so the route stopped there.`,
  whichMaze: (newer: string, older: string) =>
    `Nothing has moved yet. Is that route for the new maze, ${newer}, or for ${older}, which you haven’t finished?`,
  sendAgain: 'Open the one that you mean, and then send the route again.',
  spare: (count: number) => `The exit came with ${counted(count, 'step')} to spare.`,
};
