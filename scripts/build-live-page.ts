// Bundles the live page. Each language is a file of its own, so that a player fetches only theirs.

import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { LANGUAGES } from '../src/text/languages.js';

const SOURCE = 'src/live/page';
const OUT = 'dist/src/live/page';
const OPTIONS: BuildOptions = {
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  target: ['chrome111', 'firefox125', 'safari16.4'],
  logLevel: 'warning',
};

/** The catalogue's file imports English. This lets it be left out where only its functions are used. */
const withoutEnglish: Plugin = {
  name: 'without English',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/en\// }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/js$/, 'ts')),
      sideEffects: false,
    })),
};

const codes = LANGUAGES.flatMap(({ language: { code, locales } }) =>
  [code, ...locales].map((locale) => [locale, code]),
);

await Promise.all([
  build({
    ...OPTIONS,
    entryPoints: { main: `${SOURCE}/main.ts`, style: `${SOURCE}/static/style.css` },
    outdir: OUT,
    define: { LANGUAGE_CODES: JSON.stringify(Object.fromEntries(codes)) },
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    plugins: [withoutEnglish],
  }),
  ...LANGUAGES.map(({ language: { code } }) => {
    return build({
      ...OPTIONS,
      entryPoints: [`src/text/${code}/index.ts`],
      outfile: `${OUT}/${code}.js`,
    });
  }),
]);
cpSync(`${SOURCE}/static/index.html`, `${OUT}/index.html`);
cpSync('src/playground/page/static/icon.svg', `${OUT}/icon.svg`);
