import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import type { EnvironmentOptions, Rolldown, ViteBuilder } from 'vite';
import { browserTargets } from '../../src/app/browser-targets.ts';
import { writeAtlas } from './atlas.ts';
import { writeGazetteer } from './gazetteer.ts';
import { writeIcons } from './icons.ts';
import { writeLicenses } from './licenses.ts';

// "use client" means nothing here, Node loads the live views at once on purpose, and timings only tell of a busy machine.
const expectedWarnings = new Set(['MODULE_LEVEL_DIRECTIVE', 'INEFFECTIVE_DYNAMIC_IMPORT', 'PLUGIN_TIMINGS']);

const bundling: Rolldown.InputOptions = {
  onwarn: (warning, warn) => expectedWarnings.has(warning.code ?? '') || warn(warning),
  // Importing one name from mainstreet/block then brings neither schemas to a browser nor React to `check`.
  treeshake: { moduleSideEffects: (id) => !/[/\\]src[/\\](format|kit|theme)[/\\]/.test(id) },
};

/** Every page needs these for its layout, and live views and search use them too. One file costs less than one each. */
const layoutParts = {
  name: 'layout-parts',
  test: /[/\\](lucide[/\\]|react-router[/\\]|react-dom[/\\](index|cjs.react-dom\.)|theme[/\\](opening-hours|behaviour[/\\](notify|stays-put)|parts[/\\](details|hours|icon|links)))/,
  minShareCount: 2,
};

const license = { fileName: '.licenses.md' };

export const engineEnvironments: Record<string, EnvironmentOptions> = {
  client: {
    build: {
      outDir: 'engine/browser',
      assetsDir: '',
      target: browserTargets,
      modulePreload: { polyfill: false },
      license,
      rolldownOptions: {
        ...bundling,
        input: { browser: 'src/app/browser.ts', outside: 'src/app/outside/outside.ts' },
        output: { codeSplitting: { groups: [layoutParts] } },
      },
    },
  },
  // A bundle of its own, which only `dev` serves, so that nothing in it can reach a visitor.
  studio: {
    consumer: 'client',
    build: {
      outDir: 'engine/studio',
      assetsDir: '',
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1500,
      license,
      rolldownOptions: { ...bundling, input: { studio: 'src/studio/client/main.tsx' } },
    },
  },
  ssr: {
    define: { 'process.env.NODE_ENV': '"production"' },
    // With every package bundled but those with native code or data files, an installed Mainstreet is small and starts quickly.
    resolve: { noExternal: true, external: ['sharp', 'rolldown', 'fontkit'] },
    build: {
      outDir: 'engine/node',
      target: 'node20',
      license,
      rolldownOptions: {
        ...bundling,
        input: { cli: 'src/cli/main.ts', worker: 'src/publish/threads/worker.ts' },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
};

const { resolve } = createRequire(import.meta.url);

function copyHeadingFont(): void {
  const font = readFileSync(
    resolve('@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2'),
  );
  writeFileSync(`engine/browser/headings-${createHash('sha256').update(font).digest('hex').slice(0, 8)}.woff2`, font);
}

/** Chrome then compiles the app while it downloads, off the main thread. The comment counts only on the first line. */
function askForEarlyCompiling(): void {
  for (const name of readdirSync('engine/browser').filter((file) => file.startsWith('hydrate-'))) {
    const path = `engine/browser/${name}`;
    writeFileSync(path, `//# allFunctionsCalledOnLoad\n${readFileSync(path, 'utf8')}`);
  }
}

async function writeKitTypes(): Promise<void> {
  const tsc = resolve('typescript/package.json').replace(/package\.json$/, 'bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '--project', 'tools/engine/kit-types.json']);
}

export async function buildEngine(builder: ViteBuilder): Promise<void> {
  rmSync('engine', { recursive: true, force: true });
  await Promise.all([...Object.values(builder.environments).map((part) => builder.build(part)), writeKitTypes()]);
  copyHeadingFont();
  writeGazetteer();
  writeAtlas();
  writeIcons();
  writeLicenses();
  askForEarlyCompiling();
}
