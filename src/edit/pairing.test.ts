import { expect, test } from 'vitest';
import { bilingualSite, titledPage } from '../../tests/support/languages.ts';
import { sourceOf } from '../../tests/support/problems.ts';
import { compile } from '../compiler/compile.ts';
import { currentVersion } from '../compiler/languages/translations.ts';
import { planMove, planRemove } from './move.ts';
import { copyOf, planMoving } from './pages/add.ts';
import { planWithdrawal } from './pages/withdraw.ts';

const open = (files = {}) => compile(sourceOf({ ...bilingualSite, ...files }));
const valueOf = (plan, path) => plan.after.site.source.files.get(path).value;
const originalOf = (plan, path) => plan.after.site.pairs.originals.get(path)?.name;
const contact = ({ site }) => [site.routes.files.get('/contact')];

test.each([
  ['alone', (editable) => planMove(editable, '/contact', '/write')],
  ['with its section', (editable) => planMoving(editable, contact(editable), '/contact', '/write')],
])('an original that moves %s takes its translations along', async (_, move) => {
  const plan = await move(await open());
  expect([valueOf(plan, 'es/contacto.json').translates, plan.warnings]).toEqual(['/write', []]);
});

test("a translation that moves stays one, and its language's menu follows", async () => {
  const plan = await planMove(await open(), '/es/contacto', '/es/escribir');
  expect(originalOf(plan, 'es/escribir.json')).toBe('/contact');
  expect(valueOf(plan, '_languages/es.json').menu[0].href).toBe('/es/escribir');
});

test('a pair that nobody typed survives a move', async () => {
  const editable = await open({
    '_templates/es/a.json': { params: { of: { type: 'string' } }, page: titledPage('A', { translates: '/{{of}}' }) },
    'es/empleo.json': { template: 'es/a', values: { of: 'jobs' } },
  });
  expect(originalOf(await planMove(editable, '/jobs', '/work'), 'es/empleo.json')).toBe('/work');
  expect(originalOf(await planMove(editable, '/', '/start'), 'es.json')).toBe('/start');
  expect(originalOf(await planMove(editable, '/es', '/es/inicio'), 'es/inicio.json')).toBe('/');
});

test('moving a page makes no translation of a page that links to it stale', async () => {
  const linking = { 'contact.json': titledPage('Contact', {}, { type: 'hero', heading: 'A', text: '[B](/jobs)' }) };
  const follows = currentVersion((await open(linking)).site, 'contact.json');
  const editable = await open({ ...linking, 'es/contacto.json': titledPage('C', { translates: '/contact', follows }) });
  const plan = await planMove(editable, '/jobs', '/work');
  expect([plan.edits.has('contact.json'), plan.after.problems]).toEqual([true, []]);
});

test.each([
  ['remove', (editable) => planRemove(editable, '/contact', '/jobs')],
  ['the studio', (editable) => planWithdrawal(editable, contact(editable), '/jobs', 'delete')],
])(
  'translations whose original is deleted by %s stay paired with each other, and not with its heir',
  async (_, remove) => {
    const plan = await remove(
      await open({
        '_languages/fr.json': {},
        'fr/a.json': titledPage('A', { translates: '/contact', follows: 'old' }),
      }),
    );
    expect(valueOf(plan, 'es/contacto.json')).toEqual(titledPage('Contacto'));
    expect(valueOf(plan, 'fr/a.json')).toEqual(titledPage('A', { translates: '/es/contacto' }));
    expect(plan.notes).toContain('/es/contacto stays, and is no longer a translation.');
  },
);

test('a copy of a translation is none', async () => {
  const { site } = await open();
  expect(copyOf(site, site.routes.files.get('/es/contacto'), 'Otra', '2024-01-01')).not.toContain('translates');
});
