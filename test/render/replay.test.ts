import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import type { ReplayRacer } from '../../src/game/seeing/scenes.js';
import type { Cell } from '../../src/maze/maze.js';
import { CLASSIC, rulesOf } from '../../src/maze/puzzle.js';
import { INK, RACER_INKS } from '../../src/render/core/art/palette.js';
import { animateReplay } from '../../src/render/race/replay.js';
import { LINE_HEIGHT, paintRosterLine } from '../../src/render/race/results.js';
import { clockAt, timelineOf, whereaboutsAt } from '../../src/render/race/timeline.js';
import { area, decodeGif, lastFrame } from '../support/pictures.js';
import { level, routeOf, sized, tileGrid } from './scenes.js';

const pieces = CLASSIC;
const HOUR = 3_600_000;

/** Types the whole route as one move. */
function typist(
  name: string,
  route: readonly Cell[],
  at: number,
  place: number | null,
): ReplayRacer {
  return { name, place, time: at, moves: [{ at, states: route.slice(1) }] };
}

describe('the timeline', () => {
  const route = [0, 1, 2, 3, 4];
  const rules = rulesOf({ maze: tileGrid('S   G'), pieces });

  function cellsAt(glides, action: number) {
    const { from, to, share } = whereaboutsAt(rules, glides, action);
    return { from: from.cell, to: to.cell, share };
  }

  test('glides along a typed route and arrives on time', () => {
    const timeline = timelineOf(rules, [typist('A', route, 1000, 1)]);
    const at = (action: number): unknown => cellsAt(timeline.glides[0], action);
    expect([0, 500, 1000].map(at)).toEqual([
      { from: 0, to: 0, share: 0 },
      { from: 1, to: 2, share: 0.5 },
      { from: 4, to: 4, share: 0 },
    ]);
    expect(clockAt(timeline, 500)).toBe(500);
  });

  test('skips the hours in which nobody moves, while the clock counts them', () => {
    const timeline = timelineOf(rules, [
      typist('A', route, 1000, 1),
      typist('B', route, 5 * HOUR, 2),
    ]);
    expect(timeline.length).toBeLessThan(5000);
    expect(clockAt(timeline, timeline.length)).toBe(5 * HOUR);
  });

  test('copes with moves at the same time, out of order or of no cells', () => {
    const moves = [
      { at: 0, states: [1] },
      { at: 900, states: [] },
      { at: 400, states: [2] },
    ];
    const { glides, length } = timelineOf(rules, [{ name: 'A', place: null, time: null, moves }]);
    expect(cellsAt(glides[0], length)).toEqual({ from: 2, to: 2, share: 0 });
  });
});

describe('a replay', () => {
  const maze = level(2);
  const route = routeOf(maze);
  const crowd = Array.from({ length: 10 }, (_, index) => typist('Sam', route, 2000, index + 1));

  test.each<[string, ReplayRacer[]]>([
    ['nobody', []],
    ['a racer who never moved', [{ name: 'Idle', place: null, time: null, moves: [] }]],
    ['racers hours apart', [typist('A', route, 9000, 1), typist('B', route, 20 * HOUR, 2)]],
    [
      'a slow crowd',
      crowd.map((_, index) => typist('Sam', route, 30_000 * (index + 1), index + 1)),
    ],
  ])('of %s lasts 4 to 20 s', (_, racers) => {
    const { duration } = decodeGif(animateReplay({ maze, pieces, racers, others: 0 }).data);
    expect(duration).toBeGreaterThanOrEqual(4000);
    expect(duration).toBeLessThanOrEqual(20_000);
  });

  test('keeps all eight racers in view when they share a cell', () => {
    const [opening] = decodeGif(
      animateReplay({ maze, pieces, racers: crowd, others: 0 }).data,
    ).frames();
    const aboveRoster = 0.68;
    const areas = RACER_INKS.map((ink) => area(opening, INK[ink], aboveRoster));
    expect(Math.min(...areas)).toBeGreaterThan(300);
  });

  test.each([
    [2, 2],
    [2, 100],
    [100, 2],
  ])('of %i by %i ends on a podium', (rows, cols) => {
    const odd = sized(rows, cols);
    const racers = crowd.map(({ place }) => typist('Sam', routeOf(odd), 500, place));
    const podium = lastFrame(animateReplay({ maze: odd, pieces, racers, others: 0 }).data);
    expect(area(podium, INK.gold)).toBeGreaterThan(20_000);
    expect(area(podium, INK.floorShade)).toBeLessThan(1000);
  });

  test('leaves the top step empty when its winner has deleted their data', () => {
    const goldIn = (places) => {
      const racers = places.map((place) => typist('Sam', route, 500, place));
      return area(lastFrame(animateReplay({ maze, pieces, racers, others: 0 }).data), INK.gold);
    };
    expect(goldIn([2, 3])).toBeLessThan(goldIn([1, 2]) / 3);
  });

  test('gives the results in its alt text', () => {
    const racers = [
      typist('Ada', route, 61_250, 1),
      typist('山田', route, 2 * HOUR, 2),
      typist('Hinted', route, 5000, null),
      { name: 'Lost', place: null, time: null, moves: [] },
    ];
    expect(animateReplay({ maze, pieces, racers, others: 3 }).alt).toBe(
      'A replay of 4 racers moving through a maze of 5 rows and 10 columns. ' +
        'Place 1: Ada, 1:01.2. Place 2: 山田, 2:00:00.0. Hinted, assisted. Lost, no finish. ' +
        '3 more took part.',
    );
  });

  test('is cut back to fit a limit', () => {
    const scene = { maze, pieces, racers: crowd, others: 0 };
    const maxBytes = animateReplay(scene).data.length / 2;
    expect(animateReplay(scene, { maxBytes }).data.length).toBeLessThanOrEqual(maxBytes);
  });
});

test('a result stands by its own name, not by the racer in the next column', () => {
  const width = 280;
  const context = createCanvas(width, LINE_HEIGHT).getContext('2d');
  const bob = { name: 'Bob', realName: 'Bob', initials: 'Bo', ink: 'sky', place: 1 } as const;
  paintRosterLine(context, { ...bob, result: '0:17.1' }, width, true);
  const isInked = (from: number): boolean =>
    context.getImageData(from, 0, 80, LINE_HEIGHT).data.some(Boolean);
  expect([isInked(100), isInked(width - 80)]).toEqual([true, false]);
});

test.each([
  ['moves that differ', [7, 8], [4000, 2000], 'A, 7 steps. Place 2: B, 8 steps.'],
  ['equal moves', [7, 7], [2000, 4000], 'A, 7 steps · 0:02.0. Place 2: B, 7 steps · 0:04.0.'],
  ['equal tenths', [], [2010, 2050], 'A, 0:02.01. Place 2: B, 0:02.05.'],
  ['equal hundredths', [], [2011, 2012], 'A, 0:02.011. Place 2: B, 0:02.012.'],
])('with %s, the podium shows what decided it', (_, counts, times, told) => {
  const maze = level(1);
  const racers = ['A', 'B'].map((name, index) => ({
    ...typist(name, routeOf(maze), times[index], index + 1),
    count: counts[index],
  }));
  expect(animateReplay({ maze, pieces, racers, others: 0 }).alt).toContain(told);
});
