import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildSite, mainstreet } from '../support/command-line.ts';
import { publishFiles } from '../support/compile.ts';
import { meeting } from '../support/disk-faults.ts';
import { makeSite, minimalSettings, page, readFiles, temporaryFolder, writeFiles } from '../support/folders.ts';
import { ownBlock } from '../support/own-blocks.ts';

const on = (threads: number | string) => ({ MAINSTREET_THREADS: String(threads) });

const town = (heading: string) => ({
  params: { city: { type: 'string' }, north: { type: 'number' }, open: { type: 'boolean' } },
  page: page(
    [
      { type: 'hero', heading: `${heading} {{city}}`, text: 'We come to {{city}} from $20.' },
      { when: 'open', type: 'call-to-action', heading: 'Open today', text: 'Ring {{site.phone}} now.' },
      {
        type: 'faq',
        items: [
          { question: 'Do you deliver?', answer: 'Yes, **daily**.' },
          { question: 'Do you know {{city}}?', answer: 'Ring {{site.phone}}.' },
        ],
      },
      { type: 'page-list', pages: { tags: ['town'], order: 'nearest', limit: 3 } },
    ],
    {
      title: `${heading} {{city}}`,
      tags: ['town'],
      place: { name: '{{city}}', latitude: '{{north}}', longitude: -100 },
    },
  ),
});

const towns = Array.from({ length: 24 }, (_, n) => {
  const values = { city: `O'Tōwn <${n}>`, north: 40 + n / 10, open: n % 3 === 2 };
  const branch = [undefined, 'north', 'south', 'north'][n % 4];
  const original = [`t/town-${n}.json`, { template: 'town', values, branch, draft: n === 5 || undefined }];
  const translation = [`es/t/villa-${n}.json`, { template: 'es/town', values, branch, translates: `/t/town-${n}` }];
  return n % 2 === 0 ? [original, translation] : [original];
});

const chain = {
  '_site.json': { ...minimalSettings, phone: '(202) 555-0100' },
  '_languages/es.json': {},
  '_branches/north.json': { name: 'North', phone: '(202) 555-0111' },
  '_branches/south.json': { name: 'South', phone: '(202) 555-0122' },
  '_templates/town.json': town('Repairs in'),
  '_templates/es/town.json': town('Arreglos en'),
  'a-finder.json': page([{ type: 'locator', pages: { tags: ['town'] } }]),
  'z-finder.json': page([{ type: 'locator', pages: { tags: ['town'] } }]),
  'towns.json': page([{ type: 'page-list', pages: { tags: ['town'], pageSize: 5 } }], { aliases: ['/places'] }),
  ...Object.fromEntries(towns.flat()),
};

function build(site: string, out: string, env: Record<string, string>) {
  return mainstreet(['build', '--site', site, '--out', out], { env });
}

describe('any number of threads', () => {
  test('builds the same bytes, which are those that dev serves', async () => {
    const site = makeSite(chain);
    const alone = readFiles(buildSite(site, [], on(1)));
    expect(Object.keys(alone)).toEqual(expect.arrayContaining(['es/t/villa-2.html', 'towns/page/5.html']));
    for (const threads of [2, 3]) expect(readFiles(buildSite(site, [], on(threads)))).toEqual(alone);

    const { paths, read } = await publishFiles(chain);
    for (const path of paths.filter((name) => name.endsWith('.html')))
      expect(alone[path] === (await read(path)), path).toBe(true);
  });

  test('finds the same problems, and builds nothing of a site with a faulty page', () => {
    const site = makeSite({
      ...chain,
      'broken.json': '{ "title": ',
      't/town-7.json': { template: 'town', values: { city: 7 } },
      'z-dead.json': page([{ type: 'hero', heading: 'Hi', text: '[Gone](/gone), [lost](/t/town-1#lost)' }]),
    });
    const check = (threads: number) => mainstreet(['check', '--site', site, '--format', 'json'], { env: on(threads) });
    const alone = check(1);
    for (const file of ['broken.json', 't/town-7.json', 'z-dead.json']) expect(alone.stdout).toContain(file);
    expect(check(3)).toEqual(alone);

    const folder = temporaryFolder();
    const failed = build(site, join(folder, 'dist'), on(3));
    expect(failed.status).toBe(1);
    expect(failed).toEqual(build(site, join(folder, 'dist'), on(1)));
    expect(readdirSync(folder)).toEqual([]);
  });

  test('builds a site with a block of its own', () => {
    const site = makeSite({ ...ownBlock('offer'), 'z.json': page([{ type: 'offer', heading: 'Half price' }]) });
    expect(readFiles(buildSite(site, [], on(2)))['z.html']).toContain('Half price');
  });
});

test('a thread that fails or dies fails the build, and leaves the last one whole', () => {
  const site = makeSite(chain);
  const out = buildSite(makeSite({}));
  const before = readFiles(dirname(out));

  const full = meeting({ does: 'ENOSPC', within: 'z-finder.html', operations: ['writeFileSync'] });
  expect(build(site, out, { ...on(2), ...full })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ENOSPC'),
  });
  expect(readFiles(dirname(out))).toEqual(before);

  const hooks = writeFiles(temporaryFolder(), {
    'die.cjs': "if (!require('node:worker_threads').isMainThread) process.exit(7);",
  });
  const died = build(site, out, { ...on(2), NODE_OPTIONS: `--require ${JSON.stringify(join(hooks, 'die.cjs'))}` });
  expect(died.status).not.toBe(0);
  expect(died.stderr).toContain('A thread stopped early, with code 7.');
  expect(readFiles(dirname(out))).toEqual(before);
});

test('a number of threads that is none is refused', () => {
  const { status, stderr } = mainstreet(['check', '--site', makeSite({})], { env: on('many') });
  expect([status, stderr]).toEqual([2, 'MAINSTREET_THREADS should be a whole number from 1 to 64, not "many".\n']);
});
