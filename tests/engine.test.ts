import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { buildSite, mainstreet } from './support/command-line.ts';
import { copyOfShop, makeSite, page, readFiles, repository, shopFolder, writeFiles } from './support/folders.ts';

test('one file adds a whole local repair page, linked from /locations and listed in the sitemap', () => {
  const route = '/locations/test-town/computer-repair';
  const built = readFiles(
    buildSite(copyOfShop({ [`${route}.json`]: { template: 'local-repair', values: { city: 'Test Town' } } })),
  );
  const html = built[`${route.slice(1)}.html`] ?? '';
  expect(html).toMatch(/<h1>[^<]*Test Town/);
  for (const block of ['hero', 'card-grid', 'testimonials', 'faq', 'call-to-action'])
    expect(html).toContain(`data-block="${block}"`);
  expect(html.match(/<details id="faq\d"/g)).toHaveLength(7);
  const listPages = Object.keys(built).filter((path) => /^locations(\/page\/\d+)?\.html$/.test(path));
  expect(listPages.map((path) => built[path]).join('')).toContain(`href="${route}"`);
  expect(built['sitemap.xml']).toContain(`${route}</loc>`);
});

test('three keys and one page make a site with no trace of the shop', () => {
  const built = readFiles(buildSite(makeSite({ 'index.json': page() })));
  expect(built['index.html']).toContain('<h1>Welcome</h1>');
  expect(built['404.html']).toContain('Page Not Found');
  expect(
    Object.keys(built).filter((path) =>
      /deland|volusia|florida|555-0100|computer shop|0f766e|ffb02e/i.test(built[path] ?? ''),
    ),
  ).toEqual([]);
});

describe.each([
  {
    fault: 'a misspelt block type',
    block: { type: 'testimonial' },
    place: 'index.json:6:15',
    hint: 'Did you mean "testimonials"?',
  },
  {
    fault: 'a dead link',
    block: { text: 'Do [write](/contcat).', type: 'hero', heading: 'Hello' },
    place: 'index.json:6:27',
    hint: 'Did you mean /contact?',
  },
])('$fault', ({ block, place, hint }) => {
  test('stops check and build at its place, and leaves the last build whole', () => {
    const site = makeSite({
      'index.json': page(),
      'contact.json': page(undefined, { title: 'Contact', description: 'Write to us.' }),
    });
    const out = buildSite(site);
    const before = readFiles(out, 'base64');
    writeFiles(site, { 'index.json': page([block]) });
    for (const command of [['check'], ['build', '--out', out]]) {
      const { status, stdout } = mainstreet([...command, '--site', site]);
      expect(status).toBe(1);
      expect(stdout).toContain(place);
      expect(stdout).toContain(hint);
    }
    expect(readFiles(out, 'base64')).toEqual(before);
  });
});

test.each([
  [['frobnicate']],
  [['check', '--format', 'xml']],
  [['check', '--site', 'no/such/folder']],
  [['dev', '--port', 'many']],
  [['build', '--base', '../up']],
])('the wrong call %j exits with 2 and no stack trace', (args) => {
  const { status, stderr } = mainstreet(args);
  expect(status).toBe(2);
  expect(stderr).toMatch(/\w/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe('stock ajv, given only the schema folder', () => {
  const schemaOf = (name: string) =>
    JSON.parse(readFileSync(join(repository, 'schema', `${name}.schema.json`), 'utf8'));
  const isPage = new Ajv().compile(schemaOf('page'));
  const shop = Object.entries(readFiles(shopFolder)).filter(([path]) => path.endsWith('.json'));
  const rejected = (isValid: (value: unknown) => unknown, paths: RegExp) => {
    const files = shop.filter(([path]) => paths.test(path));
    expect(files.length).toBeGreaterThan(0);
    return files.filter(([, text]) => !isValid(parse(text))).map(([path]) => path);
  };

  test('accepts every page of the shop', () => {
    expect(rejected(isPage, /^[^_.]/)).toEqual([]);
  });

  test("accepts the shop's settings and templates", () => {
    expect(rejected(new Ajv().compile(schemaOf('site')), /^_site/)).toEqual([]);
    expect(rejected(new Ajv({ schemas: [schemaOf('page')] }).compile(schemaOf('template')), /^_templates/)).toEqual([]);
  });

  test('rejects a hero with no heading, an unknown block and an unknown key', () => {
    expect(isPage(page())).toBe(true);
    expect(isPage(page([{ type: 'hero' }]))).toBe(false);
    expect(isPage(page([{ type: 'heroo', heading: 'Hello' }]))).toBe(false);
    expect(isPage(page(undefined, { colour: 'red' }))).toBe(false);
  });
});
