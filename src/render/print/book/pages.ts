// Shares entries out among pages, as many to a page as stay large enough. In millimetres.

import { type Mark, placed } from '../marks.js';
import type { Size } from '../paper.js';
import { cellSize, type Entry, entryBlock } from './entry.js';

export interface Page {
  readonly entries: readonly Entry[];
  readonly across: number;
  readonly down: number;
}

const GAP = 10;

/** Across and down, with the most to a page first. */
const GRIDS = {
  puzzles: [
    [2, 2],
    [1, 3],
    [1, 2],
    [1, 1],
  ],
  answers: [
    [3, 4],
    [3, 3],
    [2, 3],
    [2, 2],
    [1, 2],
    [1, 1],
  ],
};

/** A pencil needs room, and small mazes are for small hands. An answer need only be legible. */
function leastCell({ maze, pieces, answer }: Entry): number {
  if (answer) return pieces.mode === 'classic' ? (maze.cols > 20 ? 2.1 : 3.2) : 4.5;
  // The Minotaur is played with coins.
  if (pieces.mode === 'minotaur') return 15;
  return Math.max(6.2, 25 / Math.sqrt(maze.cols));
}

function slotOf(area: Size, across: number, down: number): Size {
  return { width: (area.width + GAP) / across - GAP, height: (area.height + GAP) / down - GAP };
}

export function paginate(entries: readonly Entry[], area: Size): Page[] {
  const grids = entries[0].answer ? GRIDS.answers : GRIDS.puzzles;
  const pages: Page[] = [];
  for (let first = 0; first < entries.length; first += pages[pages.length - 1].entries.length) {
    const choices = grids.map(([across, down]) => ({
      entries: entries.slice(first, first + across * down),
      across,
      down,
    }));
    const fitting = choices.filter(({ entries: shown, across, down }) => {
      const slot = slotOf(area, across, down);
      return across * down === 1 || shown.every((each) => cellSize(each, slot) >= leastCell(each));
    });
    // The last few spread out to fill their page.
    const most = fitting[0].entries.length;
    pages.push(fitting.findLast((page) => page.entries.length === most) ?? fitting[0]);
  }
  return pages;
}

/** The entries of a row share a top, so that their numbers line up. */
export function pageMarks({ entries, across, down }: Page, area: Size): Mark[] {
  const slot = slotOf(area, across, down);
  const blocks = entries.map((entry) => entryBlock(entry, slot));
  return blocks.map(({ marks }, index) => {
    const row = Math.floor(index / across);
    const heights = blocks.slice(row * across, (row + 1) * across).map(({ height }) => height);
    const y = row * (slot.height + GAP) + (slot.height - Math.max(...heights)) / 3;
    return placed((index % across) * (slot.width + GAP), y, 1, marks);
  });
}
