import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSite } from '../support/command-line.ts';
import { repository, shopFolder, starterFolders } from '../support/folders.ts';
import { kindsOfPage } from '../support/kinds-of-page.ts';
import { expect, open, test } from './fixtures.ts';

const budget = 115_000;

for (const [name, folder] of Object.entries({ shop: shopFolder, ...starterFolders })) {
  test(`no page of the ${name} loads more than 115,000 bytes of script (gzip) before interaction`, async ({
    page,
    start,
  }) => {
    const out = buildSite(folder, ['--base', '/']);
    const origin = await start(['preview', '--out', out]);
    const kinds = kindsOfPage(out);
    expect(kinds.size).toBeGreaterThan(name === 'shop' ? 4 : 1);

    const scripts = new Set<string>();
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname));
    for (const [kind, address] of kinds) {
      scripts.clear();
      await open(page, origin + address);
      const bytes = [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(join(out, path))).length, 0);
      console.log(`${bytes} bytes: ${name}, ${kind}`);
      expect(bytes, kind).toBeGreaterThan(50_000);
      expect(bytes, kind).toBeLessThanOrEqual(budget);
    }
  });
}

test('the validator, the schema builder, the Markdown parser and the icon set stay out of the browser', () => {
  // The bundler lists the licence of every package that it took code from.
  const bundled = (part: string) =>
    [...readFileSync(join(repository, 'engine', part, '.licenses.md'), 'utf8').matchAll(/^## (\S+) - /gm)].map(
      ([, name]) => name,
    );
  expect(bundled('browser')).toContain('react');
  for (const name of ['ajv', '@sinclair/typebox', 'markdown-it']) {
    expect(bundled('node')).toContain(name);
    expect(bundled('browser')).not.toContain(name);
  }

  const folder = join(repository, 'engine/browser');
  const code = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();
  // The engine's own few icons are there. The whole set has thousands of paths.
  const paths = code.match(/\[.path.,\{d:/g)?.length;
  expect(paths).toBeGreaterThan(5);
  expect(paths).toBeLessThan(60);
});
