// Who is in a replay and how they did: the roster under the maze, and the podium at the end.

import { LEAST_PODIUM_HEIGHT, PODIUM_PLACES, paintPodium } from '../art/podium.js';
import { type Entrant, LINE_HEIGHT, paintRosterLine } from '../art/racers.js';
import { heading, inset, MARGIN, type Page, TEXT_WIDTH } from '../layout/page.js';
import type { Stamp } from '../layout/sheet.js';
import { counted } from '../words.js';

/** In units. */
const ROSTER_COLUMNS = 2;
const ROSTER_GAP = 24;
const PODIUM_GAP = 24;
const MOST_PODIUM_HEIGHT = 560;
/** The least that a page's content may be, for the podium to fit. */
export const PODIUM_SPACE = LEAST_PODIUM_HEIGHT + PODIUM_GAP;

export function rosterHeight(count: number): number {
  return Math.ceil(count / ROSTER_COLUMNS) * LINE_HEIGHT;
}

export function roster(
  page: Page,
  top: number,
  entrants: readonly Entrant[],
  hasResult: readonly boolean[],
): Stamp[] {
  const width = (TEXT_WIDTH - ROSTER_GAP) / ROSTER_COLUMNS;
  return entrants.map((entrant, index) => {
    const x = MARGIN + (index % ROSTER_COLUMNS) * (width + ROSTER_GAP);
    const y = top + Math.floor(index / ROSTER_COLUMNS) * LINE_HEIGHT;
    const key = `roster ${JSON.stringify(entrant)} ${hasResult[index]}`;
    return inset(page, { x, y, width, height: LINE_HEIGHT }, key, (context) =>
      paintRosterLine(context, entrant, width, hasResult[index]),
    );
  });
}

export function podium(page: Page, entrants: readonly Entrant[], others: number): Stamp[] {
  const winners = entrants.filter(({ place }) => place !== null).slice(0, PODIUM_PLACES);
  const rest = entrants.filter((entrant) => !winners.includes(entrant));
  const top = page.content.y / page.scale;
  const room = page.height / page.scale - MARGIN - top - PODIUM_GAP - rosterHeight(rest.length);
  const height = Math.min(room, MOST_PODIUM_HEIGHT);
  const box = { x: MARGIN, y: top + (room - height) / 2, width: TEXT_WIDTH, height };
  const title = winners.length > 0 ? 'The podium' : 'The maze wins';
  return [
    heading(page, { title, detail: counted(entrants.length + others, 'racer') }),
    inset(page, box, `podium ${JSON.stringify(winners)}`, (context) =>
      paintPodium(context, winners, box),
    ),
    ...roster(
      page,
      box.y + height + PODIUM_GAP,
      rest,
      rest.map(() => true),
    ),
  ];
}
