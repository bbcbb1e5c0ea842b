import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, vi } from 'vitest';
import type { Driver } from './drivers.ts';

const queries = readFileSync(
  createRequire(import.meta.url).resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js'),
  'utf8',
);

export const patience = { timeout: 30_000 };

/** Someone who finds things by role and name, in any browser. */
export function visitorUsing(driver: Driver, origin: string) {
  const untilTrue = (expression: string) =>
    vi.waitFor(async () => expect(await driver.evaluate(expression), expression).toBeTruthy(), patience);
  const untilAt = (path: string) =>
    untilTrue(`location.pathname === '${path}' && document.documentElement.dataset.live === '${path}'`);
  const clickFound = async (query: string) => {
    await untilTrue(`(() => {
      const found = ${query};
      if (!found || found.disabled) return false;
      document.querySelector('[data-wanted]')?.removeAttribute('data-wanted');
      found.dataset.wanted = '';
      found.scrollIntoView({ block: 'center', behavior: 'instant' });
      return true;
    })()`);
    await driver.click('[data-wanted]');
  };
  const byRole = (role: string, name: RegExp) =>
    `lookUp.queryAllByRole(document.body, '${role}', { name: ${name} })[0]`;
  return {
    ...driver,
    untilAt,
    untilTrue,
    /** Loads a page in full. `errors` lives until the next full load. */
    async open(address: string) {
      await driver.goTo('about:blank');
      await driver.goTo(origin + address);
      await driver.evaluate(`(() => {
        const module = {}, exports = (window.lookUp = {});
        ${queries}
        window.errors = [];
        addEventListener('error', ({ message }) => errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
        addEventListener('securitypolicyviolation', ({ blockedURI }) => errors.push(blockedURI));
      })()`);
      await untilAt(new URL(address, origin).pathname);
    },
    sees: (role: string, name: RegExp) => untilTrue(`Boolean(${byRole(role, name)})`),
    /** What is rendered, which leaves out a closed answer. */
    reads: (words: string) => untilTrue(`document.body.innerText.includes(${JSON.stringify(words)})`),
    click: (role: string, name: RegExp) => clickFound(byRole(role, name)),
    // A <summary> has no role.
    clickLabelled: (label: string) => clickFound(`lookUp.queryByLabelText(document.body, ${JSON.stringify(label)})`),
    clickText: (words: string) => clickFound(`lookUp.queryByText(document.body, ${JSON.stringify(words)})`),
    async fill(label: RegExp, text: string) {
      await clickFound(byRole('textbox', label));
      await driver.type(text);
    },
    valueOf: (label: RegExp) => driver.evaluate(`${byRole('textbox', label)}.value`),
  };
}
