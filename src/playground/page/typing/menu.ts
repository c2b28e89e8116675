import { byId, element } from '../dom.js';
import type { Menu, Suggestion } from './suggestions.js';

const NONE = -1;

/** The list above the composer. The focus stays in the input, which names the active entry. */
export class MenuList {
  readonly #panel = byId('menu', HTMLElement);
  readonly #heading = byId('menu-heading', HTMLElement);
  readonly #list = byId('suggestions', HTMLElement);
  #suggestions: readonly Suggestion[] = [];
  #active = NONE;

  constructor(
    private readonly input: HTMLElement,
    private readonly onPick: (suggestion: Suggestion) => void,
  ) {
    this.#panel.onmousedown = (event) => event.preventDefault();
  }

  get suggestions(): readonly Suggestion[] {
    return this.#suggestions;
  }

  get active(): Suggestion | undefined {
    return this.#suggestions[this.#active];
  }

  show(menu: Menu | undefined): void {
    this.#suggestions = menu?.suggestions ?? [];
    this.#panel.hidden = !menu;
    this.#heading.textContent = menu?.heading ?? '';
    this.#list.replaceChildren(
      ...this.#suggestions.map((suggestion, index) =>
        element(
          'div',
          { id: `suggestion-${index}`, role: 'option', onclick: () => this.onPick(suggestion) },
          element('b', {}, suggestion.label),
          element('span', {}, suggestion.detail),
        ),
      ),
    );
    this.#list.scrollTop = 0;
    this.#activate(menu?.mustPick ? 0 : NONE);
  }

  deactivate(): void {
    this.#activate(NONE);
  }

  step(by: 1 | -1): void {
    const { length } = this.#suggestions;
    const from = this.#active === NONE && by < 0 ? 0 : this.#active;
    this.#activate((from + by + length) % length);
  }

  #activate(index: number): void {
    this.#active = index;
    const items = [...this.#list.children];
    for (const [at, item] of items.entries()) item.ariaSelected = String(at === index);
    items[index]?.scrollIntoView({ block: 'nearest' });
    this.input.setAttribute('aria-activedescendant', items[index]?.id ?? '');
  }
}
