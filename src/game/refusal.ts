import type { Game } from './game.js';
import { type GameView, viewOf } from './seeing/view.js';

export type Reason =
  | 'noMaze'
  | 'unknownGame'
  | 'duplicate'
  | 'tooManyGames'
  | 'notStarted'
  | 'countingDown'
  | 'neverStarted'
  | 'closed'
  | 'stale'
  | 'finished'
  | 'gaveUp'
  | 'erased'
  | 'nothingToUndo'
  | 'atTheStart'
  | 'caught'
  | 'notBegun'
  | 'playedOnCard'
  | 'notYourTurn'
  | 'needsBacking'
  | 'beatenToIt'
  | 'stillAWayOut'
  | 'alreadyShared'
  | 'notCounted'
  | 'alreadyChallenged'
  | 'nobodyElse'
  | 'stillRacing'
  | 'foggedToWatchers'
  | 'tooManyWatchers'
  | 'classicOnly'
  | 'tooLargeForSteps'
  | 'notCarved'
  | 'noWaiting'
  | 'channelBusy'
  | 'racingElsewhere'
  | 'clockRunning'
  | 'copyOfOpenGame'
  | 'runTooLong'
  | 'buttonsOnly'
  | 'typingOnly'
  | 'liveOnly'
  | 'notRacing'
  | 'notJoined'
  | 'leavingTooSoon'
  | 'racersRematch'
  | 'raceLocked'
  | 'raceFull'
  | 'roundStillOn'
  | 'raceUnderWay'
  | 'alreadyJoined'
  | 'rematchExists'
  | 'dailyLocked'
  | 'dailyHint'
  | 'noSuchDay'
  | 'notHost'
  | 'notYourMaze'
  | 'othersRunning'
  | 'notFinished'
  | 'logPruned';

/** The rules said no. Unlike a fault, this is an ordinary answer. */
export interface Refusal {
  readonly refused: Reason;
  /** The game in question, where the player may know of it. */
  readonly game?: GameView;
  /** When it is worth trying again, if that is known. */
  readonly until?: number;
  /** Whether the player is in the race, and so can wait for it on the live page. */
  readonly hasJoined?: boolean;
}

export function refuse(refused: Reason, game?: Game): Refusal {
  return { refused, game: game && viewOf(game) };
}

export function isRefusal(result: object): result is Refusal {
  return 'refused' in result;
}
