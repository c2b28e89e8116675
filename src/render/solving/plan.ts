// The solution of a puzzle with a rule: its route and its ideas on the board, and a list of its moves.
// Where pieces move, one board would be a tangle, so the plan is told in panels, as a comic is.

import { stridesOf } from '../../game/runs/route.js';
import type { Aim, Idea } from '../../maze/idea.js';
import { type Cell, positionOf } from '../../maze/maze.js';
import type { Plan } from '../../maze/plan.js';
import { ideasIn, modeOf, type Puzzle } from '../../maze/puzzle.js';
import { cellOf, type State, type Step } from '../../maze/rule.js';
import { type Catalogue, ENGLISH, ideaInWords } from '../../text/catalogue.js';
import { aimBadges } from '../board/aims.js';
import type { Point } from '../core/art/shapes.js';
import type { Drawing } from '../core/encode/drawing.js';
import { landmarks } from '../core/layout/badges.js';
import { heading, layOut, layOutMaze, type Sheet, TEXT_WIDTH } from '../core/layout/sheet.js';
import { EMBLEM, GROUND } from '../core/tiles/tile.js';
import { extentOf, mark, type TiledMaze } from '../core/tiles/tile-map.js';
import { markPieces, moversAt, tilePuzzle } from '../modes/looks.js';
import { MAX_ALT, type Picture, still } from '../picture.js';
import { LINE_WIDTH, moveColumn, moveColumnHeight, moveList, moveListHeight } from './move-list.js';
import { arrowheads, endOf, markRoute, moveNumbers } from './plan-marks.js';

const MAX_SPOKEN_LEGS = 56;
/** More numbers would hide the board, so then only the moves that bring an idea about have them. */
const MOST_NUMBERS = 36;

/** A larger board could not be read at half the width, nor a longer plan in four parts. */
const PANELS = { leastSide: 3, mostSide: 8, mostMoves: 80, across: 2, mostMovesInOneRow: 14 };
/** In units. */
const PANEL_GAP = 24;
const CAPTION_GAP = 12;

/** A mode's solution, or with no way out, all that can be reached. */
export function drawPlan(puzzle: Puzzle, plan: Plan, text: Catalogue = ENGLISH): Picture {
  return still(planDrawing(puzzle, plan, 0, text), describePlan(puzzle, plan, text));
}

export function planDrawing(puzzle: Puzzle, plan: Plan, shrink: number, text: Catalogue): Drawing {
  const { from, steps } = plan;
  if (!steps) return noWayOut(puzzle, plan, shrink, text);
  const { rows, cols } = puzzle.maze;
  const isInPanels =
    moversAt(puzzle, from).length > 0 &&
    Math.max(rows, cols) <= PANELS.mostSide &&
    steps.length >= PANELS.across &&
    steps.length <= PANELS.mostMoves;
  const { sprites, ...rest } = isInPanels
    ? inPanels(puzzle, from, steps)
    : onOneBoard(puzzle, from, steps, shrink, text);
  const { title, moves } = text.pictures.plan;
  return { ...rest, sprites: [heading(rest, { title, detail: moves(steps.length) }), ...sprites] };
}

/** The board with the player, or the start's letter, and the pieces as they stand in a state. */
function tileState(puzzle: Puzzle, state: State, at: Point, size: number): TiledMaze {
  const maze = { ...puzzle.maze, start: cellOf(puzzle, state) };
  const tiled = tilePuzzle({ maze, pieces: puzzle.pieces }, at, size);
  markPieces(tiled, puzzle, state);
  return tiled;
}

function onOneBoard(
  puzzle: Puzzle,
  from: State,
  steps: readonly Step[],
  shrink: number,
  text: Catalogue,
): Sheet & Drawing {
  const { sheet, size } = layOutMaze(puzzle.maze, moveListHeight(steps.length), shrink);
  const tiled = tileState(puzzle, from, sheet.content, size);
  markRoute(tiled, steps);
  const ideas = ideasIn(puzzle, { from, steps }).slice(0, MOST_NUMBERS);
  const { hasCorridors } = modeOf(puzzle.pieces);
  const canNumberAll =
    !hasCorridors &&
    steps.length <= MOST_NUMBERS &&
    new Set(steps.map(endOf)).size === steps.length;
  const numbers = canNumberAll ? steps.map((_, at) => at + 1) : ideas.map(({ moves }) => moves);
  const sprites = [
    ...landmarks(sheet, tiled, { ...puzzle.maze, start: cellOf(puzzle, from) }),
    ...moveList(sheet, steps, text),
    ...(canNumberAll ? [] : arrowheads(tiled, steps, hasCorridors)),
    ...aimBadges(sheet, tiled, puzzle, from, ideas.flatMap(aimsBesideRoute)),
    ...moveNumbers(sheet, tiled, steps, numbers),
  ];
  return { ...sheet, tileMaps: [tiled], sprites };
}

/** Each panel is the board as its part begins, with the moves to make and what they bring about. */
function inPanels(puzzle: Puzzle, from: State, steps: readonly Step[]): Sheet & Drawing {
  const { maze } = puzzle;
  const { across } = PANELS;
  const down = steps.length > PANELS.mostMovesInOneRow ? 2 : 1;
  const ideas = ideasIn(puzzle, { from, steps });
  const cuts = cutsFor(steps.length, across * down, ideas);
  const parts = cuts.slice(1).map((end, part) => steps.slice(cuts[part], end));
  const size = 2 * Math.floor(LINE_WIDTH / Math.max(maze.rows, maze.cols, PANELS.leastSide) / 2);
  const { width, height } = extentOf(maze, size);
  const tops = [0];
  for (let row = 0; row < down; row++) {
    const longest = Math.max(
      ...parts.slice(row * across, (row + 1) * across).map(({ length }) => length),
    );
    tops.push(tops[row] + height + 2 * CAPTION_GAP + moveColumnHeight(longest));
  }
  const sheet = layOut({ width: TEXT_WIDTH, height: tops[down] - PANEL_GAP }, 0, 1);

  const panels = parts.map((part, index) => {
    const first = cuts[index];
    const state = steps[first - 1]?.state ?? from;
    const x = sheet.content.x - PANEL_GAP / 2 + (index % across) * (LINE_WIDTH + PANEL_GAP);
    const y = sheet.content.y + tops[Math.floor(index / across)];
    const tiled = tileState(puzzle, state, { x: x + (LINE_WIDTH - width) / 2, y }, size);
    mark(tiled, cellOf(puzzle, state), EMBLEM, 'bot');
    markRoute(tiled, part);
    const latest = ideas.findLast(({ moves }) => moves <= first);
    const inUse = latest ? wallsAtWork(latest).filter((aim) => isMet(puzzle, state, aim)) : [];
    const ahead = ideasIn(puzzle, { from: state, steps: steps.slice(first) });
    const aims = [
      ...inUse,
      ...ahead.filter(({ moves }) => moves <= part.length).flatMap(aimsBesideRoute),
    ];
    const sprites = [
      ...moveColumn(sheet, { x, y: y + height + CAPTION_GAP }, part, first),
      ...arrowheads(tiled, part, modeOf(puzzle.pieces).hasCorridors),
      ...aimBadges(sheet, tiled, puzzle, state, aims),
    ];
    return { tiled, sprites };
  });
  const tileMaps = panels.map(({ tiled }) => tiled);
  return { ...sheet, tileMaps, sprites: panels.flatMap(({ sprites }) => sprites) };
}

/** The route shows where the player gets to, so they need no likeness, and a frame only for a wall. */
function aimsBesideRoute({ aims }: Idea): Aim[] {
  return aims.flatMap((aim) => (aim.kind === 'player' ? wallsAtWork({ aims: [aim] }) : aim));
}

/** Of an idea that has come about, the aims that rest on a wall. */
function wallsAtWork({ aims }: Pick<Idea, 'aims'>): Aim[] {
  return aims.filter(({ walls }) => walls?.length).map((aim) => ({ ...aim, from: aim.to }));
}

function isMet(puzzle: Puzzle, state: State, { kind, to }: Aim): boolean {
  if (kind === 'player') return cellOf(puzzle, state) === to;
  return moversAt(puzzle, state).some((piece) => piece.kind === kind && piece.cell === to);
}

/** The moves played as each part begins, and as the last ends. A part ends on an idea if one is near. */
function cutsFor(moves: number, parts: number, ideas: readonly Idea[]): number[] {
  const share = moves / parts;
  const cuts = Array.from({ length: parts - 1 }, (_, part) => {
    const even = (part + 1) * share;
    const [nearest] = ideas
      .map((idea) => idea.moves)
      .filter((cut) => Math.abs(cut - even) < share / 3)
      .sort((a, b) => Math.abs(a - even) - Math.abs(b - even));
    return nearest ?? Math.round(even);
  });
  return [0, ...cuts, moves];
}

function noWayOut(
  puzzle: Puzzle,
  { from, visited }: Plan,
  shrink: number,
  text: Catalogue,
): Drawing {
  const { sheet, size } = layOutMaze(puzzle.maze, 0, shrink);
  const tiled = tileState(puzzle, from, sheet.content, size);
  const reached = reachedCells(puzzle, visited);
  for (const cell of reached) mark(tiled, cell, GROUND, 'heat1');
  const [title, detail] = [text.pictures.plan.noWayTitle, text.pictures.search.reach(reached.size)];
  const sprites = [
    ...landmarks(sheet, tiled, { ...puzzle.maze, start: cellOf(puzzle, from) }),
    heading(sheet, { title, detail }),
  ];
  return { ...sheet, tileMaps: [tiled], sprites };
}

function reachedCells(puzzle: Puzzle, visited: readonly State[]): Set<Cell> {
  return new Set(visited.map((state) => cellOf(puzzle, state)));
}

export function describePlan(puzzle: Puzzle, plan: Plan, text: Catalogue): string {
  const { from, steps, visited } = plan;
  const { maze } = puzzle;
  const place = positionOf(maze, cellOf(puzzle, from));
  if (!steps) return text.pictures.search.noRoute(place, maze, reachedCells(puzzle, visited).size);
  const legs = stridesOf(steps.map(({ move }) => move)).slice(0, MAX_SPOKEN_LEGS);
  let alt = text.pictures.plan.summary(place, maze, steps.length, legs);
  // Each idea is told as a hint would tell it, from where the last one left the pieces.
  for (let played = 0; played < steps.length; ) {
    const [idea] = ideasIn(puzzle, {
      from: steps[played - 1]?.state ?? from,
      steps: steps.slice(played),
    });
    if (!idea) break;
    const longer = `${alt} ${ideaInWords(text, puzzle, idea)}`;
    if (longer.length > MAX_ALT - text.pictures.plan.animated.length - 1) break;
    alt = longer;
    played += idea.moves;
  }
  return alt;
}
