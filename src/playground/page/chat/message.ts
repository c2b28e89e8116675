import type { Button, EmbedView, FileView, MessageView, Span } from '../../protocol.js';
import { button, type Child, element } from '../dom.js';
import { say } from '../language.js';
import { renderText, spoiler, timeElement } from './text.js';

export interface MessageActions {
  press(message: MessageView, button: Button): Promise<void>;
  dismiss(message: MessageView): void;
  offerApps(message: MessageView): void;
  /** Starts a command in the composer. */
  draft(line: string): void;
}

/** The CSS class for each of Discord's button styles, which are numbered from 1. */
const BUTTON_STYLES = ['primary', 'secondary', 'success', 'danger', 'secondary'];

export function renderMessage(message: MessageView, actions: MessageActions): HTMLElement {
  const { author, isFromBot, loading, ephemeral, pingsReader } = message;
  const body = loading
    ? [element('p', { className: 'thinking' }, say().thinking(author))]
    : [
        textBlock('content', message.content, actions),
        ...message.files.map(renderFile),
        ...message.embeds.map((embed) => renderEmbed(embed, actions)),
        ...renderRows(message, actions),
      ];
  return element(
    'article',
    { className: `message ${ephemeral ? 'private' : pingsReader ? 'ping' : ''}`, tabIndex: -1 },
    renderCause(message),
    isFromBot ? element('img', { className: 'avatar', src: 'icon.svg', alt: '' }) : avatar(author),
    element(
      'header',
      {},
      element('b', {}, author),
      isFromBot && element('span', { className: 'badge' }, 'APP'),
      timeElement(message.sentAt, 't'),
      message.edits > 0 && element('span', { className: 'edited' }, say().edited),
      appsButton(() => actions.offerApps(message)),
    ),
    element('div', { className: 'body' }, ...body, ephemeral && privateNote(message, actions)),
  );
}

function appsButton(onclick: () => void): HTMLElement {
  const properties = { className: 'apps', ariaHasPopup: 'dialog', onclick };
  return element('button', { type: 'button', ...properties }, say().apps);
}

function renderCause({ cause }: MessageView): Child {
  if (!cause?.command) return undefined;
  const command = element('span', { className: 'mention' }, cause.command);
  const [between, after] = say().used;
  return element(
    'p',
    { className: 'cause' },
    element('bdi', {}, cause.player),
    between,
    command,
    after,
  );
}

function privateNote(message: MessageView, actions: MessageActions): HTMLElement {
  const dismiss = button('link', () => actions.dismiss(message), say().dismiss);
  return element('p', { className: 'private-note' }, `${say().onlyYou} · `, dismiss);
}

function textBlock(className: string, spans: readonly Span[], actions: MessageActions): Child {
  if (spans.every((span) => span === '')) return undefined;
  return element('div', { className: `text ${className}` }, ...renderText(spans, actions.draft));
}

function renderEmbed(embed: EmbedView, actions: MessageActions): HTMLElement {
  const { colour, author, image, thumbnail, footer, timestamp } = embed;
  const fields = embed.fields.map(({ name, value, inline }) =>
    element(
      'div',
      { className: inline ? 'field inline' : 'field' },
      textBlock('name', name, actions),
      textBlock('value', value, actions),
    ),
  );
  const foot = [
    footer,
    footer && timestamp ? ' • ' : '',
    timestamp ? timeElement(timestamp, 's') : '',
  ];
  const box = element(
    'div',
    { className: 'embed' },
    thumbnail && element('div', { className: 'thumbnail' }, renderFile(thumbnail)),
    author && element('b', {}, author),
    textBlock('title', embed.title, actions),
    textBlock('description', embed.description, actions),
    fields.length > 0 && element('div', { className: 'fields' }, ...fields),
    image && renderFile(image),
    foot.some(Boolean) && element('footer', {}, ...foot),
  );
  if (colour !== undefined) box.style.borderLeftColor = `#${colour.toString(16).padStart(6, '0')}`;
  return box;
}

function renderRows(message: MessageView, actions: MessageActions): HTMLElement[] {
  const rows: HTMLElement[] = [];
  for (const view of message.buttons) {
    rows[view.row] ??= element('div', { className: 'row' });
    rows[view.row].append(renderButton(view, () => actions.press(message, view)));
  }
  return rows;
}

function renderButton(view: Button, press: () => Promise<void>): HTMLElement {
  const { emoji, label, style, url, disabled } = view;
  const className = `button ${BUTTON_STYLES[style - 1]}`;
  const face = [
    emoji && element('span', { className: 'emoji', ariaHidden: label ? 'true' : null }, emoji),
    label && element('span', {}, label),
  ];
  if (url && !disabled) {
    return element(
      'a',
      { className, href: url, target: '_blank', rel: 'noreferrer' },
      ...face,
      '↗',
    );
  }
  const control = element('button', { type: 'button', className, disabled }, ...face);
  control.onclick = async () => {
    control.ariaBusy = 'true';
    await press();
    control.ariaBusy = null;
  };
  return control;
}

const KILOBYTE = 1024;

/** A picture, which opens at full size when pressed, or else a download. */
function renderFile(file: FileView): HTMLElement {
  const shown = file.size ? picture(file, file.size) : download(file);
  return file.name.startsWith('SPOILER_') ? spoiler(shown) : shown;
}

function picture(
  { url, name, description }: FileView,
  size: Required<FileView>['size'],
): HTMLElement {
  const image = element('img', { src: url, alt: description ?? name, ...size });
  const link = element('a', { className: 'picture', href: url, target: '_blank' }, image);
  link.style.setProperty('--width', `${size.width}px`);
  link.style.setProperty('--ratio', String(size.width / size.height));
  return link;
}

function download({ url, name, bytes }: FileView): HTMLElement {
  const size = bytes < KILOBYTE ? `${bytes} bytes` : `${(bytes / KILOBYTE).toFixed(1)} KB`;
  const link = element('a', { href: url, download: name }, name);
  return element('span', { className: 'download' }, link, element('small', {}, size));
}

/** A player's initial, on their colour. */
export function avatar(player: string): HTMLElement {
  const node = element('span', { className: 'avatar', ariaHidden: 'true' }, player[0]);
  node.dataset.player = player;
  return node;
}
