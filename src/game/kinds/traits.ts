// Every way to play is the same game, with different traits.

export type Kind = 'solo' | 'open' | 'race' | 'daily' | 'challenge' | 'coop';

interface Traits {
  /** Whether a public card shows the game. A daily's comes with its first finish. */
  readonly hasCard: boolean;
  /** Whether each player has a token on a board of their own, or all move one on the card. */
  readonly token: 'each' | 'shared';
  /** Whether the clock starts when the maze appears to everyone, or to each player alone. */
  readonly clock: 'shared' | 'own';
  /** Who can come upon the game. A button's id can be forged, so every press checks this. */
  readonly reach: 'host' | 'channel' | 'scope';
  /** Who may open a board: anyone in reach, or those who joined before the start. */
  readonly entry: 'anyone' | 'joined';
  /** While the game is open, whether a hint or the solution costs a place, or has to wait. */
  readonly spoilers: 'forfeit' | 'afterOwnRun' | 'afterClose';
  /** When finishers get their places. */
  readonly places: 'noRivals' | 'asTheyFinish' | 'atClose';
  /** The fewest players who must have moved for a replay to be posted. */
  readonly replayFrom: number;
}

export const KINDS: Readonly<Record<Kind, Traits>> = {
  solo: {
    hasCard: false,
    token: 'each',
    clock: 'shared',
    reach: 'host',
    entry: 'anyone',
    spoilers: 'forfeit',
    places: 'noRivals',
    replayFrom: Number.POSITIVE_INFINITY,
  },
  open: {
    hasCard: true,
    token: 'each',
    clock: 'shared',
    reach: 'channel',
    entry: 'anyone',
    spoilers: 'forfeit',
    places: 'asTheyFinish',
    replayFrom: 2,
  },
  race: {
    hasCard: true,
    token: 'each',
    clock: 'shared',
    reach: 'channel',
    entry: 'joined',
    spoilers: 'afterClose',
    places: 'asTheyFinish',
    replayFrom: 1,
  },
  daily: {
    hasCard: true,
    token: 'each',
    clock: 'own',
    reach: 'scope',
    entry: 'anyone',
    spoilers: 'afterOwnRun',
    places: 'atClose',
    replayFrom: Number.POSITIVE_INFINITY,
  },
  challenge: {
    hasCard: true,
    token: 'each',
    clock: 'own',
    reach: 'channel',
    entry: 'anyone',
    spoilers: 'afterOwnRun',
    places: 'atClose',
    replayFrom: 1,
  },
  coop: {
    hasCard: true,
    token: 'shared',
    clock: 'shared',
    reach: 'channel',
    entry: 'anyone',
    spoilers: 'afterClose',
    places: 'noRivals',
    replayFrom: 1,
  },
};

export function traitsOf({ kind }: { readonly kind: Kind }): Traits {
  return KINDS[kind];
}

export function hasRivals(game: { readonly kind: Kind }): boolean {
  return traitsOf(game).places !== 'noRivals';
}
