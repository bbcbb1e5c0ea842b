import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './tools/setup/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/global-setup.ts',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  // On two cores, a third fills the time in which the others wait.
  workers: 3,
  forbidOnly: Boolean(process.env['CI']),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: { launchOptions: testLaunchOptions(), viewport: { width: 1360, height: 900 } },
});
