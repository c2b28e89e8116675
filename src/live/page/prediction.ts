// The player's run as it will be: the log that the bot has saved, with the moves that it has not yet
// saved played on top by the bot's own rules.

import type { Game } from '../../game/game.js';
import { isRefusal } from '../../game/refusal.js';
import { type Progress, readLog } from '../../game/runs/log.js';
import { makePageMove } from '../../game/runs/page-moves.js';
import type { Run } from '../../game/runs/run.js';
import { type Chart, chartWaysOut, isToldNoWayOut } from '../../game/runs/stranding.js';
import type { BoardScene } from '../../game/seeing/scenes.js';
import { boardScene } from '../../game/seeing/sight.js';
import { modeOf } from '../../maze/puzzle.js';
import { cellOf, type State } from '../../maze/rule.js';
import {
  LIMITS,
  type PageMessage,
  type PageMove,
  predictedGame,
  type Saved,
  type SeenPuzzle,
  type SightedCell,
  type View,
} from '../protocol.js';

export type Intent = Omit<PageMove, 'ago'>;

export class Prediction {
  run!: Run;
  progress!: Progress;
  #game!: Game;
  #view!: View;
  #puzzle!: SeenPuzzle;
  #savedRun!: Run;
  #chart: Chart | undefined;
  /** How many of this page's moves the bot has dealt with, which numbers the first unsaved one. */
  #saved = 0;
  readonly #unsaved: (Intent & { readonly madeAt: number })[] = [];

  constructor(view: View, run: Run, puzzle: SeenPuzzle) {
    this.hearView(view, run, puzzle);
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0;
  }

  get canMove(): boolean {
    return this.#view.canMove && this.run.state === 'running';
  }

  /** Whether the player has walked out of sight, where only the bot knows what lies ahead. */
  get isInFog(): boolean {
    return this.#puzzle.seen?.[cellOf(this.#puzzle, this.progress.state)] === 0;
  }

  /** The puzzle is searched once, when this is first asked. No corridor can strand a player. */
  get hasNoWayOut(): boolean {
    if (modeOf(this.#puzzle.pieces).hasCorridors) return false;
    this.#chart ??= chartWaysOut(this.progress.rules);
    return isToldNoWayOut(this.#game, this.progress, this.#chart);
  }

  get scene(): BoardScene {
    return { ...boardScene(this.#game, this.run, this.progress), seen: this.#puzzle.seen };
  }

  /** Null for a move that cannot be made. Otherwise the states that it walks through, if any. */
  play(intent: Intent): readonly State[] | null {
    const states = this.#predict(intent);
    if (states) this.#unsaved.push({ ...intent, madeAt: performance.now() });
    return states;
  }

  nextBatch(): Extract<PageMessage, { type: 'moves' }> {
    const moves = this.#unsaved
      .slice(0, LIMITS.movesPerBatch)
      .map(({ madeAt, ...intent }) => ({ ...intent, ago: Math.round(performance.now() - madeAt) }));
    const { gameId, revision } = this.#savedRun;
    return { type: 'moves', gameId, revision, first: this.#saved, moves };
  }

  hearView(view: View, run: Run, puzzle: SeenPuzzle): void {
    [this.#view, this.#savedRun, this.#puzzle] = [view, run, puzzle];
    this.#forget(view.saved);
    if (!view.canMove) this.#unsaved.length = 0;
    this.#replay();
  }

  /** True if the prediction may have changed. */
  hearSaved({ saved, run, logged, sighted }: Saved): boolean {
    // A view may have overtaken this answer.
    if (run.revision < this.#savedRun.revision) return false;
    const log = `${this.#savedRun.log}${run.revision > this.#savedRun.revision ? logged : ''}`;
    this.#savedRun = { ...this.#savedRun, ...run, log };
    this.#forget(saved);
    if (!this.#puzzle.seen) return false;
    this.#puzzle = withSighted(this.#puzzle, this.#puzzle.seen, sighted);
    this.#replay();
    return true;
  }

  #forget(saved: number): void {
    this.#unsaved.splice(0, saved - this.#saved);
    this.#saved = saved;
  }

  #replay(): void {
    const game = predictedGame(this.#view.game, this.#puzzle);
    // The bot has already left out what the fog hides, and only it can say what is in sight.
    this.#game = { ...game, recipe: { ...game.recipe, fog: false } };
    this.run = this.#savedRun;
    this.progress = readLog(this.#puzzle, this.run.log);
    for (const intent of this.#unsaved) this.#predict(intent);
  }

  #predict(intent: Intent): readonly State[] | null {
    const { run, progress } = this;
    const moved = makePageMove(this.#game, run, progress, intent, this.#view.now);
    if (isRefusal(moved) || moved.run === run) return null;
    progress.read(moved.run.log?.slice(run.log?.length) ?? null);
    this.run = moved.run;
    return moved.walk.states;
  }
}

function withSighted(
  { maze, pieces }: SeenPuzzle,
  seenBefore: Uint8Array,
  sighted: readonly SightedCell[],
): SeenPuzzle {
  const [passages, seen, goals] = [maze.passages.slice(), seenBefore.slice(), new Set(maze.goals)];
  for (const { cell, passages: ways, isGoal } of sighted) {
    [passages[cell], seen[cell]] = [ways, 1];
    if (isGoal) goals.add(cell);
  }
  return { maze: { ...maze, passages, goals: [...goals] }, pieces, seen };
}
