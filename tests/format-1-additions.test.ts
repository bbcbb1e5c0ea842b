import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildSite, mainstreet } from './support/command-line.ts';
import { readFiles, repository } from './support/folders.ts';

// This site uses what format 1 gained after its first release: branches, languages, themes, and the newer blocks.

const fixture = join(repository, 'tests/fixtures/format-1-additions');
let built: Record<string, string>;

beforeAll(() => {
  built = readFiles(buildSite(fixture));
});

test('the fixture is as it was frozen', () => {
  // If this fails, restore the fixture.
  const hash = createHash('sha256')
    .update(JSON.stringify(readFiles(fixture, 'base64')))
    .digest('hex');
  expect(hash).toBe('bf32876e03101496a89c5aad56580aa6b0c1694a1ffd0dec92d399fc2d4e2d46');
});

test('it passes a strict check, and no translation has gone stale by itself', () => {
  const { status, stdout } = mainstreet(['check', '--site', fixture, '--strict', '--format', 'json']);
  expect(status).toBe(0);
  expect(stdout).not.toContain('stale-translation');
});

test('a page waits for its day', () => {
  expect(Object.keys(built)).toEqual(expect.arrayContaining(['index.html', 'book.html', 'es.html', 'es/404.html']));
  expect(built['later.html']).toBeUndefined();
});

test('every block and question shows its words', () => {
  const wordKeys = /^(heading|title|label|badge|pricePrefix|period|quote|role|caption|hint|placeholder|submitLabel)$/;
  for (const name of ['index', 'book']) {
    const shown = (built[`${name}.html`] ?? '').replace(/<script.*?<\/script>/gs, '');
    const words: string[] = [];
    JSON.stringify(JSON.parse(readFiles(fixture)[`${name}.json`] ?? '').blocks, (key, value) => {
      if (wordKeys.test(key) && !value.includes('](')) words.push(value);
      return value;
    });
    expect(words.length).toBeGreaterThan(10);
    expect(words.filter((text) => !shown.includes(text))).toEqual([]);
  }
});

test.each([
  ['index.html', 'color-scheme:dark'],
  ['index.html', '/jost.woff2'],
  ['index.html', '/site.css'],
  ['index.html', 'href="sms:+442079460018"'],
  ['index.html', 'Google Analytics and Chat'],
  ['index.html', 'src="/street.vtt"'],
  ['index.html', '"closes":"02:00"'],
  ['index.html', '"validThrough":"2099-12-31"'],
  ['leeds.html', 'Entry is £15.'],
  ['leeds.html', 'href="tel:+441134960000"'],
  ['leeds.html', 'template_leeds'],
  ['leeds.html', '"@type":"DaySpa"'],
  ['leeds.html', 'href="https://example.com/es/leeds"'],
  ['es/leeds.html', 'lang="es-ES"'],
  ['es/leeds.html', 'Los baños de Leeds centro'],
  ['es/leeds.html', 'Las toallas son gratis'],
  ['es.html', 'Piscina nueva.'],
  ['es.html', 'Vacaciones de invierno'],
  ['_headers', 'https://chat.example.com'],
  ['_redirects', '/old/*'],
  ['_redirects', 'https://shop.example.com/'],
])('%s holds %s', (path, text) => {
  expect(built[path]?.includes(text)).toBe(true);
});
