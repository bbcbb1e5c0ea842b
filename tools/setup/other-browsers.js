import { ensureProgram } from './programs.js';

/** @returns {string} */
export function ensureFirefox() {
  return ensureProgram(['firefox', 'firefox-esr'], 'firefox-esr');
}

/** @returns {{ driver: string, display: string }} WebKitGTK's driver, and the screen that it cannot do without */
export function ensureWebKit() {
  return { driver: ensureProgram(['WebKitWebDriver'], 'webkit2gtk-driver'), display: ensureProgram(['Xvfb'], 'xvfb') };
}
