import type { State } from '../maze/puzzle.js';

/**
 * The way from the start to where a player stands. Coming back to a state rubs out everything
 * since. Coming back to a cell with a new key does not, so the walk to the key stays.
 */
export class Trail {
  readonly states: State[] = [];
  readonly #isOn = new Set<State>();

  constructor(start: State) {
    this.extend(start);
  }

  extend(state: State): void {
    while (this.#isOn.has(state)) this.#isOn.delete(this.states.pop() ?? state);
    this.states.push(state);
    this.#isOn.add(state);
  }
}
