import { expect, test } from 'vitest';
import { makeSite, minimalSettings } from '../../../tests/support/folders.ts';
import { sourceOf } from '../../../tests/support/problems.ts';
import { tabOn } from '../../../tests/support/studio-tab.ts';
import { hostedStudioFor } from '../../../tests/support/studio.ts';
import { untranslatedSite } from '../../../tests/support/translating.ts';
import { overviewOf } from './overview.ts';
import { pageCalls } from './page-calls.ts';
import { translationCalls as calls } from './translation-calls.ts';

type Tab = Awaited<ReturnType<typeof tabOn>>;
const about = 'es/nosotros.json';

async function started() {
  const tab = await tabOn(sourceOf(untranslatedSite));
  await tab.apply(calls.translate, { file: 'about.json', code: 'es', route: '/es/nosotros' });
  return tab;
}

async function published() {
  const tab = await started();
  await tab.apply(pageCalls.publishPage, { file: about });
  return tab;
}

const errorsIn = (tab: Tab) => tab.drafted().problems.filter(({ severity }) => severity === 'error');
const inState = async (tab: Tab, wanted: string) =>
  (await tab.ask(calls.translations, {})).filter(({ state }) => state === wanted).map(({ original }) => original);

test('a page is copied as a draft, with the language and the shared parts that it needs', async () => {
  const tab = await started();
  expect(tab.textOf(about)).toContain('// Written by the owner.');
  expect(tab.valueOf(about)).toMatchObject({ draft: true, translates: '/about', blocks: [{}, { $use: 'es/offer' }] });
  expect(tab.valueOf(about, 'aliases')).toBeUndefined();
  expect(tab.valueOf('_shared/es/offer.json', 'actions')).toEqual([{ $use: 'es/button' }]);
  expect(tab.valueOf('_languages/es.json')).toEqual({
    menu: untranslatedSite['_site.json'].menu,
    values: { wait: 'two days' },
    words: { send: 'Enviar mensaje' },
    follows: expect.any(String),
    shared: {
      'es/offer': { translates: 'offer', follows: expect.any(String) },
      'es/button': { translates: 'button', follows: expect.any(String) },
    },
  });
  expect(await inState(tab, 'missing')).toEqual(['avon.json', 'index.json', '_templates/town.json']);
  expect(errorsIn(tab)).toEqual([]);
});

test('links lead to a translation once it is on the site, and only in its language', async () => {
  const tab = await started();
  const links = () => [
    tab.valueOf('_languages/es.json', 'menu', 1, 'href'),
    tab.valueOf('_shared/es/button.json', 'href'),
    tab.valueOf('_shared/button.json', 'href'),
    tab.valueOf(about, 'translates'),
  ];
  expect(links()).toEqual(['/about', '/about', '/about', '/about']);
  await tab.apply(pageCalls.publishPage, { file: about });
  expect(links()).toEqual(['/es/nosotros', '/es/nosotros', '/about', '/about']);
  await tab.apply(calls.translate, { file: 'index.json', code: 'es' });
  expect(tab.valueOf('es.json', 'blocks', 0, 'text')).toBe('Meet [the team](/es/nosotros#team) in [Avon](/avon).');
});

test('a link loses an anchor that the translation does not have', async () => {
  const tab = await published();
  await tab.set(about, ['blocks', 0, 'id'], 'equipo');
  await tab.apply(calls.translate, { file: 'index.json', code: 'es' });
  expect(tab.valueOf('es.json', 'blocks', 0, 'text')).toContain('(/es/nosotros)');
});

test("a template's page gets a copy of the template, which uses the parts that are translated already", async () => {
  const tab = await started();
  await tab.set('_shared/es/offer.json', ['heading'], 'Visítenos');
  const { edits } = await tab.apply(calls.translate, { file: 'avon.json', code: 'es' });
  expect(Object.keys(edits)).toEqual(['es/avon.json', '_templates/es/town.json']);
  expect(tab.valueOf('es/avon.json', 'template')).toBe('es/town');
  expect(tab.valueOf('_templates/es/town.json', 'page', 'blocks', 1)).toEqual({ $use: 'es/offer' });
});

test.each([
  ['about.json', ['title'], about],
  ['_shared/offer.json', ['heading'], '_shared/es/offer.json'],
  ['_site.json', ['values', 'wait'], '_languages/es.json'],
])('new words in %s put its translation out of date, until it is marked', async (original, path, file) => {
  const tab = await published();
  await tab.set(original, path, 'Something else');
  expect(await inState(tab, 'stale')).toEqual([original]);
  await tab.apply(calls.markUpToDate, { file });
  expect(await inState(tab, 'stale')).toEqual([]);
});

test('the texts that still read as the original are counted, on the page and in its parts', async () => {
  const tab = await started();
  for (const key of ['title', 'description']) await tab.set(about, [key], 'Nosotros');
  await tab.set(about, ['blocks', 0, 'text'], 'Listo en {{site.values.wait}}.');
  await tab.set('_shared/es/offer.json', ['heading'], 'Visítenos');
  expect((await tab.ask(calls.unchangedWords, { file: about })).places).toEqual([
    { file: about, path: ['blocks', 0, 'heading'] },
    { file: '_shared/es/button.json', path: ['label'] },
  ]);
  expect((await tab.ask(calls.unchangedWords, { file: '_languages/es.json' })).places).toHaveLength(3);
});

test("a translated page joins and leaves its own language's menu", async () => {
  const tab = await published();
  await tab.apply(pageCalls.showPage, { file: about, id: 'menu 0', isIn: false });
  expect(tab.valueOf('_languages/es.json', 'menu')).toHaveLength(1);
  await tab.apply(pageCalls.showPage, { file: about, id: 'menu 0', isIn: true });
  expect(tab.valueOf('_languages/es.json', 'menu', 1, 'href')).toBe('/es/nosotros');
  await tab.apply(pageCalls.withdrawPage, { file: about, to: '/about', withBelow: false, isDeleting: true });
  expect(tab.valueOf('_languages/es.json', 'menu')).toHaveLength(1);
  expect(tab.valueOf('_site.json', 'menu')).toEqual(untranslatedSite['_site.json'].menu);
});

test('a translation follows its original when that moves, and stands alone when it goes or is copied', async () => {
  const tab = await published();
  await tab.apply(pageCalls.duplicatePage, { file: about, route: '/es/otra', name: 'Otra', today: '2031-05-06' });
  expect(tab.valueOf('es/otra.json', 'translates')).toBeUndefined();
  await tab.apply(pageCalls.movePage, { file: 'about.json', route: '/story', withBelow: false });
  expect(tab.valueOf(about, 'translates')).toBe('/story');
  await tab.apply(pageCalls.withdrawPage, { file: 'story.json', to: '/', withBelow: false, isDeleting: true });
  expect(tab.valueOf(about, 'translates')).toBeUndefined();
  expect(errorsIn(tab)).toEqual([]);
});

test("a language's form shows the words and values that stand until it has its own", async () => {
  const { parts, languages } = overviewOf((await started()).drafted());
  expect(languages.map(({ name }) => name)).toEqual(['English', 'Spanish']);
  const { schema, shownOn } = parts.find(({ file }) => file === '_languages/es.json') ?? {};
  expect(shownOn).toEqual([about]);
  expect(schema?.properties?.['words']?.properties?.['call']?.default).toBe('Llamar');
  expect(schema?.properties?.['values']?.properties?.['price']?.default).toBe('$49');
});

test("a hosted studio's editor can start a translation, and save it", async () => {
  const editor = await (await hostedStudioFor(makeSite(untranslatedSite))).editor();
  const { edits } = (await editor.call('translate', { file: 'avon.json', code: 'es' })).body;
  expect(Object.keys(edits)).toContain('_languages/es.json');
  expect((await editor.save(edits)).status).toBe(200);
});

test("a hosted studio's editor cannot reach a guarded setting through a language's values", async () => {
  const settings = { ...minimalSettings, url: '{{site.values.home}}', values: { home: 'https://corner.test' } };
  const editor = await (await hostedStudioFor(makeSite({ '_site.json': settings }))).editor();
  const { body } = await editor.save({ '_languages/es.json': { values: { home: 'https://other.test' } } });
  expect(body.message).toContain('Only whoever looks after the site');
});
