import type { ReplayScene } from '../../game/scenes.js';
import type { Cell } from '../../maze/maze.js';
import { cellOf, isCaught, type State } from '../../maze/puzzle.js';
import { rulesOf } from '../../maze/step.js';
import type { Catalogue } from '../../text/catalogue.js';
import { type Entrant, RACER_INKS } from '../art/racers.js';
import { nameTags } from '../replay/names.js';

/** A racer at this moment. */
export interface Standing extends Entrant {
  readonly state: State;
  readonly cell: Cell;
  /** Milliseconds on the clock at the exit, or null while they are in the maze. */
  readonly time: number | null;
  readonly isCaught: boolean;
}

/** Inks and initials go by name, so that they stay put from one picture to the next. */
export function standingsOf(scene: ReplayScene, text: Catalogue): Standing[] {
  const { start } = rulesOf(scene);
  const byName = scene.racers.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const tags = nameTags(
    byName.map(({ name }) => name),
    text,
  );
  return scene.racers.map((racer) => {
    const { place, time, moves } = racer;
    const index = byName.indexOf(racer);
    const state = moves.findLast(({ states }) => states.length > 0)?.states.at(-1) ?? start;
    const caught = isCaught(scene, state);
    const mishap = caught ? text.portraits.race.caught : '';
    return {
      ...tags[index],
      ink: RACER_INKS[index % RACER_INKS.length],
      result: time === null ? mishap : text.format.duration(time),
      place,
      time,
      state,
      cell: cellOf(scene, state),
      isCaught: caught,
    };
  });
}
