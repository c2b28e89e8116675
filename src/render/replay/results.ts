// Who is in a replay and how they did: the roster under the maze, and the podium at the end.

import type { Catalogue } from '../../text/catalogue.js';
import { LEAST_PODIUM_HEIGHT, PODIUM_PLACES, paintPodium } from '../art/podium.js';
import { type Entrant, LINE_HEIGHT, paintRosterLine } from '../art/racers.js';
import type { PlacedSprite } from '../layout/drawing.js';
import { heading, inset, type Layout, MARGIN, TEXT_WIDTH } from '../layout/layout.js';

/** In units. */
export const ROSTER_COLUMNS = 2;
const ROSTER_GAP = 24;
const PODIUM_GAP = 24;
const MOST_PODIUM_HEIGHT = 560;
/** The least that a picture's content may be, for the podium to fit. */
export const PODIUM_SPACE = LEAST_PODIUM_HEIGHT + PODIUM_GAP;

export function rosterHeight(count: number): number {
  return Math.ceil(count / ROSTER_COLUMNS) * LINE_HEIGHT;
}

export function roster(
  layout: Layout,
  top: number,
  entrants: readonly Entrant[],
  hasResult: readonly boolean[],
): PlacedSprite[] {
  const width = (TEXT_WIDTH - ROSTER_GAP) / ROSTER_COLUMNS;
  return entrants.map((entrant, index) => {
    const x = MARGIN + (index % ROSTER_COLUMNS) * (width + ROSTER_GAP);
    const y = top + Math.floor(index / ROSTER_COLUMNS) * LINE_HEIGHT;
    const key = `roster ${JSON.stringify(entrant)} ${hasResult[index]}`;
    return inset(layout, { x, y, width, height: LINE_HEIGHT }, key, (context) =>
      paintRosterLine(context, entrant, width, hasResult[index]),
    );
  });
}

export function podium(
  layout: Layout,
  entrants: readonly Entrant[],
  others: number,
  text: Catalogue,
): PlacedSprite[] {
  const winners = entrants.filter(({ place }) => place !== null && place <= PODIUM_PLACES);
  const rest = entrants.filter((entrant) => !winners.includes(entrant));
  const top = layout.content.y / layout.scale;
  const room = layout.height / layout.scale - MARGIN - top - PODIUM_GAP - rosterHeight(rest.length);
  const height = Math.min(room, MOST_PODIUM_HEIGHT);
  const box = { x: MARGIN, y: top + (room - height) / 2, width: TEXT_WIDTH, height };
  const words = text.pictures.replay;
  const isWon = entrants.some(({ place }) => place !== null);
  const title = isWon ? words.podiumTitle : words.noWinnerTitle;
  return [
    heading(layout, { title, detail: words.racers(entrants.length + others) }),
    inset(layout, box, `podium ${JSON.stringify(winners)}`, (context) =>
      paintPodium(context, winners, box),
    ),
    ...roster(
      layout,
      box.y + height + PODIUM_GAP,
      rest,
      rest.map(() => true),
    ),
  ];
}
