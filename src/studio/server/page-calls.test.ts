import { expect, test } from 'vitest';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { shopSource, sourceOf } from '../../../tests/support/problems.ts';
import { tabOn } from '../../../tests/support/studio-tab.ts';
import { pageCalls as calls } from './page-calls.ts';

const today = '2031-05-06';
const words = { description: 'What it is about.', category: '', today, isDraft: false };
type Tab = Awaited<ReturnType<typeof tabOn>>;

const errorsIn = (tab: Tab) => tab.drafted().problems.filter(({ severity }) => severity === 'error');

async function shownOn(tab: Tab, file: string) {
  const { showings = [] } = await tab.ask(calls.aboutPage, { file });
  return showings.filter(({ isIn }) => isIn).map(({ name }) => name);
}

test('a new article is listed under its category, and follows a change of it', async () => {
  const shop = await tabOn(shopSource());
  const file = 'blog/new.json';
  await shop.apply(calls.addPage, {
    ...words,
    kind: 'article',
    route: '/blog/new',
    title: '{{A}} *b*',
    category: 'Security',
  });
  expect(shop.drafted().site?.index.find('/blog/new')?.content.title).toBe('{{A}} *b*');
  expect(await shownOn(shop, file)).toEqual(
    expect.arrayContaining(['Blog › Latest articles › Security', expect.stringMatching(/^Security ›/)]),
  );
  await shop.apply(calls.setCategory, { file, category: 'Hardware' });
  expect((await shownOn(shop, file)).join()).toContain('Hardware');
  expect((await shownOn(shop, file)).join()).not.toContain('Security');
  expect(errorsIn(shop)).toEqual([]);
});

test('a new service is listed with the others', async () => {
  const shop = await tabOn(shopSource());
  const { folders } = await shop.ask(calls.newPageOptions, { kind: 'service', category: '' });
  await shop.apply(calls.addPage, { ...words, kind: 'service', route: `${folders.service}/new`, title: 'Phones' });
  expect(await shownOn(shop, 'services/new.json')).toContainEqual(expect.stringMatching(/^Services/));
  expect(shop.valueOf('services/new.json', 'blocks', 0, 'actions')).toEqual([{ $use: 'call-button' }]);
});

test('a page can be put into, and taken out of, each list and menu', { timeout: 120_000 }, async () => {
  const shop = await tabOn(shopSource());
  const file = 'blog/data-backup.json';
  const ask = async () => (await shop.ask(calls.aboutPage, { file })).showings ?? [];
  const showings = await ask();
  expect(showings.length).toBeGreaterThan(20);
  for (const { id, name } of showings.filter(({ isIn, isMenu }, index) => isIn || isMenu || index % 8 === 0)) {
    for (const isIn of [true, false]) {
      if ((await ask()).find((showing) => showing.id === id)?.isIn !== isIn)
        await shop.apply(calls.showPage, { file, id, isIn });
      expect((await ask()).find((showing) => showing.id === id)?.isIn, name).toBe(isIn);
    }
  }
  expect(errorsIn(shop)).toEqual([]);
});

test('the copy of an article has its own name in lists, and the date of today', async () => {
  const shop = await tabOn(shopSource());
  await shop.apply(calls.duplicatePage, { file: 'blog/data-backup.json', route: '/blog/copy', name: 'Copy', today });
  expect(shop.valueOf('blog/data-backup.json', 'card', 'title')).toBeDefined();
  expect(shop.valueOf('blog/copy.json', 'card', 'title')).toBeUndefined();
  expect(shop.valueOf('blog/copy.json')).toMatchObject({ title: 'Copy', draft: true, article: { published: today } });
});

function towns() {
  const menu = [
    { label: 'Town', href: '/town' },
    { label: 'Home', href: '/' },
  ];
  return tabOn(
    sourceOf({
      '_site.json': { ...minimalSettings, menu, redirects: { '/old': '/' } },
      'index.json': page([{ type: 'hero', heading: 'Home', text: 'See [repairs](/town/repair).' }]),
      'town.json': page(undefined, { title: 'Town' }),
      'town/repair.json': page(undefined, { title: 'Repair' }),
    }),
  );
}

test.each([true, false])(
  'a deleted page leaves the menu, and takes the pages under it along: %s',
  async (withBelow) => {
    const site = await towns();
    await site.apply(calls.withdrawPage, { file: 'town.json', to: '/', withBelow, isDeleting: true });
    expect(site.valueOf('_site.json', 'menu')).toEqual([{ label: 'Home', href: '/' }]);
    expect(site.source().files.has('town/repair.json')).toBe(!withBelow);
    expect(site.textOf('index.json')).toContain(withBelow ? '[repairs](/)' : '[repairs](/town/repair)');
    expect(errorsIn(site)).toEqual([]);
  },
);

test('a moved page takes the pages under it along, with their links', async () => {
  const site = await towns();
  await site.apply(calls.movePage, { file: 'town.json', route: '/city', withBelow: true });
  expect(site.textOf('index.json')).toContain('(/city/repair)');
  expect(site.valueOf('_site.json', 'redirects')).toMatchObject({ '/town': '/city', '/town/repair': '/city/repair' });
});

test('a redirect stays while its address holds a draft', async () => {
  const site = await towns();
  await site.apply(calls.addPage, { ...words, kind: 'blank', route: '/old', title: 'Old', isDraft: true });
  expect(site.drafted().site?.routes.redirects.has('/old')).toBe(true);
  await site.apply(calls.publishPage, { file: 'old.json' });
  expect(site.drafted().site?.routes.redirects.has('/old')).toBe(false);
  expect(errorsIn(site)).toEqual([]);
});

test('links to a page that is off the site lead to it again once it is back', async () => {
  const site = await towns();
  const before = site.textOf('index.json');
  await site.apply(calls.withdrawPage, { file: 'town/repair.json', to: '/town', withBelow: false, isDeleting: false });
  expect(errorsIn(site)).toEqual([]);
  await site.apply(calls.publishPage, { file: 'town/repair.json' });
  expect([site.textOf('index.json'), site.valueOf('_site.json', 'redirects')]).toEqual([before, { '/old': '/' }]);
});

test('a page that is made into a template shows what it showed', async () => {
  const shop = await tabOn(shopSource());
  const shown = () => {
    const { site } = shop.drafted();
    return site?.open(site.index.find('/laptop-repair')).traced.value;
  };
  const before = shown();
  await shop.apply(calls.makeTemplate, { file: 'laptop-repair.json', name: 'Device', words: 'laptop' });
  expect(shop.valueOf('laptop-repair.json')).toMatchObject({ template: 'device', values: { name: 'laptop' } });
  expect(shop.textOf('_templates/device.json')).toContain('{{name}}');
  expect(shown()).toEqual(before);
});

test('a deleted page leaves the drop-downs, which go only when nothing is left in them', async () => {
  const [gone, home] = [
    { label: 'Gone', href: '/gone' },
    { label: 'Home', href: '/' },
  ];
  const menu = [
    { label: 'Both', links: [gone, home] },
    { label: 'Alone', links: [gone] },
    { ...gone, links: [home] },
    { ...home, links: [gone] },
    { ...gone, links: [gone] },
  ];
  const footer = { groups: [{ title: 'Pages', links: '{{site.menu}}' }] };
  const files = { 'index.json': page(), 'gone.json': page(undefined, { title: 'Gone' }) };
  const site = await tabOn(sourceOf({ '_site.json': { ...minimalSettings, menu, footer }, ...files }));
  expect(await shownOn(site, 'gone.json')).toContain('Main menu › Both');
  await site.apply(calls.withdrawPage, { file: 'gone.json', to: '/', withBelow: false, isDeleting: true });
  expect(site.valueOf('_site.json', 'menu')).toEqual([
    { label: 'Both', links: [home] },
    { label: 'Gone', links: [home] },
    home,
  ]);
});
