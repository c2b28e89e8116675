// Two who agree, against one who does whatever he can. Every history follows from its seed.

import { describe, expect, test } from 'vitest';
import {
  creditsOf,
  membersOf,
  newCoop,
  PRESENCE,
  playTurn,
  type TeamMove,
  teamRun,
} from '../../src/game/kinds/coop.js';
import { followRecipe, type Recipe } from '../../src/game/recipe.js';
import { readLog } from '../../src/game/runs/log.js';
import { walkArrow, wayBack } from '../../src/game/runs/walks.js';
import { SECOND } from '../../src/game/time/time.js';
import { distancesToExit, findPlan } from '../../src/maze/plan.js';
import { seededRandom } from '../../src/maze/random.js';
import { legalMoves } from '../../src/maze/rule.js';
import { NO_WAY } from '../../src/maze/state-search.js';

const ORIGIN = { series: '1', number: 1, scopeId: '2', channelId: '3', hostId: 'Ada', at: 0 };
const SEEDS = ['a', 'b', 'c'];
const UNDO: TeamMove = { type: 'undo' };
const arrow = (move): TeamMove => ({ type: 'arrow', move });

class Coop {
  at = 0;
  game;
  runs;
  readonly random;
  readonly distanceOf: Int32Array;

  constructor(recipe: Recipe, seed: string) {
    const puzzle = followRecipe(recipe, seed);
    Object.assign(this, newCoop(ORIGIN, puzzle, { playerId: 'Ada', name: 'Ada' }));
    this.random = seededRandom(seed);
    this.distanceOf = distancesToExit(this.progress.rules);
  }

  get team() {
    return teamRun(this.runs);
  }

  get progress() {
    return readLog(this.game, this.team.log);
  }

  get isOut(): boolean {
    return this.team.state === 'finished';
  }

  get best(): TeamMove {
    const { rules, state } = this.progress;
    const { steps } = findPlan(rules, state);
    return steps ? arrow(steps[0].move) : UNDO;
  }

  /** The arrows that would gain nothing, the worst first: to be caught or stranded. */
  get harmful(): TeamMove[] {
    const { rules, state } = this.progress;
    const after = (move) => this.distanceOf(walkArrow(rules, state, move, false).states.at(-1));
    const harm = (move) => (after(move) === NO_WAY ? Number.MAX_SAFE_INTEGER : after(move));
    return legalMoves(rules, state)
      .filter((move) => harm(move) >= this.distanceOf(state))
      .sort((a, b) => harm(b) - harm(a))
      .map(arrow);
  }

  get credited(): string[] {
    return creditsOf(this.game, this.team, membersOf(this.runs)).map(({ name }) => name);
  }

  /** Gives the reason if it is refused. */
  press(name: string, move: TeamMove, revision = this.team.revision) {
    const press = { player: { playerId: name, name }, revision, move, at: this.at };
    const { game, runs, refusal } = playTurn(this.game, this.runs, this.progress, press);
    this.game = game;
    this.runs = [...new Map([...this.runs, ...runs].map((run) => [run.playerId, run])).values()];
    return refusal?.refused;
  }
}

const SPOILERS: Record<string, (coop: Coop) => TeamMove> = {
  // Where the team has run past a turning, going back would be a help.
  'goes back': ({ harmful, progress }) =>
    harmful.find((it) => it.type === 'arrow' && it.move === wayBack(progress)) ?? UNDO,
  undoes: () => UNDO,
  'does the most harm': ({ harmful }) => harmful[0] ?? UNDO,
  'tries every wrong way': ({ harmful, random }) => harmful[random(harmful.length + 1)] ?? UNDO,
};

describe.each<Recipe>([
  { level: 2 },
  { level: 2, fog: true },
  { level: 2, mode: 'ice' },
  { level: 2, mode: 'keys' },
  { level: 2, mode: 'minotaur' },
])('in %o', (recipe) => {
  test.each(Object.keys(SPOILERS))('two beat one who %s, and he gets no credit', (tactic) => {
    for (const seed of SEEDS) {
      const coop = new Coop(recipe, seed);
      const spoil = (presses: number) => {
        for (let count = 0; count < presses; count++) coop.press('Sam', SPOILERS[tactic](coop));
      };
      // He has the maze to himself at first, and is then always the faster.
      spoil(coop.random(8));
      for (const name of ['Ada', 'Bo']) {
        const [seen, move] = [coop.team.revision, coop.best];
        spoil(1);
        coop.press(name, move, seen);
      }
      while (!coop.isOut) {
        const [seen, move] = [coop.team.revision, coop.best];
        for (const name of coop.random(2) ? ['Ada', 'Bo'] : ['Bo', 'Ada']) {
          coop.at += coop.random(PRESENCE / 3);
          const before = coop.team;
          spoil(coop.random(4));
          expect(coop.team, seed).toBe(before);
          coop.press(name, move, seen);
          if (coop.isOut) break;
        }
        expect(coop.team.revision, seed).toBe(seen + 1);
      }
      expect(coop.credited.sort(), seed).toEqual(['Ada', 'Bo']);
    }
  });

  test.each([[['Ada']], [['Ada', 'Bo']]])('%j move with each press, and never wait', (names) => {
    const coop = new Coop(recipe, 'a');
    for (let turn = 0; !coop.isOut; turn++) {
      coop.at += SECOND;
      coop.press(names[turn % names.length], coop.best);
      expect(coop.team.revision).toBe(turn + 1);
    }
    expect(coop.credited.sort()).toEqual(names);
  });
});

test('going back and forth earns nothing, however many moves it takes', () => {
  const coop = new Coop({ level: 2 }, 'a');
  coop.press('Ada', coop.best);
  coop.at += PRESENCE;
  for (let round = 0; round < 20; round++) {
    coop.press('Sam', SPOILERS['goes back'](coop));
    coop.press('Sam', coop.best);
  }
  expect([coop.team.revision, coop.credited]).toEqual([41, ['Ada']]);
});

test('a game stored before presses were listed keeps its credits, and plays on', () => {
  const coop = new Coop({ level: 2 }, 'a');
  for (const name of ['Ada', 'Bo']) coop.press(name, coop.best);
  coop.runs = coop.runs.map((run) => (run === coop.team ? run : { ...run, log: '' }));
  expect(coop.press('Bo', coop.best)).toBe('notYourTurn');
  coop.press('Ada', coop.best);
  expect([coop.team.revision, coop.credited]).toEqual([3, ['Ada', 'Bo']]);
});

test('whoever is left behind by two others plays on alone', () => {
  const coop = new Coop({ level: 3 }, 'a');
  for (const name of ['Bo', 'Cy', 'Ada']) coop.press(name, coop.best);
  coop.at += PRESENCE - 1;
  expect(coop.press('Ada', coop.best)).toBe('needsBacking');
  coop.at += 1;
  for (const revision of [3, 4]) {
    coop.press('Ada', coop.best);
    expect(coop.team.revision).toBe(revision);
  }
});
