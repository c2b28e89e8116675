// The picture that announces a week's or a month's titles.

import type { Player } from '../../game/runs/run.js';
import { type Award, type Podium, TITLES } from '../../game/seasons.js';
import { type Catalogue, ENGLISH } from '../../text/catalogue.js';
import { seasonName, tellTitle } from '../../text/honours.js';
import { sentences } from '../../text/joining.js';
import { visibleName } from '../../text/names.js';
import { paintEmblem } from '../core/art/emblems.js';
import { type Ink, RACER_INKS } from '../core/art/palette.js';
import {
  type Context,
  type Painter,
  placed,
  polygon,
  slab,
  sparkle,
  star,
} from '../core/art/shapes.js';
import { drawableName } from '../core/fonts/drawable-name.js';
import { write } from '../core/fonts/fonts.js';
import { heading, inset, layOut, MARGIN, TEXT_WIDTH } from '../core/layout/sheet.js';
import { type Picture, still } from '../picture.js';
import { trophy } from './calendar.js';

/** In units. */
const GAP = 16;
const STAGE_HEIGHT = 290;
const STAR_HEIGHT = 100;
const STEP_WIDTH = TEXT_WIDTH / 3;
/** By rank, so those who tie stand equally high. */
const STEPS = [
  { height: 156, ink: 'gold' },
  { height: 122, ink: 'ice' },
  { height: 96, ink: 'orange' },
] as const;
/** In steps from the middle, in the order of the board. */
const OFFSETS = [0, -1, 1];
/** For a sole champion's name, and for each of two or of three. */
const NAME_SIZES = [60, 44, 36];
/** A longer name is cut, since it would have to be set too small to read on a phone. */
const LETTERS = { holder: 26, onStep: 13 };
/** Each is x and y from the middle of the stage's top, and a radius. They are mirrored. */
const CONFETTI = [
  [92, 14, 12],
  [86, 84, 7],
  [140, 8, 6],
  [200, 30, 10],
  [256, 14, 7],
  [262, 72, 10],
];

/** A strip of the picture, as wide as its content. */
interface Band {
  readonly height: number;
  readonly paint: Painter;
}

export function drawPodium(podium: Podium, text: Catalogue = ENGLISH): Picture {
  const { champion, risingStar } = podium.holders;
  const names = namesOf(champion, NAME_SIZES.length, text);
  const decidedBy = champion.at(0)?.decidedBy;
  const bands: Band[] = [
    ...names.map((name) => lineOfText(name, NAME_SIZES[names.length - 1], 'gold')),
    { height: STAGE_HEIGHT + GAP, paint: (context) => paintStage(context, podium, text) },
    ...(decidedBy ? [lineOfText(text.seasons.decidedBy[decidedBy], 23, 'muted')] : []),
    ...(risingStar.length > 0 ? [starBand(risingStar, text)] : []),
  ];
  const size = { width: TEXT_WIDTH, height: bands.reduce((sum, { height }) => sum + height, -GAP) };
  const sheet = layOut(size, 0, 1);
  const key = `season ${JSON.stringify([podium, text.language.code])}`;
  const sprites = [
    heading(sheet, { title: text.seasons.headings[podium.span], detail: seasonName(text, podium) }),
    inset(sheet, { x: MARGIN, y: sheet.content.y, ...size }, key, (context) => {
      for (const { height, paint } of bands) {
        paint(context);
        context.translate(0, height);
      }
    }),
  ];
  return still({ ...sheet, tileMaps: [], sprites }, describePodium(podium, text));
}

function drawnName({ name }: Player, letters: number, text: Catalogue): string {
  return drawableName(name, letters) ?? text.playerPictures.stats.unnamed;
}

/** The last name that is shown is followed by a count of the rest. */
function namesOf(holders: readonly Player[], most: number, text: Catalogue): string[] {
  const names = holders.slice(0, most).map((holder) => drawnName(holder, LETTERS.holder, text));
  return holders.length > most
    ? names.with(-1, `${names.at(-1)}  +${holders.length - most}`)
    : names;
}

function lineOfText(words: string, size: number, ink: Ink): Band {
  const lettering = {
    x: TEXT_WIDTH / 2,
    y: size * 0.6,
    size,
    ink,
    align: 'center',
    maxWidth: TEXT_WIDTH,
  } as const;
  return {
    height: Math.round(size * 1.1) + GAP,
    paint: (context) => write(context, words, lettering),
  };
}

/** A champion's name is above the stage, so their step holds the trophy. */
function paintStage(context: Context, { top }: Podium, text: Catalogue): void {
  for (const [index, [x, y, radius]] of CONFETTI.entries()) {
    for (const side of [-1, 1]) {
      sparkle(context, RACER_INKS[(index + side + 1) % 5], TEXT_WIDTH / 2 + side * x, y, radius);
    }
  }
  for (const [index, offset] of OFFSETS.entries()) {
    const player = top.at(index);
    const { height, ink } = STEPS[(player?.rank ?? index + 1) - 1];
    const [x, y] = [TEXT_WIDTH / 2 + offset * STEP_WIDTH, STAGE_HEIGHT - height];
    slab(context, player ? ink : 'dusk', [x - STEP_WIDTH / 2 + 4, y, STEP_WIDTH - 8, height], 12);
    if (!player) continue;
    const centred = { x, align: 'center', maxWidth: STEP_WIDTH - 14 } as const;
    const middle = y + height / 2;
    write(context, `${player.rank}`, {
      ...centred,
      y: middle - 18,
      size: height * 0.44,
      ink: 'night',
    });
    write(context, text.races.points(player.score), {
      ...centred,
      y: middle + height * 0.26,
      size: 26,
      ink: 'night',
    });
    if (player.rank === 1) {
      placed(context, { x, y: y - 62, scale: 3.1 }, () => trophy(context, 'gold'));
    } else {
      paintEmblem(context, 'happyBot', { x, y: y - 76 }, 74);
      write(context, drawnName(player, LETTERS.onStep, text), {
        ...centred,
        y: y - 22,
        size: 27,
        ink: 'white',
      });
    }
  }
}

function starBand(stars: readonly (Award & Player)[], text: Catalogue): Band {
  const [x, right] = [102, TEXT_WIDTH - 20];
  function paint(context: Context): void {
    slab(context, 'dusk', [0, 0, TEXT_WIDTH, STAR_HEIGHT], 12);
    placed(context, { x: 50, y: 54, scale: 1 }, () => polygon(context, 'mint', star(5, 35, 16)));
    sparkle(context, 'white', 78, 22, 9);
    const points = text.races.points(stars[0].points);
    const taken = write(context, points, {
      x: right,
      y: 27,
      size: 23,
      ink: 'muted',
      align: 'right',
    });
    const label = { x, y: 27, size: 23, ink: 'mint', maxWidth: right - x - taken - GAP } as const;
    write(context, text.seasons.picture.risingStar, label);
    write(context, namesOf(stars, 1, text)[0], {
      x,
      y: 66,
      size: 38,
      ink: 'white',
      maxWidth: right - x,
    });
  }
  return { height: STAR_HEIGHT + GAP, paint };
}

function describePodium(podium: Podium, text: Catalogue): string {
  const { seasons } = text;
  return sentences(
    seasons.picture.summary(seasonName(text, podium)),
    ...podium.top.map(({ rank, name, score }) =>
      seasons.picture.place(rank, visibleName(text, name), score),
    ),
    ...TITLES.flatMap((title) =>
      tellTitle(text, podium.holders[title], ({ name }) => visibleName(text, name)),
    ),
  );
}
