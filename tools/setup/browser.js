import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, installSystemPackage } from './programs.js';
import { fail, run } from './run.js';

/** @returns {string | undefined} the browser named in MAINSTREET_BROWSER, one on PATH, or Playwright's own */
function findBrowser() {
  const named = process.env['MAINSTREET_BROWSER'];
  if (named)
    return existsSync(named)
      ? named
      : (findProgram([named]) ?? fail(`MAINSTREET_BROWSER names ${named}, which does not exist.`));
  return (
    findProgram(['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser']) ??
    [chromium.executablePath()].find(existsSync)
  );
}

/** Chromium without its windows and menus. Tests run a quarter quicker in it, but it is not what a visitor has. */
const headlessShell = 'chromium-headless-shell';

/** @returns {string} */
export function ensureBrowser() {
  if (!findBrowser() && !run('npx', ['playwright', 'install', '--no-shell', 'chromium'])) {
    installSystemPackage('chromium');
    installSystemPackage(headlessShell);
  }
  return (
    findBrowser() ??
    fail('The browser tests need Chrome or Chromium. Install one, or set MAINSTREET_BROWSER to its path.')
  );
}

/** @returns {import('@playwright/test').LaunchOptions} */
export function launchOptions() {
  return {
    executablePath: ensureBrowser(),
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  };
}

const testFlags = [
  // Whatever a test fails to intercept cannot leave this machine.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
  // A test's pages live too briefly to repay an optimising compiler or a process for graphics.
  '--js-flags=--max-opt=1',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--in-process-gpu',
];

/** @returns {import('@playwright/test').LaunchOptions} */
export function testLaunchOptions() {
  const { executablePath, args = [] } = launchOptions();
  const shell = process.env['MAINSTREET_BROWSER'] ? undefined : findProgram([headlessShell]);
  return { executablePath: shell ?? executablePath, args: [...args, ...testFlags] };
}
