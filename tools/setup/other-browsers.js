import { findProgram, installSystemPackage } from './programs.js';
import { fail } from './run.js';

/**
 * @param {string[]} names of one program
 * @param {string} debianPackage
 * @returns {string} its path
 */
function ensure(names, debianPackage) {
  if (!findProgram(names)) installSystemPackage(debianPackage);
  return findProgram(names) ?? fail(`These tests need ${names[0]} on PATH. Debian has it in ${debianPackage}.`);
}

/** @returns {string} */
export function ensureFirefox() {
  return ensure(['firefox', 'firefox-esr'], 'firefox-esr');
}

/** @returns {{ driver: string, display: string }} WebKitGTK's driver, and the screen that it cannot do without */
export function ensureWebKit() {
  return { driver: ensure(['WebKitWebDriver'], 'webkit2gtk-driver'), display: ensure(['Xvfb'], 'xvfb') };
}
