import type { Rule, State } from '../maze/puzzle.js';

/**
 * The way from the start to where a player stands. Coming back to a state rubs out everything
 * since. Coming back to a cell with a new key does not, so the walk to the key stays.
 */
export class Trail {
  readonly states: State[] = [];
  /** For each state that has been on the trail, where it last stood. */
  readonly #places = new Map<State, number>();

  constructor({ start }: Rule) {
    this.extend(start);
  }

  extend(state: State): void {
    const place = this.#places.get(state) ?? this.states.length;
    if (this.states[place] === state) this.states.length = place + 1;
    else this.#places.set(state, this.states.push(state) - 1);
  }
}
