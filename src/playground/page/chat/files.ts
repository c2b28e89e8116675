import type { FileView } from '../../protocol.js';
import { element } from '../dom.js';
import { spoiler } from './text.js';

const KILOBYTE = 1024;

/** A picture, which opens at full size when pressed, or else a download. */
export function renderFile(file: FileView): HTMLElement {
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
