import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, join, sep } from 'node:path';

export interface SiteFile {
  readonly type: string;
  readonly data: Buffer;
}

const TYPES: Readonly<Record<string, string | undefined>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
const FONTS = ['inter-latin-400-normal.woff2', 'inter-latin-600-normal.woff2'];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

/** A browser shows a picture by itself in a page of its own making, which has inline styles. */
export const ATTACHMENT_POLICY = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'";

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'content-security-policy': POLICY.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** The page's files by their address. They are all read now, so no request ever names a path. */
export async function loadSite(): Promise<ReadonlyMap<string, SiteFile>> {
  const { resolve } = createRequire(import.meta.url);
  const folder = dirname(resolve('#built/playground/page/index.html'));
  const names = await readdir(folder, { recursive: true });
  const paths = new Map([
    ...names.map((name) => [name.replaceAll(sep, '/'), join(folder, name)] as const),
    ...FONTS.map((name) => [name, resolve(`@fontsource/inter/files/${name}`)] as const),
  ]);
  const site = new Map<string, SiteFile>();
  for (const [name, path] of paths) {
    const type = TYPES[extname(name)];
    if (type)
      site.set(name === 'index.html' ? '/' : `/${name}`, { type, data: await readFile(path) });
  }
  return site;
}
