import { afterEach, expect, test, vi } from 'vitest';
import { compileFiles, publishFiles } from '../../../tests/support/compile.ts';
import { makeSite, minimalSettings, page } from '../../../tests/support/folders.ts';
import { isEditable } from '../../edit/plan.ts';
import { planPublishing } from '../../edit/pages/withdraw.ts';
import { readSite } from '../../store/site-source.ts';
import { compile } from '../compile.ts';

const at = (time: string) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
afterEach(() => void vi.useRealTimers());

const sale = (keys: object = {}, text = 'Soon.') =>
  page([{ type: 'hero', heading: 'Sale', text }], {
    title: 'Sale',
    description: 'A sale.',
    publishOn: '2031-03-10',
    ...keys,
  });
const zoned = (timeZone: string) => ({ ...minimalSettings, hours: { timeZone, weekly: { monday: ['09:00-17:00'] } } });
const problemsIn = async (files: object, code: string) =>
  (await compileFiles({ 'index.json': page(), ...files })).problems.filter((problem) => problem.code === code);

test.each([
  [minimalSettings, '2031-03-09T23:59Z', '2031-03-10T00:00Z'],
  [zoned('America/Los_Angeles'), '2031-03-10T06:59Z', '2031-03-10T07:00Z'],
  [zoned('Pacific/Auckland'), '2031-03-09T10:59Z', '2031-03-09T11:00Z'],
])("a page comes out at the site's midnight (%#)", async (settings, before, after) => {
  const files = { '_site.json': settings, 'index.json': page(), 'sale.json': sale() };
  for (const [time, isOut] of [
    [before, false],
    [after, true],
  ] as const) {
    at(time);
    const { paths, read } = await publishFiles(files);
    expect([paths.includes('sale.html'), (await read('sitemap.xml')).includes('/sale')]).toEqual([isOut, isOut]);
  }
});

test('a site that stays open sees the day change, and a draft stays one', async () => {
  const source = readSite(makeSite({ 'sale.json': sale(), 'draft.json': sale({ draft: true }) }));
  at('2031-03-09');
  const previous = await compile(source);
  at('2031-03-10');
  expect((await compile(source, { previous })).site?.index.all.map(({ route }) => route)).toEqual(['/sale']);
});

test('a redirect holds the address until the day, and then gives way', async () => {
  const files = {
    '_site.json': { ...minimalSettings, redirects: { '/sale': '/' } },
    'index.json': page(),
    'sale.json': sale(),
  };
  at('2031-03-09');
  expect(await (await publishFiles(files)).read('_redirects')).toContain('/sale / 301');
  at('2031-03-10');
  expect(await (await publishFiles(files)).read('_redirects')).not.toContain('/sale');
});

test('a link may not come out before its page', async () => {
  at('2031-01-01');
  const linking = (publishOn?: string) => ({ 'sale.json': sale(), 'news.json': sale({ publishOn }, '[Sale](/sale)') });
  expect(await problemsIn(linking(), 'broken-link')).toMatchObject([
    { severity: 'error', message: '/sale is not published until 2031-03-10.' },
  ]);
  expect(await problemsIn(linking('2031-03-09'), 'broken-link')).toMatchObject([{ severity: 'warning' }]);
  expect(await problemsIn(linking('2031-03-10'), 'broken-link')).toEqual([]);
});

test.each(['tomorrow', '2031-02-30', '9/3/2031', 2031])('%s is refused as a day', async (publishOn) => {
  expect(await problemsIn({ 'sale.json': sale({ publishOn }) }, 'invalid-value')).toMatchObject([
    { severity: 'error' },
  ]);
});

test('an article dated in the future draws a warning that names publishOn, until it is scheduled', async () => {
  const dated = (published: string, publishOn?: string) => ({
    'sale.json': sale({ article: { published }, publishOn }),
  });
  at('2031-01-01');
  expect(await problemsIn(dated('2099-01-01'), 'future-article')).toMatchObject([
    { severity: 'warning', path: ['article', 'published'], hint: expect.stringContaining('"publishOn": "2099-01-01"') },
  ]);
  expect(await problemsIn(dated('2099-01-01', '2099-01-01'), 'future-article')).toEqual([]);
  expect(await problemsIn(dated('2031-01-01'), 'future-article')).toEqual([]);
});

test('putting a scheduled page on the site brings it out now', async () => {
  at('2031-01-01');
  const compilation = await compileFiles({ 'sale.json': sale() });
  const file = compilation.site?.routes.files.get('/sale');
  const plan = isEditable(compilation) && file ? await planPublishing(compilation, file) : undefined;
  expect(plan?.after?.site?.routes.files.get('/sale')?.isDraft).toBe(false);
});
