import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildSite, mainstreet } from '../../tests/support/command-line.ts';
import {
  makeSite,
  minimalSettings,
  page,
  readFiles,
  repository,
  temporaryFolder,
  writeFiles,
  type Files,
} from '../../tests/support/folders.ts';
import { ownBlock } from '../../tests/support/own-blocks.ts';
import { builtInBlocks } from '../blocks/built-in.ts';
import { readOutput } from '../publish/output.ts';
import { publish } from '../publish/publish.ts';
import { readSite } from '../store/site-source.ts';
import { compileSite, type SiteCompilation } from './compile-site.ts';

const home = (type: string, keys: object = {}) => ({ 'index.json': page([{ type, heading: 'Hello', ...keys }]) });
const compiled = (files: Files) => compileSite(readSite(makeSite(files)));
const lines = ({ problems }: SiteCompilation) =>
  problems.map(
    ({ severity, code, file, line, message, hint }) => `${severity} ${code} ${file}:${line} ${message} ${hint}`,
  );

async function published({ site }: SiteCompilation, path = 'index.html') {
  return String(await readOutput(publish(site ?? expect.unreachable(), { environment: {} }).files, path));
}

describe('a mistake in the code is one error, at its line', () => {
  test.each([
    ['static', 'view.tsx', '<Points points={block.points} />', '<Points>', /view.tsx:14 .*closing tag for 'Points'/],
    ['static', 'view.tsx', 'Intro, Points', 'Intro, Poinst as Points', /view.tsx:1 .*Did you mean "Points"\?/],
    ['static', 'view.tsx', './styles.ts', 'not-installed', /view.tsx:4 Could not resolve 'not-installed'/],
    ['static', 'view.tsx', 'block.points', 'block.no.such', /view.tsx:12 TypeError: .*'such'/],
    ['static', 'view.tsx', '<Points points={block.points} />', '{block}', /view.tsx:1 .*not valid as a React child/],
    ['static', 'view.tsx', 'function View', 'function Vue', /view.tsx:1 This file exports no View/],
    [
      'static',
      'view.tsx',
      'styles.frame',
      "require('@emotion/css').css`color: red`",
      /view.tsx:10 .*while a page is drawn/,
    ],
    ['static', 'schema.ts', "'offer'", "'ofer'", /schema.ts:4 .*"ofer", but its folder is "offer"/],
    ['static', 'schema.ts', '(points)', '(pionts)', /schema.ts:5 ReferenceError: pionts/],
    ['static', 'examples.ts', 'points:', 'pints:', /examples.ts:6 In the typical example: .*Did you mean "points"/],
    ['static', 'examples.ts', 'minimal:', 'small:', /examples.ts:5 This block has no minimal example/],
    ['static', 'block.ts', 'export default', 'export const offer =', /block.ts:1 This file defines no block/],
    ['static', 'block.ts', 'examples });', 'examples,\ncheck: (block) => block.no.such });', /block.ts:6 TypeError/],
    ['static', 'block.ts', 'examples });', 'examples,\nresolve: (block) => block.no.such });', /block.ts:6 TypeError/],
    [
      'live',
      'live-view.tsx',
      'import { classes,',
      'import { css as classes,',
      /live-view.tsx:1 css cannot run in a browser/,
    ],
    ['live', 'live-view.tsx', 'step = 1', 'step = window.innerWidth', /live-view.tsx:9 ReferenceError: window/],
    ['live', 'styles.ts', 'export const', 'export const gap = 4;\nexport const', /styles.ts:1 .*only class names/],
  ] as const)('%s %s: %s as %s', async (kind, file, from, to, expected) => {
    const found = lines(await compiled({ ...home('offer'), ...ownBlock('offer', kind, { [file]: [from, to] }) }));
    expect(found).toEqual([expect.stringMatching(expected)]);
    expect(found[0]).toMatch(/^error faulty-block _blocks\/offer\//);
  });
});

const broken = ownBlock('offer', 'static', { 'view.tsx': ['return (', 'return (('] });

test('what an earlier release ignored in _blocks fails only --pedantic', () => {
  const others = { '_blocks/hero/view.tsx': '{', '_blocks/notes.json': '{', '_blocks/Old Stuff/block.ts': '' };
  const site = makeSite({ ...home('hero'), ...broken, ...others });
  symlinkSync(temporaryFolder(), join(site, '_blocks/elsewhere'), 'junction');
  const { status, stdout } = mainstreet(['check', '--site', site, '--strict', '--launch', '--format', 'json']);
  expect([status, JSON.parse(stdout).problems]).toMatchObject([
    0,
    [
      { severity: 'warning', code: 'ignored-block', file: '_blocks/Old Stuff/block.ts' },
      { severity: 'warning', code: 'ignored-block', file: '_blocks/offer/view.tsx' },
    ],
  ]);
  expect(mainstreet(['check', '--site', site, '--pedantic']).status).toBe(1);
});

test('a mistake leaves the last build as it was', () => {
  const site = makeSite({ ...home('offer'), ...ownBlock('offer') });
  const out = buildSite(site);
  const before = readFiles(out, 'base64');
  const { status, stdout } = mainstreet(['build', '--site', writeFiles(site, broken), '--out', out]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/_blocks\/offer\/view.tsx:\d+:\d+ {2}error/)]);
  expect(readFiles(out, 'base64')).toEqual(before);
});

test.each([
  ['cannot be bundled', broken],
  ['throws as it is drawn', ownBlock('offer', 'static', { 'view.tsx': ['block.points', 'block.no.such'] })],
])('the last good version stands in for code that %s, until it is mended', async (_, faulty) => {
  const folder = makeSite({ ...home('offer'), ...ownBlock('offer') });
  let previous = await compileSite(readSite(folder));
  for (const files of [faulty, home('offer', { heading: 'Changed' })]) {
    previous = await compileSite(readSite(writeFiles(folder, files)), { previous });
    expect(previous.problems).toMatchObject([{ severity: 'error', code: 'faulty-block' }]);
  }
  expect(await published(previous)).toContain('<h1>Changed</h1>');
  writeFiles(folder, ownBlock('offer', 'static', { 'view.tsx': ['<Actions', '<i>Mended</i><Actions'] }));
  const mended = await compileSite(readSite(folder), { previous });
  expect([mended.problems, await published(mended)]).toEqual([[], expect.stringContaining('<i>Mended</i>')]);
});

test('the bundler runs only for a site with blocks of its own, and only when they or their imports have changed', () => {
  const probe = 'process.on("exit",()=>console.log(/rolldown/.test(process.report.getReport().sharedObjects)))';
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(probe)}` };
  const [site, out] = [makeSite(home('hero')), temporaryFolder()];
  const bundlesAfter = (files: Files) =>
    mainstreet(['build', '--site', writeFiles(site, files), '--out', out], { env })
      .stdout.split('\n')
      .at(-2);
  const importing = ownBlock('offer', 'static', {
    'view.tsx': ['export function', "import '../../../greeting.js';\nexport function"],
  });
  expect(bundlesAfter({})).toBe('false');
  expect(bundlesAfter({ ...importing, '../greeting.js': '' })).toBe('true');
  expect(bundlesAfter(home('offer'))).toBe('false');
  expect(bundlesAfter({ '../greeting.js': 'export {};' })).toBe('true');
  expect(bundlesAfter(ownBlock('offer'))).toBe('true');
  expect(bundlesAfter({})).toBe('false');
});

test("its words can be replaced, search reads its text, and its hooks reach the page and the host's headers", async () => {
  const hooks = `examples, origins: () => ({ requests: ['https://stock.test/api'] }), structuredData: () => [{ '@type': 'Offer' }],`;
  const compilation = await compiled({
    '_site.json': { ...minimalSettings, words: { countButton: 'Añadir {step}' } },
    ...home('tally', { text: 'Count your punctures.' }),
    ...ownBlock('tally', 'live', { 'block.ts': ['examples,', hooks] }),
  });
  expect(compilation.problems).toEqual([]);
  expect(await published(compilation)).toMatch(/<style data-for="tally">.*>Añadir 1<.*"@type":"Offer"/);
  expect(await published(compilation, '_headers')).toContain("connect-src 'self' https://stock.test;");
  expect(await published(compilation, '_mainstreet/search/texts-0.json')).toContain('Count your punctures.');
});

test('it wins over a built-in block of its name, on the built-in not-found page too', async () => {
  const compilation = await compiled({
    ...home('hero'),
    ...ownBlock('hero', 'static', { 'view.tsx': ['<Actions', '<i>Mine</i><Actions'] }),
  });
  expect(compilation.problems).toEqual([]);
  expect(await published(compilation)).toContain('<i>Mine</i>');
  expect(await published(compilation, '404.html')).toMatch(/Page Not Found<\/h1>.*<i>Mine<\/i>/);
});

test("a built-in block's folder, copied into _blocks, gives the same pages", async () => {
  const sources = readFiles(join(repository, 'src/blocks'));
  const filesOf = (type: string) =>
    Object.entries(sources).filter(([path]) => path.startsWith(`${type}/`) && !path.includes('.test.'));
  const portable = builtInBlocks.filter(({ type }) =>
    filesOf(type).every(([, text]) => !/from '(\.\.\/\.\.\/|lucide)/.test(text)),
  );
  expect(portable.length).toBeGreaterThan(10);
  const gallery = {
    ...readFiles(join(repository, 'gallery')),
    'all.json': page(portable.map(({ examples }) => examples['typical'])),
  };
  const copies = [...portable.flatMap(({ type }) => filesOf(type)), ['example-parts.ts', sources['example-parts.ts']]];
  const own = await compiled({
    ...gallery,
    ...Object.fromEntries(copies.map(([path, text]) => [`_blocks/${path}`, text])),
  });
  expect([...own.catalog.own.keys()]).toEqual(portable.map(({ type }) => type).toSorted());
  const mainOf = async (compilation: SiteCompilation) =>
    /<main.*<\/main>/s.exec(await published(compilation, 'all.html'))?.[0];
  expect(await mainOf(own)).toBe((await mainOf(await compiled(gallery))) ?? expect.unreachable());
});

test.each([
  ['Opening Offer', 'opening-offer'],
  ['../up', 'cannot be the name'],
  ['offer', 'already holds files'],
])('mainstreet block refuses %j, and writes nothing', (name, advice) => {
  const site = makeSite(ownBlock('offer'));
  const before = readFiles(site);
  expect(mainstreet(['block', name, '--site', site])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(advice),
  });
  expect(readFiles(site)).toEqual(before);
});
