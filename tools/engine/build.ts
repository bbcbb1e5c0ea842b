import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, type Rolldown } from 'vite';
import { extractStyles } from './extract-styles.ts';

/** Builds the engine: the command line for Node, and the app and the studio for browsers. A site build runs no bundler. */

// A shell set up for tests must not give visitors React's development build.
process.env['NODE_ENV'] = 'production';

const root = fileURLToPath(new URL('../..', import.meta.url));
const shared: InlineConfig = { root, configFile: false, logLevel: 'warn', publicDir: false, mode: 'production' };

// "use client" means nothing here, Node loads the live views at once on purpose, and timings only tell of a busy machine.
const expectedWarnings = new Set(['MODULE_LEVEL_DIRECTIVE', 'INEFFECTIVE_DYNAMIC_IMPORT', 'PLUGIN_TIMINGS']);
const onwarn: Rolldown.InputOptions['onwarn'] = (warning, warn) => {
  if (!expectedWarnings.has(warning.code ?? '')) warn(warning);
};

const browser: InlineConfig = {
  ...shared,
  base: './',
  plugins: [extractStyles()],
  build: {
    outDir: 'engine/browser',
    assetsDir: '',
    target: ['chrome93', 'safari15.4', 'firefox92'],
    modulePreload: { polyfill: false },
    license: { fileName: '.licenses.md' },
    rolldownOptions: {
      input: { browser: 'src/app/browser.ts' },
      onwarn,
    },
  },
};

/** A bundle of its own, which only `dev` serves, so that nothing in it can reach a visitor. */
const studio: InlineConfig = {
  ...shared,
  base: './',
  build: {
    outDir: 'engine/studio',
    assetsDir: '',
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    license: { fileName: '.licenses.md' },
    rolldownOptions: { input: { studio: 'src/studio/client/main.tsx' }, onwarn },
  },
};

const node: InlineConfig = {
  ...shared,
  define: { 'process.env.NODE_ENV': '"production"' },
  // With every package but sharp bundled, an installed Mainstreet has one dependency and starts quickly.
  ssr: { noExternal: true, external: ['sharp'] },
  build: {
    ssr: true,
    outDir: 'engine/node',
    target: 'node20',
    license: { fileName: '.licenses.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', 'render-worker': 'src/publish/render-worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
      onwarn,
    },
  },
};

function copyHeadingFont(): void {
  const font = readFileSync(
    new URL(
      import.meta.resolve('@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2'),
    ),
  );
  writeFileSync(
    `${root}/engine/browser/headings-${createHash('sha256').update(font).digest('hex').slice(0, 8)}.woff2`,
    font,
  );
}

/** Chrome then compiles the app while it downloads, off the main thread. The comment counts only on the first line. */
function askForEarlyCompiling(): void {
  const folder = `${root}/engine/browser`;
  for (const name of readdirSync(folder).filter((file) => file.startsWith('hydrate-')))
    writeFileSync(`${folder}/${name}`, `//# allFunctionsCalledOnLoad\n${readFileSync(`${folder}/${name}`, 'utf8')}`);
}

rmSync(`${root}/engine/stamp`, { force: true });
await Promise.all([build(browser), build(studio), build(node)]);
copyHeadingFont();
askForEarlyCompiling();
