import { expect, test } from 'vitest';
import { JOURNEY } from '../../src/journey/journey.js';
import { MODES, modeOf } from '../../src/maze/puzzle.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { referee } from '../maze/modes/referee.js';
import { ideasOn } from './ideas.js';

/** Players' progress is stored under these, so a leg may be added or retired, but never renamed. */
const RELEASED = `fork away slide stop corners key shapes chain shield lure wait together press hook push walkRound
  noPulling farSide backwards spiral keep backWay sideways tooSoon secondTrap stepOff overtake again spare wrongWay bridge`;

test.each(JOURNEY)('$id can be solved, but not without its idea', (leg) => {
  const { start, par, nearest, isOut } = referee(leg);
  const { needs = [], shuns } = ideasOn(leg)[leg.id];
  expect(par()).toBeLessThan(40);
  for (const isNeeded of needs) expect(par((from, to) => !isNeeded(from, to))).toBe(Infinity);

  const tempted = [];
  const noting = (from, to) => !isOut(from) && !(shuns?.(from, to) && tempted.push(to));
  nearest(start, () => false, noting);
  expect(tempted.filter((state) => nearest(state, isOut))).toEqual([]);
  expect(needs.length + tempted.length).toBeGreaterThan(0);
});

test('no leg needs a wait before the one that teaches it', () => {
  const before = JOURNEY.slice(
    0,
    JOURNEY.findIndex(({ id }) => id === 'wait'),
  );
  for (const leg of before.filter(({ pieces }) => modeOf(pieces).canWait)) {
    const [waits] = ideasOn(leg).wait.needs;
    expect(referee(leg).par((from, to) => !waits(from, to))).toBe(referee(leg).par());
  }
});

test('every mode comes, and none for more than three legs running', () => {
  const modes = JOURNEY.map(({ pieces }) => pieces.mode);
  expect([...new Set(modes)]).toEqual(MODES);
  expect(modes.filter((mode, index) => mode === modes[index - 3])).toEqual([]);
});

test('the legs keep their names', () => {
  expect(JOURNEY.map(({ id }) => id)).toEqual(expect.arrayContaining(RELEASED.split(/\s+/)));
});

test.each(LANGUAGES)('in $language.name, each leg has one sentence', ({ journey }) => {
  expect(Object.keys(journey.ideas)).toEqual(JOURNEY.map(({ id }) => id));
  for (const idea of Object.values(journey.ideas)) expect(idea).toMatch(/^[^.!?。]+[.。]$/);
});
