import { generateMaze } from '../../../maze/generate.js';
import { CLASSIC } from '../../../maze/puzzle.js';
import { counted } from '../../../text/en/format.js';
import { printedBoard } from '../board.js';
import { label, line, type Mark, placed, wrapped } from '../marks.js';
import type { Size } from '../paper.js';

export interface TitlePage {
  readonly title: string;
  readonly seed: string;
  readonly count: number;
  /** The number of the page where the answers begin. */
  readonly answersAt: number;
}

/** In millimetres, like all else here. */
const EMBLEM_WIDTH = 112;
const EMBLEM_SIDE = 21;
const SHORT_TITLE = { characters: 18, size: 17 };
const LONG_TITLE = { characters: 30, size: 10.5 };

export function titlePage({ title, seed, count, answersAt }: TitlePage, area: Size): Mark[] {
  const { width, height } = area;
  const centred = { x: width / 2, align: 'center', maxWidth: width } as const;
  const isShort = wrapped(title, SHORT_TITLE.characters).length <= 2;
  const { characters, size } = isShort ? SHORT_TITLE : LONG_TITLE;
  const lines = wrapped(title, characters);
  const lastLineAt = height * 0.21;
  const maze = generateMaze({ seed, shape: 'circle', rows: EMBLEM_SIDE });
  const emblem = printedBoard({ maze, pieces: CLASSIC }).marks;
  const nameAt = height * 0.87;
  return [
    ...lines.map((text, index) => {
      const y = lastLineAt - (lines.length - 1 - index) * size * 1.2;
      return label(text, { ...centred, y, size, isBold: true });
    }),
    label(`${counted(count, 'maze')} to solve, from S to G`, {
      ...centred,
      y: lastLineAt + 14,
      size: 5.5,
    }),
    placed((width - EMBLEM_WIDTH) / 2, height * 0.33, EMBLEM_WIDTH / EMBLEM_SIDE, emblem),
    label('Name', { x: width / 2 - 42, y: nameAt, size: 4.5, align: 'right' }),
    line(`M${width / 2 - 39} ${nameAt}h95`, 0.3),
    label(`More stars mean a harder maze. The answers begin on page ${answersAt}.`, {
      ...centred,
      y: height - 8,
      size: 3.5,
    }),
  ];
}
