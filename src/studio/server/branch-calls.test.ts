import { expect, test } from 'vitest';
import { branchSite } from '../../../tests/support/branch-site.ts';
import { page } from '../../../tests/support/folders.ts';
import { sourceOf } from '../../../tests/support/problems.ts';
import { tabOn } from '../../../tests/support/studio-tab.ts';
import { reachOf } from '../../edit/reach.ts';
import { obstaclesToSaving } from '../../edit/save.ts';
import { inOwnersWords } from '../client/problems/wording.ts';
import { partAt } from '../protocol/branches.ts';
import { branchCalls as calls } from './branch-calls.ts';
import { overviewOf } from './overview.ts';
import { pageCalls } from './page-calls.ts';
import { renderPage } from './rendering.ts';
import { tableCalls } from './table-calls.ts';

const tabWith = (files = {}) => tabOn(sourceOf({ ...branchSite, ...files }));
const lutz = '_branches/lutz.json';

test.each([
  ['София', 'sofiya'],
  ['Lutz', 'lutz-2'],
  ['This', 'branch-this'],
  ['???', 'branch'],
])('a branch called %s is %s, and has only what was typed', async (name, id) => {
  const tab = await tabWith();
  const details = { phone: ' ', address: { street: '{{2}} Oak St', city: 'Town', region: '' } };
  expect(await tab.apply(calls.addBranch, { name, details })).toMatchObject({ id });
  const { settings, branch } = tab.drafted().site.branches().get(id);
  expect([branch.name, settings.phone, settings.address]).toEqual([
    name,
    '(813) 555-0100',
    { street: '{{2}} Oak St', city: 'Town' },
  ]);
});

test('a mistake in a branch without pages is named, and cannot be added or saved', async () => {
  const tab = await tabWith({ '_branches/new.json': { name: 'New' } });
  await expect(tab.ask(calls.addBranch, { name: 'A', details: { phone: '12' } })).rejects.toMatchObject({
    problems: [{ path: ['phone'] }],
  });
  await tab.set('_branches/new.json', ['phone'], '12');
  expect(obstaclesToSaving(tab.drafted().saved, tab.drafted(), ['_branches/new.json']).map(inOwnersWords)).toEqual([
    { message: 'This should be a phone number like (202) 555-0143.' },
  ]);
});

test('the overview lists a branch in a line, and its form is made from one schema', async () => {
  const overview = overviewOf((await tabWith({ '_branches/torn.json': '{' })).drafted());
  expect(overview.branches).toEqual([
    { id: 'lutz', name: 'Lutz', phone: '(813) 555-0111' },
    { id: 'torn', name: 'torn' },
  ]);
  expect(overview.parts.map(({ file }) => file)).not.toContain(lutz);
  expect(partAt(overview, lutz)).toMatchObject({ name: 'Lutz', shownOn: ['offices/lutz.json'] });
  expect(overview.templates).toMatchObject([
    { branchKey: 'office', makesBranchPages: true, routePattern: '/offices/*' },
  ]);
});

test('on its page, a branch’s details lead to its file, and the rest to the settings', async () => {
  const { site } = (await tabWith()).drafted();
  const { marks, values } = renderPage(site, 'offices/lutz.json');
  expect(marks.filter(({ path }) => path[0] === 'phone').map(({ file }) => file)).toEqual([lutz]);
  const files = Object.fromEntries(values.map(({ name, at }) => [name, at.file]));
  expect(files).toMatchObject({ 'site.phone': lutz, 'site.branch': lutz, 'site.email': '_site.json' });
  const reach = (file, key) => reachOf(site, { file, path: [key] });
  expect(reach(lutz, 'phone')).toEqual({ isEverywhere: false, count: 1, files: ['offices/lutz.json'] });
  expect(reach('_site.json', 'phone')).toMatchObject({ isEverywhere: false, count: 2 });
  expect(reach('_site.json', 'email').isEverywhere).toBe(true);
});

test('its first page becomes a branch’s own, unless it is a draft', async () => {
  const tab = await tabWith({ '_branches/new.json': { name: 'New' } });
  for (const [route, isDraft] of [
    ['/draft', true],
    ['/first', false],
    ['/second', false],
  ]) {
    const values = { city: route, office: 'new' };
    await tab.apply(pageCalls.addTemplatePage, { template: 'office', route, isDraft, values, ownPageOf: 'new' });
  }
  expect(tab.valueOf('_branches/new.json', 'page')).toBe('/first');
});

test('a branch goes with its pages, whose links and visitors are sent on', async () => {
  const tab = await tabWith();
  const { edits } = await tab.apply(calls.removeBranch, { id: 'lutz', to: '/implants' });
  expect(edits).toMatchObject({ [lutz]: null, 'offices/lutz.json': null });
  expect(tab.valueOf('_site.json', 'redirects')).toEqual({ '/offices/lutz': '/implants' });
  expect(tab.textOf('index.json')).toContain('[Lutz](/implants)');
});

test('and those of a translated page stay in their language', async () => {
  const tab = await tabWith({
    '_languages/es.json': {},
    'es.json': page([{ type: 'hero', heading: 'Hola', text: '[Lutz](/es/lutz)' }], { translates: '/' }),
    'es/implantes.json': page(undefined, { translates: '/implants' }),
    'es/lutz.json': page(undefined, { translates: '/offices/lutz', branch: 'lutz' }),
  });
  expect(partAt(overviewOf(tab.drafted()), lutz).shownOn).toEqual(['offices/lutz.json', 'es/lutz.json']);
  await tab.apply(calls.removeBranch, { id: 'lutz', to: '/implants' });
  expect(tab.valueOf('_site.json', 'redirects')).toEqual({ '/offices/lutz': '/implants', '/es/lutz': '/es/implantes' });
  expect(tab.textOf('es.json')).toContain('[Lutz](/es/implantes)');
});

test('or its pages stay as the business’s, if they can', async () => {
  const tab = await tabWith({ '_branches/new.json': { name: 'New' }, 'a.json': page(undefined, { branch: 'new' }) });
  await tab.apply(calls.removeBranch, { id: 'new' });
  expect(tab.valueOf('a.json')).toEqual(page());
  await expect(tab.ask(calls.removeBranch, { id: 'lutz' })).rejects.toThrow('Delete those pages');
});

test('a spreadsheet of branches is shown before it is imported, with their pages or without', async () => {
  const tab = await tabWith();
  const sheet =
    'Store code,Business name,Address line 1,Locality,Primary phone\nB1,Corner Shop,2 Oak St,Brandon,813-555-0122';
  const input = { ofBranches: true, base64: Buffer.from(sheet).toString('base64') };
  expect(await tab.ask(tableCalls.previewImport, input)).toMatchObject({
    created: { first: ['Brandon'] },
    pages: { count: 0 },
  });
  await tab.apply(tableCalls.importSheet, { ...input, template: 'office' });
  expect(tab.valueOf('_branches/b1.json')).toMatchObject({ phone: '813-555-0122', page: '/offices/brandon' });
});
