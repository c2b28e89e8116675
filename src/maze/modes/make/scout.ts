// Making a puzzle takes hundreds of searches, so these share their arrays and build no plan.

import { BLOCKED, type Rule, type State } from '../../puzzle.js';
import { UNREACHED } from '../../solvers/search.js';
import type { Rules } from '../../step.js';

/** What a search gives when it finds nothing. It is less than any par. */
export const NO_WAY = -1;

/** A wrong move tempts if it leads on to this many new states. */
const TEMPTING_STATES = 3;

const never = (): boolean => false;

/** Breadth-first search, again and again, counting the states that it has visited in all. */
export class Scout {
  /** The measure of work that bounds a maker, since time would make a seed's puzzle vary. */
  work = 0;
  /** The state at which the last successful search ended. */
  found: State = 0;

  protected readonly cameFrom: Int32Array;
  protected readonly moves: Int32Array;
  protected readonly queue: Int32Array;
  private readonly descendants: Int32Array;
  private queued = 0;

  constructor(stateCount: number) {
    this.cameFrom = new Int32Array(stateCount).fill(UNREACHED);
    this.moves = new Int32Array(stateCount);
    this.queue = new Int32Array(stateCount);
    this.descendants = new Int32Array(stateCount);
  }

  /** The fewest moves to a wanted state, or `NO_WAY`. */
  search({ ways, next }: Rule, from: State, isWanted: (state: State) => boolean): number {
    const { cameFrom, moves, queue } = this;
    this.begin(from);
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const state = queue[head];
      if (isWanted(state)) return this.end(tail, state);
      for (let way = 0; way < ways; way++) {
        const found = next(state, way);
        if (found === BLOCKED || cameFrom[found] !== UNREACHED) continue;
        cameFrom[found] = state;
        moves[found] = moves[state] + 1;
        queue[tail++] = found;
      }
    }
    return this.end(tail, NO_WAY);
  }

  par(rules: Rules): number {
    return this.search(rules, rules.start, rules.isOut);
  }

  /** For each state, the fewest moves to it, or `NO_WAY`. */
  distances(rule: Rule, from: State): Int32Array {
    this.search(rule, from, never);
    const distances = new Int32Array(rule.stateCount).fill(NO_WAY);
    for (let index = 0; index < this.queued; index++) {
      distances[this.queue[index]] = this.moves[this.queue[index]];
    }
    return distances;
  }

  /** The states of the way that the last search found, both ends included. */
  way(): State[] {
    const states = [this.found];
    for (let state = this.found; state !== this.queue[0]; states.push(state)) {
      state = this.cameFrom[state];
    }
    return states.reverse();
  }

  /** At how many states of the way just found a wrong move tempts. */
  forks(): number {
    const { cameFrom, queue, descendants } = this;
    for (let index = 0; index < this.queued; index++) descendants[queue[index]] = 0;
    for (let index = this.queued - 1; index > 0; index--) {
      descendants[cameFrom[queue[index]]] += descendants[queue[index]] + 1;
    }
    let forks = 0;
    for (let state = this.found; state !== queue[0]; state = cameFrom[state]) {
      const astray = descendants[cameFrom[state]] - descendants[state] - 1;
      if (astray >= TEMPTING_STATES) forks++;
    }
    return forks;
  }

  /** Forgets the last search, and queues the first state of the next. */
  protected begin(from: State): void {
    const { cameFrom, queue } = this;
    for (let index = 0; index < this.queued; index++) cameFrom[queue[index]] = UNREACHED;
    queue[0] = cameFrom[from] = from;
    this.moves[from] = 0;
  }

  /** Gives the moves to the state found, which may be `NO_WAY`. */
  protected end(queued: number, found: State): number {
    this.queued = queued;
    this.work += queued;
    if (found === NO_WAY) return NO_WAY;
    this.found = found;
    return this.moves[found];
  }
}
