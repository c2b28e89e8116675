// The canvas. It is told each scene as soon as it is known, and plays its way there. It knows no
// rules, and paints only while something moves.

import type { BoardScene } from '../../../game/seeing/scenes.js';
import type { Direction } from '../../../maze/maze.js';
import { modeOf } from '../../../maze/puzzle.js';
import type { Step } from '../../../maze/rule.js';
import { paintEmblem } from '../../../render/core/art/emblems.js';
import { type Context, disc, type Point, placed } from '../../../render/core/art/shapes.js';
import { FIGURE_SHARE, PIECE_SHARE } from '../../../render/core/tiles/tile-art.js';
import { centreOf, pointAlong } from '../../../render/core/tiles/tile-map.js';
import { artContext, contextOf } from '../dom.js';
import { type Burst, burstsFor, paintBurst } from './bursts.js';
import { Camera, clamp } from './camera.js';
import { Floor } from './floor.js';
import {
  bumping,
  cheering,
  type Figure,
  type Frame,
  glidesOf,
  type Motion,
  moving,
  restingFrame,
} from './motion.js';
import type { Rival } from './rivals.js';

/** In cells. Only a plain maze has an arrow at its entrance and a line at its exit. */
const MARGIN = { plain: 0.45, other: 0.2 };
/** In CSS pixels. In a large maze a figure outgrows its cell, so that it can be found. */
const LEAST_FIGURE = 20;
const TAG_SIZE = 11;
const CONFETTI_SIZE = 10;
/** More names than this would hide the maze, so then only the followed racer has one. */
const MOST_TAGS = 8;
/** A cell's middle is this share of it lower than it seems, since walls have front faces. */
const DROP = 0.035;
/** Motions that later ones are waiting for play so much faster, or are over in so long. */
const HURRY = { times: 3, withinMs: 40 };
const FRAME_MS = 1000 / 60;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

interface Cue extends Motion {
  readonly outcome?: Step['outcome'];
}

export class Stage {
  readonly camera = new Camera();
  rivals: readonly Rival[] = [];
  /** The rival whom the scene's player stands for, if it is not the player's own board. */
  followed: Rival | null = null;
  /** Where the board will be once every cue has been played. */
  #last: { readonly scene: BoardScene; readonly frame: Frame } | null = null;
  #cues: Cue[] = [];
  /** Milliseconds into the first cue. */
  #played = 0;
  #bursts: Burst[] = [];
  #floor: Floor | null = null;
  /** False while the player looks round, until their next move. */
  #isFollowing = true;
  /** Null while no frame has been asked for. */
  #paintedAt: number | null = null;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly onRest: () => void,
  ) {
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  get isMoving(): boolean {
    return this.#cues.length > 0;
  }

  /** Where the player's figure is heading. */
  get player(): Point | undefined {
    return this.#last?.frame.figures[0];
  }

  /** Begins on another maze, or on none. */
  open(scene: BoardScene | null): void {
    [this.#last, this.#cues, this.#bursts, this.rivals, this.followed] = [null, [], [], [], null];
    this.wake();
    if (!scene) return;
    this.show(scene);
    const { rows, cols } = scene.maze;
    const margin = modeOf(scene.pieces).isPlain ? MARGIN.plain : MARGIN.other;
    this.camera.open({ width: cols, height: rows }, margin, this.player ?? { x: 0, y: rows / 2 });
  }

  /** With no steps that lead to the scene, it cuts to it. */
  show(scene: BoardScene, steps: readonly Step[] | null = null): void {
    const [last, frame] = [this.#last, restingFrame(scene)];
    this.#last = { scene, frame };
    if (steps?.length !== 0) this.#isFollowing = true;
    if (!steps || !last?.scene.player || reducedMotion.matches) {
      [this.#cues, this.#played] = [[], 0];
    } else if (steps.length > 0) {
      const motion = moving(
        scene,
        last.frame,
        frame,
        glidesOf(scene, last.scene.player.state, steps),
      );
      const { outcome } = steps[steps.length - 1];
      this.#cues.push({ ...motion, outcome });
    } else if (scene.player?.finished && !last.scene.player.finished) {
      // In fog, a cell can turn out to be the exit after the player has reached it.
      this.#cues.push({ ms: 0, frameAt: () => frame, outcome: 'exit' });
    }
    this.wake();
  }

  bump(direction: Direction): void {
    if (!this.#last || this.isMoving || reducedMotion.matches) return;
    this.#cues.push(bumping(this.#last.frame, direction));
    this.wake();
  }

  pinch(from: Point, to: Point, factor: number): void {
    this.camera.pinch(from, to, factor);
    this.#isFollowing = false;
    this.wake();
  }

  /** Keeps the player in view. */
  zoom(factor: number): void {
    const { width, height } = this.camera.screen;
    const middle = { x: width / 2, y: height / 2 };
    this.pinch(middle, middle, factor);
    this.#isFollowing = true;
  }

  wake(): void {
    if (this.#paintedAt !== null) return;
    // The first frame after a key already shows some movement.
    this.#paintedAt = performance.now() - FRAME_MS;
    requestAnimationFrame(() => this.#tick());
  }

  #resize(): void {
    const { canvas } = this;
    const { width, height } = canvas.getBoundingClientRect();
    this.camera.screen = { width, height };
    this.camera.ratio = devicePixelRatio;
    canvas.width = Math.max(Math.round(width * devicePixelRatio), 1);
    canvas.height = Math.max(Math.round(height * devicePixelRatio), 1);
    this.#floor = null;
    // A canvas is blank after a resize, and the next frame would be too late.
    this.#paint(this.#frame());
    this.wake();
    this.onRest();
  }

  #tick(): void {
    const now = performance.now();
    const ms = reducedMotion.matches ? Number.POSITIVE_INFINITY : now - (this.#paintedAt ?? now);
    const wasMoving = this.isMoving;
    for (const burst of this.#bursts) burst.age += ms;
    this.#bursts = this.#bursts.filter((burst) => burst.age < burst.ms);
    this.#play(ms);
    const frame = this.#frame();
    const player = frame?.figures[0];
    const isScrolling = !!player && this.#isFollowing && this.camera.follow(player, ms);
    const running = this.rivals.filter((rival) => rival.run(ms));
    this.#paint(frame);

    const isBusy = this.isMoving || isScrolling || running.length + this.#bursts.length > 0;
    this.#paintedAt = isBusy ? now : null;
    if (isBusy) requestAnimationFrame(() => this.#tick());
    if (wasMoving && !this.isMoving) this.onRest();
  }

  #play(ms: number): void {
    const backlog = this.#cues.slice(0, -1).reduce((sum, cue) => sum + cue.ms, -this.#played);
    const hurry = Math.max(HURRY.times, backlog / HURRY.withinMs);
    const hurriedMs = clamp(backlog / hurry, 0, ms);
    this.#played += hurriedMs * hurry + (ms - hurriedMs);
    while (this.isMoving && this.#played >= this.#cues[0].ms) {
      const [cue] = this.#cues.splice(0, 1);
      this.#played -= cue.ms;
      if (cue.outcome) this.#bursts.push(...burstsFor(cue.outcome, cue.frameAt(cue.ms).figures[0]));
      if (cue.outcome === 'exit' && this.#last && !this.isMoving) {
        this.#cues.push(cheering(this.#last.frame));
      }
    }
    if (!this.isMoving) this.#played = 0;
  }

  #frame(): Frame | undefined {
    return this.#cues.at(0)?.frameAt(this.#played) ?? this.#last?.frame;
  }

  #paint(frame: Frame | undefined): void {
    const { canvas, camera } = this;
    const context = artContext(canvas);
    if (!frame || !this.#last) {
      context.clearRect(0, 0, canvas.width, canvas.height);
      return;
    }
    const { tiled, figures } = frame;
    const size = camera.pixels;
    const corner = {
      x: Math.round(canvas.width / 2 - camera.centre.x * size),
      y: Math.round(canvas.height / 2 - camera.centre.y * size),
    };
    if (this.#floor?.size !== size || this.#floor.theme !== tiled.theme) {
      this.#floor = new Floor(canvas, size, tiled.theme);
    }
    this.#floor.paint(contextOf(canvas), tiled, corner);

    const onScreen = ({ x, y }: Point): Point => ({
      x: corner.x + x * size,
      y: corner.y + (y + DROP) * size,
    });
    const at = (point: Point, paint: () => void): void =>
      placed(context, { ...onScreen(point), scale: 1 }, paint);
    const figureSize = Math.max(size, LEAST_FIGURE * camera.ratio);
    const placeOf = (rival: Rival): Point =>
      rival === this.followed
        ? figures[0]
        : pointAlong(tiled, rival.cells.slice(0, 2), rival.share);

    const { goals } = this.#last.scene.maze;
    if (goals.length === 1) this.#pointTo(onScreen(centreOf(tiled, goals[0])), size);
    for (const rival of this.rivals) {
      if (rival !== this.followed) at(placeOf(rival), () => rival.paint(context, figureSize));
    }
    for (const figure of figures) at(figure, () => paintFigure(context, figure, figureSize));
    const isCrowded = this.rivals.length > MOST_TAGS;
    for (const rival of this.rivals.filter((each) => !isCrowded || each === this.followed)) {
      const { x, y } = onScreen(placeOf(rival));
      rival.paintTag(context, { x, y: y - 0.44 * figureSize }, TAG_SIZE * camera.ratio);
    }
    for (const burst of this.#bursts) {
      at(burst, () => paintBurst(context, burst, CONFETTI_SIZE * camera.ratio));
    }
  }

  /** An exit that is off the screen, or too small to find, gets a flag at the nearest place on it. */
  #pointTo({ x, y }: Point, cellSize: number): void {
    const { width, height } = this.canvas;
    const size = LEAST_FIGURE * this.camera.ratio;
    const isOnScreen = x > 0 && x < width && y > 0 && y < height;
    if (isOnScreen && cellSize >= size) return;
    const context = artContext(this.canvas);
    const radius = 0.6 * size;
    const at = { x: clamp(x, radius, width - radius), y: clamp(y, radius, height - radius) };
    if (!isOnScreen) disc(context, 'white', at.x, at.y, radius);
    paintEmblem(context, 'goal', at, size);
  }
}

function paintFigure(context: Context, figure: Figure, size: number): void {
  const { art, hop = 0, lean = 0, scale = 1 } = figure;
  const [emblem, share] = typeof art === 'string' ? [art, FIGURE_SHARE] : [art.paint, PIECE_SHARE];
  context.translate(0, -hop * size);
  context.rotate(lean);
  paintEmblem(context, emblem, { x: 0, y: 0 }, size * share * scale);
}
