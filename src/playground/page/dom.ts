/** A string child becomes a text node, so nothing that anyone writes is ever read as HTML. */
export type Child = Node | string | false | undefined;

type Tag = keyof HTMLElementTagNameMap;
type Properties<Name extends Tag> = Partial<
  Omit<HTMLElementTagNameMap[Name], 'innerHTML' | 'outerHTML' | 'style'>
>;

export function element<Name extends Tag>(
  name: Name,
  properties: Properties<Name> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLElement {
  return element('button', { type: 'button', className, onclick }, ...children);
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} called ${id}`);
}
