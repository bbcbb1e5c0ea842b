import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { serve } from './support/command-line.ts';
import { page, readFiles, repository, writeFiles } from './support/folders.ts';
import { installedProject } from './support/installed.ts';

const { project, site, installed, bin, npx } = installedProject();

test('the tarball holds the built engine, no source and no shop, and depends only on what cannot be bundled', () => {
  expect(readdirSync(installed).toSorted()).toEqual([
    'README.md',
    'bin',
    'docs',
    'engine',
    'gallery',
    'package.json',
    'schema',
    'starter',
  ]);
  expect(Object.keys(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies)).toEqual([
    '@sinclair/typebox',
    '@types/react',
    'any-ascii',
    'fontkit',
    'heic-decode',
    'rolldown',
    'sharp',
  ]);
});

test('the starter checks without a warning, takes a new town, and builds', () => {
  expect(npx('check', '--strict')).toMatchObject({ status: 0 });
  expect(npx('new', 'town', '/towns/stayton', '--set', 'city=Stayton')).toMatchObject({ status: 0 });
  expect(npx('build')).toMatchObject({ status: 0 });
  expect(readFileSync(join(project, 'dist/towns.html'), 'utf8')).toContain('href="/towns/stayton"');
});

test('init sets up autocomplete and CI, and a second init changes nothing', () => {
  for (const path of ['.vscode/settings.json', '.github/workflows/pages.yml', '.gitignore'])
    expect(existsSync(join(project, path)), path).toBe(true);
  expect(readFileSync(join(project, '.github/workflows/deploy.yml'), 'utf8')).toMatch(
    /push:[^]*cron:[^]*build --launch/,
  );
  const before = readFiles(join(project, 'pages-json'), 'base64');
  expect(npx('init')).toMatchObject({ status: 2, output: expect.stringContaining('pages-json') });
  expect(readFiles(join(project, 'pages-json'), 'base64')).toEqual(before);
});

test('dev serves the site, the gallery and the studio with their scripts', async () => {
  const { origin, stop } = await serve(['dev', '--site', site], bin);
  try {
    for (const path of ['/', '/_blocks', '/_blocks/examples/hero/typical', '/_studio']) {
      const answer = await fetch(origin + path);
      expect(answer.status, path).toBe(200);
      const script = /<script[^>]* src="([^"]+)"/.exec(await answer.text())?.[1] ?? '/no-script';
      expect((await fetch(new URL(script, answer.url))).status, script).toBe(200);
    }
  } finally {
    await stop();
  }
});

test("the package's files can still be imported by their paths", () => {
  const require = createRequire(join(project, 'script.js'));
  expect(require('mainstreet/schema/page.schema.json').title).toBe('A Mainstreet page');
  expect(require('mainstreet/package.json').name).toBe('mainstreet');
});

test("a site's own blocks get types, autocomplete and validation with no further step", () => {
  expect([npx('block', 'offer'), npx('block', 'tally', '--live')]).toMatchObject([{ status: 0 }, { status: 0 }]);
  const typeErrors = () =>
    spawnSync(process.execPath, [join(repository, 'node_modules/typescript/bin/tsc'), '-p', join(site, '_blocks')], {
      encoding: 'utf8',
    }).stdout;
  expect(typeErrors()).toBe('');
  const view = readFileSync(join(site, '_blocks/offer/view.tsx'), 'utf8');
  writeFiles(site, { '_blocks/offer/view.tsx': view.replace('block.points', 'block.pints') });
  expect(typeErrors()).toMatch(/view\.tsx\(12,\d+\).*'pints' does not exist/);

  const schema = JSON.parse(readFileSync(join(project, '.vscode/schema/pages-json/page.schema.json'), 'utf8'));
  const isPage = new Ajv({ strict: false }).compile(schema);
  expect(schema.definitions.block.defaultSnippets.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['offer', 'tally']),
  );
  expect([isPage(page([{ type: 'tally', step: 2 }])), isPage(page([{ type: 'tally', step: 0 }]))]).toEqual([
    true,
    false,
  ]);

  writeFiles(site, {
    'own.json': page([
      { type: 'offer', heading: 'Hello' },
      { type: 'tally', stepp: 2 },
    ]),
  });
  expect(npx('check')).toMatchObject({
    status: 1,
    output: expect.stringMatching(/Did you mean "step"\?\n[^]*1 error/),
  });
});
