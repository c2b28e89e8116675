// Every way to play is the same game, with different traits.

import { HOUR, SECOND } from '../time/time.js';

export type Kind =
  'solo' | 'practice' | 'open' | 'race' | 'daily' | 'challenge' | 'coop' | 'journey' | 'rated';

interface Traits {
  /** When a public card is posted, if ever. A card that waits for a finish never shows the maze. */
  readonly card: 'none' | 'atStart' | 'atFirstFinish';
  /** Changes this close together share one edit of the card. */
  readonly cardEditGap: number;
  /** Whether it lasts only minutes, so that its card counts moves and its end is told to the second. */
  readonly isBrief: boolean;
  /** Whether each player has a token on a board of their own, or all move one on the card. */
  readonly token: 'each' | 'shared';
  /** Whether the clock starts when the maze appears to everyone, or to each player alone. */
  readonly clock: 'shared' | 'own';
  /** Who can come upon the game. A button's id can be forged, so every press checks this. */
  readonly reach: 'host' | 'channel' | 'scope';
  /** Whether it is a game of `/puzzle`: in no server, within its host's reach from all, and untimed. */
  readonly followsPlayer: boolean;
  /** Who may open a board: anyone in reach, or those who joined before the start. */
  readonly entry: 'anyone' | 'joined';
  /** While the game is open, whether a hint or the solution is free, costs a place, or has to wait. */
  readonly spoilers: 'free' | 'forfeit' | 'afterOwnRun' | 'afterClose';
  /** When finishers get their places. */
  readonly places: 'noRivals' | 'asTheyFinish' | 'atClose';
  /** For how long after its end a run that has begun may still be finished, for no place. */
  readonly grace: number;
  /** The fewest players who must have moved for a replay to be posted. */
  readonly replayFrom: number;
  /** While the game is open, the replay that a finisher is offered: of all who are out, or of two. */
  readonly earlyReplay: 'none' | 'finishers' | 'headToHead';
  /** Whether spectators can follow it as it runs. */
  readonly canBeWatched: boolean;
  /** Whether its host may close it by showing the solution to the channel. */
  readonly canBeRevealed: boolean;
  /** Whether a finish adds to a streak, and so makes a result that the player may share. */
  readonly hasStreak: boolean;
  /** Whether its puzzle is that of an earlier game, so that it earns nothing and is in no record. */
  readonly isPractice: boolean;
}

/** Discord allows a channel about one edit a second. */
export const CARD_EDIT_GAP = 1200;

/** Each kind lists only where it differs from these. */
const USUAL: Traits = {
  card: 'atStart',
  cardEditGap: CARD_EDIT_GAP,
  isBrief: false,
  token: 'each',
  clock: 'shared',
  reach: 'channel',
  followsPlayer: false,
  entry: 'anyone',
  spoilers: 'forfeit',
  places: 'asTheyFinish',
  grace: 0,
  replayFrom: 1,
  earlyReplay: 'none',
  canBeWatched: false,
  canBeRevealed: false,
  hasStreak: false,
  isPractice: false,
};

const ALONE = { card: 'none', reach: 'host', places: 'noRivals', replayFrom: Infinity } as const;
const OWN_CLOCKS = { clock: 'own', spoilers: 'afterOwnRun', places: 'atClose' } as const;

const KINDS: Readonly<Record<Kind, Traits>> = {
  solo: { ...USUAL, ...ALONE },
  practice: { ...USUAL, ...ALONE, isPractice: true },
  open: { ...USUAL, replayFrom: 2, earlyReplay: 'finishers', canBeRevealed: true },
  race: { ...USUAL, isBrief: true, entry: 'joined', spoilers: 'afterClose', canBeWatched: true },
  daily: {
    ...USUAL,
    ...OWN_CLOCKS,
    card: 'atFirstFinish',
    // Discord allows fewer edits of a message that is over an hour old.
    cardEditGap: 5 * SECOND,
    reach: 'scope',
    grace: HOUR,
    replayFrom: Infinity,
    hasStreak: true,
  },
  challenge: { ...USUAL, ...OWN_CLOCKS, earlyReplay: 'headToHead' },
  coop: { ...USUAL, token: 'shared', spoilers: 'afterClose', places: 'noRivals' },
  journey: { ...USUAL, ...ALONE, followsPlayer: true, spoilers: 'free' },
  rated: { ...USUAL, ...ALONE, followsPlayer: true },
};

export function traitsOf({ kind }: { readonly kind: Kind }): Traits {
  return KINDS[kind];
}

export function kindsWhere(test: (traits: Traits) => boolean): Kind[] {
  return (Object.keys(KINDS) as Kind[]).filter((kind) => test(KINDS[kind]));
}

export function hasRivals(game: { readonly kind: Kind }): boolean {
  return traitsOf(game).places !== 'noRivals';
}

export function hasSharedToken(game: { readonly kind: Kind }): boolean {
  return traitsOf(game).token === 'shared';
}

/** Whether a fair finish in it may be put to the channel as the run to beat. */
export function canBecomeChallenge(game: { readonly kind: Kind }): boolean {
  const { reach, isPractice, followsPlayer } = traitsOf(game);
  return reach === 'host' && !isPractice && !followsPlayer;
}

/** Whether a player can find that the clock began for their rivals before they came. */
export function canBeJoinedLate(game: { readonly kind: Kind }): boolean {
  const { clock, entry } = traitsOf(game);
  return clock === 'shared' && entry === 'anyone' && hasRivals(game);
}
