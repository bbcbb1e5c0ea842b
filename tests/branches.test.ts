import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createFinder } from '../src/app/search/find.ts';
import { compile } from '../src/compiler/compile.ts';
import { planMove, planRemove } from '../src/edit/move.ts';
import { reachOf } from '../src/edit/reach.ts';
import { searchFolder } from '../src/format/search.ts';
import { readOutput } from '../src/publish/output.ts';
import { publish } from '../src/publish/publish.ts';
import { openWorkspace } from '../src/server/workspace.ts';
import { compileFiles, publishFiles } from './support/compile.ts';
import { makeSite, minimalSettings, page, type Files } from './support/folders.ts';
import { linksIn, parse } from './support/html.ts';
import { present } from './support/present.ts';
import { brief, problemsIn, sourceOf } from './support/problems.ts';

const mail = { serviceId: 'service', templateId: 'office', publicKey: 'key' };
const settings = { ...minimalSettings, phone: '(503) 364-1000', email: 'office@corner.test', mail };
const at = (latitude: number) => ({ street: '1 Oak St', city: 'Salem', latitude, longitude: -123 });
const north = { name: 'North', page: '/north', code: 'N1', phone: '(503) 364-2000', address: at(46) };
const saying = (text: string) => ({ type: 'hero', heading: 'Hello', text });
const form = { type: 'contact-form' };
const group: Files = {
  '_site.json': settings,
  '_branches/north.json': north,
  '_branches/south.json': { name: 'South', address: at(44) },
  'index.json': page(),
  'north.json': page(undefined, { branch: 'north', title: 'North' }),
  'south.json': page(undefined, { branch: 'south', title: 'South' }),
};

async function linesOf(code: string, files: Files, options?: Parameters<typeof problemsIn>[1]) {
  return (await problemsIn({ ...group, ...files }, options)).filter((problem) => problem.code === code).map(brief);
}

test('each page of a branch gives search engines the same record, apart from the business', async () => {
  const { read } = await publishFiles({ ...group, 'north/keys.json': page(undefined, { branch: 'north' }) });
  const recordIn = async (path: string) => JSON.parse(/ld\+json">(.*?)<\/script>/.exec(await read(path))?.[1] ?? '');
  expect(await recordIn('north.html')).toMatchObject({
    '@id': 'https://corner.test/#branch-north',
    name: 'Corner Shop – North',
    url: 'https://corner.test/north',
    branchCode: 'N1',
    parentOrganization: { '@id': 'https://corner.test/#business' },
  });
  expect(await recordIn('north/keys.html')).toEqual(await recordIn('north.html'));
});

test('a list takes the pages of one branch, or of its own, and finds the nearest branches', async () => {
  const listing = (pages: object, keys: object = {}) => page([{ type: 'page-list', pages }], keys);
  const offer = (branch?: string) => page(undefined, { branch, tags: ['offer'] });
  const { read } = await publishFiles({
    ...group,
    '_branches/far.json': { name: 'Far', address: at(30) },
    'a.json': offer('far'),
    'b.json': offer('south'),
    'c.json': offer('north'),
    'd.json': offer(),
    'own.json': listing({ tags: ['offer'], branch: 'this' }, { branch: 'south' }),
    'named.json': listing({ branch: 'north', pin: ['/d'] }),
    'none.json': listing({ tags: ['offer'], branch: 'this' }),
    'near.json': listing({ tags: ['offer'], order: 'nearest' }, { branch: 'north' }),
  });
  const listed = async (name: string) => [
    ...new Set(linksIn(present(parse(await read(`${name}.html`)).querySelector('main')))),
  ];
  expect(await Promise.all(['own', 'named', 'none', 'near'].map(listed))).toEqual([
    ['/b'],
    ['/d', '/c', '/near', '/north'],
    ['/d'],
    ['/c', '/b', '/a', '/d'],
  ]);
  expect(await linesOf('unknown-branch', { 'a.json': listing({ branch: 'sooth' }) })).toEqual([
    'a.json blocks 0 pages branch: unknown-branch: There is no branch called "sooth". Did you mean "south"?',
  ]);
});

test("a drop-down lists the pages of each page's own branch", async () => {
  const files = {
    ...group,
    '_site.json': { ...settings, menu: [{ label: 'Here', pages: { branch: 'this', tags: ['offer'] } }] },
    'a.json': page(undefined, { branch: 'north', tags: ['offer'] }),
    'b.json': page(undefined, { branch: 'south', tags: ['offer'] }),
  };
  const { read } = await publishFiles(files);
  const links = linksIn(present(parse(await read('north.html')).querySelector('header')));
  expect([links.includes('/a'), links.includes('/b')]).toEqual([true, false]);
  expect((await linesOf('unlinked-page', files)).join()).not.toMatch(/\/[ab]\b/);
});

test("in a language, a branch's page is its translation, and the business's is that language's home", async () => {
  const { read } = await publishFiles({
    ...group,
    '_languages/es.json': {},
    'es.json': page([saying('En {{site.branchHref}}.')]),
    'es/norte.json': page(undefined, { branch: 'north', translates: '/north' }),
  });
  expect(await read('es.html')).toContain('En /es.');
  expect(await read('es/norte.html')).toContain('"url":"https://corner.test/es/norte"');
});

test('what a branch says in a language that the site lacks is pointed out', async () => {
  const files = {
    '_languages/es.json': {},
    '_branches/north.json': { ...north, languages: { esp: { name: 'Norte' } } },
  };
  expect(await linesOf('unusable-language', files)).toEqual([
    expect.stringMatching(/^_branches\/north.json languages esp.*"es"/),
  ]);
});

test("search finds a branch's page by the street that its template shows", async () => {
  const door = (branch: string) => ({ template: 'door', branch });
  const { read } = await publishFiles({
    ...group,
    '_branches/south.json': { name: 'South', address: { street: '7 Juniper Lane', city: 'Keizer' } },
    '_templates/door.json': { page: page([saying('Find us at {{site.addressText}}.')]) },
    'north.json': door('north'),
    'south.json': door('south'),
  });
  const find = createFinder(async (name) => JSON.parse(await read(`${searchFolder}/${name}`)));
  expect(await find('juniper')).toMatchObject([{ path: '/south' }]);
});

test("a template's list of this branch's pages counts as a link for every branch", async () => {
  const ids = ['a', 'b', 'c', 'd'];
  const files = ids.flatMap((id) => [
    [`_branches/${id}.json`, { name: id }],
    [`${id}.json`, page([{ type: 'page-list', pages: { branch: 'this' } }], { branch: id, noindex: true })],
    [`${id}/offer.json`, page(undefined, { branch: id })],
  ]);
  expect((await linesOf('unlinked-page', Object.fromEntries(files))).join()).not.toContain('offer');
});

test("a branch's mail keys beat the environment's, which beat the site's, and the policy admits its server", async () => {
  const { site } = await compileFiles({
    ...group,
    '_branches/north.json': { ...north, mail: { templateId: 'north', origin: 'https://mail.north.test' } },
    'contact.json': page([form]),
  });
  const environment = { MAINSTREET_MAIL_TEMPLATE_ID: 'outside', MAINSTREET_MAIL_PUBLIC_KEY: 'outside' };
  const { files, manifest } = publish(present(site), { environment });
  expect(String(await readOutput(files, 'north.html'))).toContain(
    '"mail":{"serviceId":"service","templateId":"north","publicKey":"outside","origin":"https://mail.north.test"}',
  );
  expect(manifest.headers['Content-Security-Policy']).toContain('https://mail.north.test');
});

test.each<[string, object, object, string[]]>([
  ['no address of its own', {}, {}, []],
  ['its own address and template', { email: 'n@corner.test', mail: { templateId: 'n' } }, {}, []],
  ["the site's template", { email: 'n@corner.test' }, {}, ['north.json email', 'template of the site']],
  [
    "another branch's template",
    { email: 'n@corner.test', mail: { templateId: 'n' } },
    { email: 's@corner.test', mail: { templateId: 'n' } },
    ['south.json email', 'template of the branch "North"'],
  ],
])('--launch on a branch with %s', async (_, northKeys, southKeys, parts) => {
  const files = {
    '_branches/north.json': { ...north, ...northKeys },
    '_branches/south.json': { name: 'South', ...southKeys },
    'contact.json': page([form]),
  };
  expect(await linesOf('misdirected-mail', files, { launch: {} })).toEqual(
    parts.length > 0 ? [expect.stringMatching(parts.join('.*'))] : [],
  );
  expect(await linesOf('misdirected-mail', files)).toEqual([]);
});

test('--launch refuses a stand-in only in a branch that a page shows', async () => {
  const standIn = { name: 'Soon', phone: '(202) 555-0143' };
  const files = { '_branches/south.json': standIn, '_branches/unused.json': standIn };
  expect(await linesOf('placeholder-detail', files, { launch: {} })).toEqual([
    expect.stringContaining('_branches/south.json phone'),
  ]);
});

test("a typed copy of a branch's phone or address is pointed out, on its own page and elsewhere", async () => {
  expect(
    await linesOf('typed-detail', {
      '_branches/south.json': { name: 'South', email: 'South@corner.test' },
      'north.json': page([saying('Call 503.364.2000 24 hours a day.')], { branch: 'north' }),
      'index.json': page([saying('Write to south@corner.test. Not 212 364 2000.')]),
    }),
  ).toEqual([
    expect.stringMatching(/^index.json.*e-mail address of the branch "south".*on a page with "branch": "south"/),
    expect.stringMatching(/^north.json.*"503.364.2000".*Write {{site.phone}} in its place/),
  ]);
});

test("a branch's kind of business is checked like the site's", async () => {
  const files = { '_branches/south.json': { name: 'South', business: { type: 'Dentst' } } };
  expect(await linesOf('unknown-business-type', files)).toEqual([
    expect.stringMatching(/^_branches\/south.json business type.*"Dentist"/),
  ]);
});

test("near-duplicates are told what really sets them apart, and a branch's own page is none", async () => {
  const treatment = (name: string, branch: string, town = 'Salem') => ({
    template: 'treatment',
    branch,
    values: { name, town },
  });
  const template = {
    '_templates/treatment.json': {
      params: { name: { type: 'string' }, town: { type: 'string' } },
      page: page([saying('We offer {{name}} to all who need it in {{town}}.')], {
        title: '{{name}} {{site.branch}}',
        description: '{{name}} at {{site.branch}}',
        place: { name: '{{town}}' },
      }),
    },
  };
  const found = (files: Files) => linesOf('near-duplicate', { ...template, ...files });
  expect(await found({ 'a.json': treatment('Crowns', 'north'), 'b.json': treatment('Veneers', 'north') })).toEqual([
    expect.stringContaining('by little more than names and numbers.'),
  ]);
  expect(await found({ 'a.json': treatment('Crowns', 'north'), 'b.json': treatment('Crowns', 'south') })).toEqual([
    expect.stringContaining("by little more than its branch's details."),
  ]);
  expect(await found({ 'north.json': treatment('Care', 'north'), 'b.json': treatment('Care', 'south') })).toEqual([]);
});

test("moving or removing a branch's page takes the branch along", async () => {
  const source = sourceOf({ ...group, 'north.json': page([saying('At {{site.branchHref}}')], { branch: 'north' }) });
  const compilation = await compile(source);
  const editable = { ...compilation, site: present(compilation.site) };
  const pageAfter = async (plan: ReturnType<typeof planMove>) =>
    (await plan).after?.site?.branches().get('north')?.branch.page;
  expect(await pageAfter(planMove(editable, '/north', '/shops/north'))).toBe('/shops/north');
  expect(await pageAfter(planRemove(editable, '/north', '/south'))).toBe('/south');
});

test('a phone number reaches the pages that show it, and no others', async () => {
  const { site } = await compile(sourceOf(group));
  expect(reachOf(present(site), { file: '_branches/north.json', path: ['phone'] }).files).toEqual(['north.json']);
  expect(reachOf(present(site), { file: '_site.json', path: ['phone'] })).toMatchObject({
    isEverywhere: false,
    files: ['index.json', 'south.json'],
  });
});

test("dev shows a branch's new phone number once it is saved", async () => {
  const folder = makeSite(group);
  const workspace = await openWorkspace(folder);
  try {
    writeFileSync(join(folder, '_branches/north.json'), JSON.stringify({ ...north, phone: '(503) 364-2999' }));
    await vi.waitFor(async () => {
      const { publication } = await workspace.current();
      expect(String(await readOutput(present(publication).files, 'north.html'))).toContain('(503) 364-2999');
    }, 20_000);
  } finally {
    await workspace.close();
  }
});
