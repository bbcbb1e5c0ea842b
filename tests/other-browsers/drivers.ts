import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';
import { ensureFirefox, ensureWebKit } from '../../tools/setup/other-browsers.js';
import { temporaryFolder } from '../support/folders.ts';
import { freePort } from '../support/nginx.ts';

// Playwright drives only its own patched builds of these two, which no package registry has.

/** Clicks and keys are the browser's own, not events made by a script. */
export interface Driver {
  goTo: (url: string) => Promise<unknown>;
  resize: (width: number, height: number) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  click: (selector: string) => Promise<unknown>;
  type: (text: string) => Promise<unknown>;
  press: (key: keyof typeof keyCodes) => Promise<unknown>;
  stop: () => Promise<unknown>;
}

const keyCodes = { Enter: '\uE007', Escape: '\uE00C', ArrowDown: '\uE015' };

export async function startFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    timeout: 0,
    // It can then reach nothing but a number, such as 127.0.0.1.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage();
  return {
    goTo: (url) => page.goto(url),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    stop: () => browser.close(),
  };
}

export async function startWebKit(): Promise<Driver> {
  const { driver, display } = ensureWebKit();
  const screen = spawn(display, ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp']);
  const [number] = await once(screen.stdout, 'data');
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: temporaryFolder(), DISPLAY: `:${String(number).trim()}` },
    stdio: 'ignore',
  });
  const stopPrograms = () => [server, screen].forEach((program) => program.kill());
  const call = async (path: string, body?: object, method = 'POST') => {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  const { sessionId } = await vi
    .waitFor(() => call('/status', undefined, 'GET'), { timeout: 60_000 })
    .then(() => call('/session', { capabilities: {} }))
    .catch((error: unknown) => {
      stopPrograms();
      throw error;
    });
  const command = (path: string, body?: object, method?: string) => call(`/session/${sessionId}${path}`, body, method);
  const type = (text: string) => {
    const actions = Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((kind) => ({ type: kind, value })));
    return command('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  return {
    goTo: (url) => command('/url', { url }),
    resize: (width, height) => command('/window/rect', { width, height }),
    evaluate: (expression) => command('/execute/sync', { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const [element] = Object.values<string>(await command('/element', { using: 'css selector', value: selector }));
      await command(`/element/${element}/click`, {});
    },
    type,
    press: (key) => type(keyCodes[key]),
    stop: () => command('', undefined, 'DELETE').finally(stopPrograms),
  };
}
