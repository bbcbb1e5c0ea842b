import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { buildEngine, engineEnvironments } from './tools/engine/environments.ts';
import { extractStyles } from './tools/engine/extract-styles.ts';
import { kitAlias } from './tools/engine/kit-alias.ts';

/** `vite build` makes the engine: the command line for Node, and the app and the studio for browsers. */
function engine(): ViteUserConfig {
  // A shell set up for tests must not give visitors React's development build.
  process.env['NODE_ENV'] = 'production';
  return {
    base: './',
    logLevel: 'warn',
    publicDir: false,
    plugins: [extractStyles()],
    environments: engineEnvironments,
    builder: { buildApp: buildEngine },
  };
}

const test: ViteUserConfig['test'] = {
  include: ['{src,tests,tools}/**/*.test.{ts,tsx}'],
  globalSetup: 'tests/support/global-setup.ts',
  isolate: false,
  expect: { requireAssertions: true },
  // The default spares a core, which leaves one worker on a machine with two.
  maxWorkers: '100%',
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

/** Apart from `npm test`, because it installs two more browsers, and needs Linux. */
const otherBrowsers: ViteUserConfig['test'] = {
  ...test,
  include: ['tests/other-browsers/*.spec.ts'],
  globalSetup: ['tests/support/global-setup.ts', 'tests/other-browsers/install.js'],
};

export default defineConfig(({ command, mode }) => ({
  resolve: { alias: kitAlias },
  ...(command === 'build' ? engine() : { test: mode === 'other-browsers' ? otherBrowsers : test }),
}));
