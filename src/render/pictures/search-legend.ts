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
export function workLegend(attempts: readonly Attempt[], text: Catalogue): LegendEntry[] {
  const { legend, frontiers } = text.teaching;
  if (attempts.length > 1)
    return [{ label: legend.waiting, ground: 'frontier' }, ...stackLegend(text)];
  const { frontier } = SOLVERS[attempts[0].solver];
  if (frontier === 'stack') return stackLegend(text);
  return [{ label: frontiers[frontier].member, ground: 'frontier' }];
}
