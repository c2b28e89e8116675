import { element } from '../dom.js';

/** A player's initial, on their colour. */
export function avatar(player: string): HTMLElement {
  const node = element('span', { className: 'avatar', ariaHidden: 'true' }, player[0]);
  node.dataset.player = player;
  return node;
}
