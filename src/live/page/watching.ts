// A race as a finisher or a watcher sees it. Each racer has pieces of their own, so the board shows
// those of one, who is followed, and the others run over it as tokens.

import { Progress } from '../../game/runs/log.js';
import { newRun } from '../../game/runs/run.js';
import type { BoardScene } from '../../game/seeing/scenes.js';
import { boardScene } from '../../game/seeing/sight.js';
import { type Rules, rulesOf } from '../../maze/puzzle.js';
import { cellOf, type State, type Step } from '../../maze/rule.js';
import type { Catalogue } from '../../text/catalogue.js';
import { visibleName } from '../../text/names.js';
import {
  type PackedPuzzle,
  predictedGame,
  type Racer,
  unpackPuzzle,
  type View,
} from '../protocol.js';
import { stepsThrough } from './board/motion.js';
import { Rival } from './board/rivals.js';
import type { Stage } from './board/stage.js';

export class Watching {
  readonly gameId: string;
  /** Best first. */
  racers: readonly Racer[] = [];
  /** By the player's id. */
  readonly rivals = new Map<string, Rival>();
  followedId: string | null = null;
  readonly #rules: Rules;
  /** The board of somebody who has not yet moved. */
  readonly #atStart: BoardScene;
  readonly #ownId: string | undefined;

  constructor(
    readonly stage: Stage,
    view: View,
    packed: PackedPuzzle,
  ) {
    const puzzle = unpackPuzzle(packed);
    const game = predictedGame({ ...view.game, options: {} }, puzzle);
    const run = newRun(game, { playerId: '', name: '' }, 'running', 0);
    this.gameId = game.id;
    this.#rules = rulesOf(puzzle);
    this.#atStart = { ...boardScene(game, run, new Progress(puzzle)), seen: puzzle.seen };
    this.#ownId = view.run?.playerId;
  }

  /** The best placed of the others who are still inside. */
  get leader(): Racer | undefined {
    return this.racers.find(
      ({ playerId, state }) => state === 'running' && this.rivals.has(playerId),
    );
  }

  get followed(): Racer | undefined {
    return this.racers.find(({ playerId }) => playerId === this.followedId);
  }

  hear(text: Catalogue, racers: readonly Racer[]): void {
    const { rivals, stage } = this;
    this.racers = racers;
    const others = racers.filter(
      ({ playerId, states }) => playerId !== this.#ownId && states.length,
    );
    for (const racer of others) {
      const rival =
        rivals.get(racer.playerId) ?? new Rival(visibleName(text, racer.name), rivals.size);
      rivals.set(racer.playerId, rival);
      rival.hear(this.#rules, racer);
      if (rival === stage.followed && rival.latest.length > 1) {
        this.#show(rival.latest, stepsThrough(this.#rules, rival.latest));
      }
    }
    const inside = others
      .filter(({ state }) => state === 'running')
      .map(({ playerId }) => playerId);
    stage.rivals = [...rivals]
      .filter(([id]) => inside.includes(id) || id === this.followedId)
      .map(([, rival]) => rival);
    stage.wake();
  }

  follow(playerId: string): void {
    const rival = this.rivals.get(playerId);
    if (!rival) return;
    [this.followedId, this.stage.followed] = [playerId, rival];
    this.#show(rival.latest, null);
  }

  #show(states: readonly State[], steps: readonly Step[] | null): void {
    const rules = this.#rules;
    const state = states[states.length - 1];
    const position = cellOf(rules, state);
    const player = this.#atStart.player && {
      ...this.#atStart.player,
      state,
      position,
      trail: [position],
      lastStep: steps?.at(-1) ?? null,
      isCaught: rules.isCaught(state),
      finished: rules.isOut(state),
    };
    this.stage.show({ ...this.#atStart, player }, steps);
  }
}
