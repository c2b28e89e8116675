// One visit to the page. A move is played and shown at once, and sent when its batch is due. What
// the bot says is taken as true, and the board finds its way there.

import { stakesIn } from '../../game/kinds/puzzler.js';
import { SECOND } from '../../game/time/time.js';
import type { Direction } from '../../maze/maze.js';
import { modeOf } from '../../maze/puzzle.js';
import type { State } from '../../maze/rule.js';
import {
  type FinalReason,
  LIMITS,
  type Offer,
  type PageMessage,
  unpackPuzzle,
  type View,
} from '../protocol.js';
import { stepsThrough } from './board/motion.js';
import type { Stage } from './board/stage.js';
import type { News } from './connection.js';
import type { Hands } from './input.js';
import { type Intent, Prediction } from './prediction.js';

export class Session implements Hands {
  view: View | null = null;
  /** Null before the maze appears, and for a watcher. */
  own: Prediction | null = null;
  link: 'offline' | 'online' | FinalReason = 'offline';
  /** The offer that the player has taken, until the bot answers. */
  choice: Offer | null = null;
  /** The state that the stage was last told of. Null while it shows somebody else. */
  #shown: State | null = null;
  /** Keys that were pressed in fog, before the way ahead was known. */
  #waiting: Intent[] = [];
  #isAnswered = true;
  #sent = { at: Number.NEGATIVE_INFINITY, moves: 0 };
  #sending: number | undefined;

  constructor(
    readonly stage: Stage,
    readonly send: (message: PageMessage) => void,
    readonly onChange: () => void,
  ) {
    document.addEventListener('visibilitychange', () => this.#sendWhenDue());
    addEventListener('beforeunload', (event) => {
      if (this.link === 'offline' && this.own?.isSaved === false) event.preventDefault();
    });
  }

  get canMove(): boolean {
    return !!this.own?.canMove && (this.link === 'online' || this.link === 'offline');
  }

  /** A reload forgets unsaved moves, so those made offline would be free tries at a rated puzzle. */
  get isPaused(): boolean {
    return this.link === 'offline' && !!this.view && stakesIn(this.view.game) !== null;
  }

  get canDrag(): boolean {
    return this.canMove && !!this.view && modeOf(this.view.game).hasCorridors;
  }

  hear(news: Exclude<News, { type: 'racers' }>): void {
    if (news.type === 'view') this.#hearView(news);
    else if (news.type === 'saved') {
      this.#isAnswered = true;
      if (this.own?.hearSaved(news)) this.#catchUp(this.own);
    } else {
      this.link = news.type === 'end' ? news.reason : 'offline';
      this.#isAnswered = true;
    }
    for (const intent of this.#waiting.splice(0)) this.press(intent);
    this.#changed();
  }

  press(intent: Intent, isRepeat = false): void {
    const { own, stage } = this;
    const { move } = intent;
    if (!own || !this.canMove) return;
    const isWalk = move !== 'undo' && move !== 'restart';
    const mustWait = this.#waiting.length > 0 || (isWalk && own.isInFog);
    // A key that is held keeps the robot's pace, and does not run back round the bend it came by.
    if (isRepeat && (mustWait || stage.isMoving || move === own.scene.player?.back)) return;
    if (mustWait) this.#waiting.push(intent);
    else if (!this.#play(own, intent) && isWalk && move !== 'wait' && !isRepeat) stage.bump(move);
  }

  step(move: Direction): boolean {
    return !!this.own && this.canMove && !this.own.isInFog && this.#play(this.own, { move });
  }

  choose(offer: Offer): void {
    this.choice ??= offer;
    this.#changed();
  }

  /** Somebody else is on the stage from now on. */
  leaveStage(): void {
    this.#shown = null;
  }

  #play(own: Prediction, intent: Intent): boolean {
    if (this.isPaused) return false;
    const from = own.progress.state;
    const states = own.play(intent);
    if (!states) return false;
    const isInstant = states.length === 0;
    this.#shown = own.progress.state;
    this.stage.show(
      own.scene,
      isInstant ? null : stepsThrough(own.progress.rules, [from, ...states]),
    );
    this.#changed();
    return true;
  }

  #hearView(view: View): void {
    const { run } = view;
    const puzzle = view.puzzle && unpackPuzzle(view.puzzle);
    const isSame = this.view !== null && boardIn(view) === boardIn(this.view);
    const wasChoosing = view.isAnswer && !this.#isAnswered && this.#sent.moves === 0;
    if (wasChoosing || !isSame) this.choice = null;
    this.#isAnswered ||= view.isAnswer;
    [this.view, this.link] = [view, 'online'];

    if (!isSame) {
      const isPlayer = run && puzzle && run.state !== 'watching';
      this.own = isPlayer ? new Prediction(view, run, puzzle) : null;
      this.#waiting = [];
      this.#shown = this.own?.progress.state ?? null;
      this.stage.open(this.own?.scene ?? (puzzle && { ...puzzle, player: null }));
    } else if (this.own && run && puzzle) {
      this.own.hearView(view, run, puzzle);
      this.#catchUp(this.own);
    }
  }

  /** The robot walks on if the run has gone further, as when fog lifts or a button is pressed. */
  #catchUp(own: Prediction): void {
    if (this.#shown === null) return;
    const { trail, rules, state } = own.progress;
    const from = trail.indexOf(this.#shown);
    this.stage.show(own.scene, from < 0 ? null : stepsThrough(rules, trail.slice(from)));
    this.#shown = state;
  }

  #changed(): void {
    this.#sendWhenDue();
    this.onChange();
  }

  /** One request is out at a time, and a choice waits for the moves before it. */
  #sendWhenDue(): void {
    const { own, view, choice } = this;
    clearTimeout(this.#sending);
    if (!view || this.link !== 'online' || !this.#isAnswered) return;
    const batch = own && !own.isSaved ? own.nextBatch() : null;
    const request =
      batch ?? (choice && { type: 'choose' as const, gameId: view.game.id, offer: choice });
    if (!request) return;

    const isUrgent = !own?.canMove || own.isInFog || choice !== null || document.hidden;
    const gap = Math.max(
      isUrgent ? 0 : view.pace,
      SECOND / LIMITS.messagesPerSecond,
      (SECOND * this.#sent.moves) / LIMITS.movesPerSecond,
    );
    const wait = this.#sent.at + gap - performance.now();
    // A hidden page's timers may never fire.
    if (wait > 0 && !document.hidden) {
      this.#sending = setTimeout(() => this.#sendWhenDue(), wait);
      return;
    }
    this.send(request);
    this.#isAnswered = false;
    this.#sent = { at: performance.now(), moves: batch?.moves.length ?? 0 };
  }
}

/** Two views with the same board differ only in how far its game has got. */
function boardIn({ game, run, puzzle }: View): string {
  return [game.id, run?.playerId, run?.state === 'watching', puzzle === null].join();
}
