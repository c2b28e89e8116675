import type { PlaceView, Seat, View } from '../protocol.js';
import { avatar } from './chat/message.js';
import { button, byId, element } from './dom.js';
import { say } from './language.js';

/** The seat is kept in the address, so a reload keeps it and two tabs can be two players. */
export function seatInAddress(): Seat {
  const parts = new URLSearchParams(location.hash.slice(1));
  const part = (name: keyof Seat): string => parts.get(name) ?? '';
  return { player: part('player'), place: part('place'), language: part('language') };
}

function optionFor({ key, name }: { key: string; name: string }): HTMLElement {
  return element('option', { value: key }, name);
}

/** The switches of player, place and language. A narrow page has a select instead of the sidebar. */
export class Seats {
  readonly #select = byId('place-select', HTMLSelectElement);
  readonly #language = byId('language', HTMLSelectElement);
  readonly #players = new Map<string, HTMLElement>();
  readonly #places = new Map<string, HTMLElement>();
  /** The language in which the places are listed. */
  #listedIn = '';

  constructor(private readonly move: (change: Partial<Seat>) => void) {
    this.#select.onchange = () => move({ place: this.#select.value });
    this.#language.onchange = () => move({ language: this.#language.value });
  }

  show(view: View): void {
    const { seat, places } = view;
    if (this.#players.size === 0) this.#build(view);
    if (seat.language !== this.#listedIn) this.#listPlaces(view);
    for (const [name, node] of this.#players) node.ariaPressed = String(name === seat.player);
    for (const [key, node] of this.#places) node.ariaCurrent = String(key === seat.place);

    const place = places.find(({ key }) => key === seat.place);
    this.#select.value = seat.place;
    this.#language.value = seat.language;
    byId('place-name', HTMLElement).textContent = place?.name ?? '';
    for (const note of document.querySelectorAll('.place-note'))
      note.textContent = place ? say().places[place.key] : '';
    history.replaceState(null, '', `#${new URLSearchParams({ ...seat })}`);
  }

  #build({ players, languages }: View): void {
    this.#language.append(...languages.map(optionFor));
    for (const name of players) {
      const node = button(
        'player',
        () => this.move({ player: name, language: '' }),
        avatar(name),
        name,
      );
      this.#players.set(name, node);
    }
    byId('players', HTMLElement).append(...this.#players.values());
  }

  #listPlaces({ places, seat }: View): void {
    this.#listedIn = seat.language;
    const sidebar = byId('places', HTMLElement);
    sidebar.replaceChildren();
    this.#select.replaceChildren();
    for (const server of new Set(places.map((place) => place.server))) {
      const members = places.filter((place) => place.server === server);
      const group = server ?? say().directMessages;
      this.#select.append(element('optgroup', { label: group }, ...members.map(optionFor)));
      const links = members.map((place) => this.#link(place));
      sidebar.append(element('h2', {}, group), ...links);
    }
  }

  #link({ key, name }: PlaceView): HTMLElement {
    const node = button('place', () => this.move({ place: key }), name);
    this.#places.set(key, node);
    return node;
  }
}
