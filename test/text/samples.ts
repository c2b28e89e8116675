// Says every sentence of a catalogue, with arguments chosen by the names that English gives them.

import { MODES } from '../../src/maze/puzzle.js';
import { ENGLISH } from '../../src/text/catalogue.js';

const NUMBERS = [0, 1, 2, 5, 1234];
const DAY = '2027-03-28';
const place = { row: 2, col: 6 };
const strides = [
  { move: 'left', count: 1 },
  { move: 'wait', count: 1 },
  { move: 'down', count: 12 },
];
const LANDMARKS = ['cell', 'junction', 'deadEnd', 'exit', 'piece', 'fog'].map((kind) => ({ kind }));
const ways = LANDMARKS.flatMap((leadsTo) =>
  [[], ['up'], ['up', 'left']].map((steps) => ({ direction: 'up', steps, end: place, leadsTo })),
);

/** A text that a translation must pass on. */
const marked = (name) => `«${name}»`;
const lists = (name) => [[], [marked(name)], [1, 2, 3].map((index) => marked(name + index))];

/** The first pattern to match `section.entry:parameter` gives its values. The rest are numbers. */
const SAMPLES: [RegExp, (name: string) => unknown[]][] = [
  [
    /:(maze|\{rows,cols\})$/,
    () => [
      { rows: 1, cols: 2 },
      { rows: 12, cols: 30 },
    ],
  ],
  [/^boardText\.way:\{/, () => ways],
  [
    /^boardText\.wallRow:/,
    () =>
      [[], [0], [1, 2]].map((cols) => ({
        row: 0,
        wallsRight: cols,
        wallsBelow: cols,
        exits: cols,
      })),
  ],
  [/^(format\.ordinal|board\.\w+|scores\.ownPlace):place$/, () => [1, 2, 3, 11, 22]],
  [/^pictures\.replay\.result:place$|:fork$(?<=pictures.*)/, () => [null, 1]],
  [
    /^(modes|pictures|playerPictures|boardText|print)\..*:(place|position|start|from|exit)$/,
    () => [place],
  ],
  [/:(spot|otherSpot)$/, () => [{ line: 3, column: 1234 }]],
  [/:side$/, () => ['top', 'left', 'right', 'bottom']],
  [/:nth$/, () => [0, 1, 2]],
  [/:numbers$/, () => [[1], [1, 2, 9]]],
  [/:(symbol|otherSymbol|wall|floor|guess|startGuess|goalGuess)$/, (name) => [marked(name)]],
  [
    /twins\.idea:/,
    () =>
      [0, 1, 3].flatMap((far) => [
        [{ kind: 'player', to: place, walls: ['left'] }, { to: { row: 0, col: place.col - far } }],
        [{ kind: 'twin', to: place, walls: ['down'] }, { to: { row: place.row + far, col: 0 } }],
      ]),
  ],
  [/\.idea:/, () => [0, 1, 2].map((index) => Array(2).fill({ index, from: place, to: place }))],
  [/:places$/, () => [[place], [place, place]]],
  [/:(legs|strides)$/, () => [strides]],
  [/:ways$|\.at:steps$/, () => [[], ['up'], ['left', 'down']]],
  [/:direction$/, () => ['left', 'right', 'up', 'down']],
  [/:key$/, () => [0, 1, 2]],
  [/:is[A-Z]\w*$/, () => [false, true]],
  [/:ms$/, () => [9870, 61_250, 7_200_000]],
  [/^playerPictures\.stats\.days:days$/, () => [[DAY], [DAY, DAY]]],
  [/^(playerPictures\.stats|seasons)\.\w+:(first|last|since)$/, () => [DAY]],
  [/^files\.\w+:(found|asked|mode)$/, () => MODES],
  [/^teaching\..*:(cells|added)$|:(permissions|needed|zones|modes)$/, lists],
  [/^seasons\.people:names$/, (name) => lists(name).slice(1)],
  [
    /^(teaching\..*:(cell|from|back)|(routes|modes)\..*:move|files\.flaws\.overlap:\w+|games\.name:place)$/,
    (name) => [marked(name)],
  ],
  [
    new RegExp(
      ':(who|piece|list|game|race|time|field|mode|flaw|solver|range|name|result|label|generator|arrows?|when|route|' +
        'adjective|stars|seed|channel|text|newer|older|medals|zone|date|typed|file|size|link|contact)$',
    ),
    (name) => [marked(name)],
  ],
];

function parametersOf(english): string[] {
  const list = String(english)
    .match(/\((.*?)\)/s)[1]
    .replace(/\s/g, '');
  // The compiler numbers a parameter that shadows another name.
  return (list.match(/\{.*?\}|\w+/g) ?? []).map((name) => name.replace(/\d$/, ''));
}

/** Each parameter goes through its values, while the others go round theirs. */
function callsOf(path: string, english): unknown[][] {
  const values = parametersOf(english).map(
    (name) => SAMPLES.find(([pattern]) => pattern.test(`${path}:${name}`))?.[1](name) ?? NUMBERS,
  );
  const length = Math.max(1, ...values.map((each) => each.length));
  return Array.from({ length }, (_, call) => values.map((each) => each[call % each.length]));
}

export interface Saying {
  readonly path: string;
  readonly said: string;
  readonly inEnglish: string;
}

export function sayingsOf(text, english = ENGLISH, path = ''): Saying[] {
  if (typeof english === 'string') return [{ path, said: text, inEnglish: english }];
  if (typeof english === 'function') {
    return callsOf(path, english).flatMap((args) =>
      sayingsOf(text(...args), english(...args), path),
    );
  }
  return Object.entries(english).flatMap(([key, entry]) => {
    // These are a language's own, and need not match English's.
    if (key === 'typedWords' || key === 'locales') return [];
    return sayingsOf(text[key], entry, path ? `${path}.${key}` : key);
  });
}
