import { LEFT, RIGHT } from '../../maze/maze.js';
import type { Attempt } from '../../maze/solvers/attempts.js';
import { SOLVERS } from '../../maze/solvers/index.js';
import type { Catalogue } from '../../text/catalogue.js';
import type { LegendEntry } from '../layout/layout.js';
import { stackLegend } from '../teaching/legends.js';

/** The marks that are left when the searches have ended. */
export function resultLegend([{ route }]: readonly Attempt[], text: Catalogue): LegendEntry[] {
  const words = text.pictures.search;
  const found: LegendEntry = { label: words.route, ground: 'visited', line: LEFT | RIGHT };
  return [
    { label: route ? words.visited : words.reachable, ground: 'visited' },
    { label: route ? words.notVisited : words.outOfReach, ground: 'floor' },
    ...(route ? [found] : []),
  ];
}

/** The marks of the frontiers, which are seen only while the searches run. */
export function workLegend(
  attempts: readonly Attempt[],
  isOverview: boolean,
  text: Catalogue,
): LegendEntry[] {
  const { legend, frontiers } = text.teaching;
  const ring = (label: string): LegendEntry => ({ label, ground: 'frontier' });
  if (attempts.length > 1) {
    return isOverview ? [ring(legend.frontier)] : [ring(legend.waiting), ...stackLegend(text)];
  }
  const { frontier } = SOLVERS[attempts[0].solver];
  return frontier === 'stack' && !isOverview
    ? stackLegend(text)
    : [ring(frontiers[frontier].member)];
}
