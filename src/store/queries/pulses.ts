// The little that shows whether games have changed, for many games in one query.

import { sql } from 'kysely';
import type { GameFacts } from '../../game/game.js';
import { type Db, isPostgres } from '../db.js';
import type { RunRow } from '../schema.js';

/** A game with one player's run, or with all of its runs. One query takes only one of the two. */
export type Wanted = readonly [gameId: string, playerId?: string];

export interface Pulse {
  readonly game: Pick<GameFacts, 'phase' | 'ending' | 'startsAt' | 'hostId'>;
  readonly runs: readonly (Pick<RunRow, 'playerId' | 'state' | 'place' | 'revision'> & {
    readonly assisted: number | boolean;
    readonly isVoid: number | boolean;
    readonly isExcluded: number | boolean;
  })[];
}

type Row = Pulse['game'] & Pulse['runs'][number] & { readonly at: number };

/** In the order asked for, with a gap for each game that is gone. */
export async function pulsesOf(db: Db, wanted: readonly Wanted[]): Promise<(Pulse | undefined)[]> {
  // As one JSON value, the list needs the same statement however long it is.
  const list = JSON.stringify(wanted.map((each, at) => [at, ...each]));
  const items = isPostgres(db) ? sql`json_array_elements(${list}::json)` : sql`json_each(${list})`;
  const ofPlayer = wanted[0]?.[1] ? sql`and "playerId" = "item"."value" ->> 2` : sql``;
  const { rows } = await sql<Row>`
    select "item"."value" ->> 0 as "at", "phase", "ending", "startsAt", "hostId",
      "playerId", "state", "place", "revision", "assisted", "isVoid", "isExcluded"
    from ${items} as "item" cross join "games"
      left join "runs" on "gameId" = "games"."id" ${ofPlayer}
    where "games"."id" = "item"."value" ->> 1`.execute(db);
  const pulses: { game: Row; runs: Row[] }[] = new Array(wanted.length);
  for (const row of rows) {
    pulses[row.at] ??= { game: row, runs: [] };
    if (row.playerId !== null) pulses[row.at].runs.push(row);
  }
  return pulses;
}
