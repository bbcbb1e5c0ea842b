import { expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { brief, shopSource, sourceOf } from '../../../tests/support/problems.ts';
import { tabOn } from '../../../tests/support/studio-tab.ts';
import { compile } from '../../compiler/compile.ts';
import { errorsOf } from '../../edit/plan.ts';
import type { JsonPath } from '../../format/json.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { launchCalls } from './launch-calls.ts';

async function editing(source: SiteSource) {
  const tab = await tabOn(source);
  return {
    ...tab,
    checklist: () => tab.ask(launchCalls.checklist, {}),
    remove: (file: string, ...path: JsonPath) => tab.apply(launchCalls.removePart, { file, path }),
  };
}

const small = (files: Files) => editing(sourceOf(files));
const hero = { type: 'hero', heading: 'Hello' };

test('the shop is made ready to launch by removals and plain edits alone', { timeout: 120_000 }, async () => {
  const shop = await editing(shopSource());

  const testimonials = await shop.remove('_shared/business-testimonials.json');
  expect(testimonials.pages).toHaveLength(6);
  expect(testimonials.edits['_shared/business-testimonials.json']).toBeNull();

  await shop.remove('_site.json', 'values', 'sisterSites', 0);
  await shop.remove('_site.json', 'values', 'sisterSites', 0);
  const sisters = await shop.remove('_site.json', 'values', 'sisterSites', 0);
  expect(sisters).toMatchObject({ settings: ['footer'], pages: ['sitemap.json'], tookEmptied: true });
  expect([...shop.source().files.values()].filter(({ text }) => text.includes('Our other sites'))).toEqual([]);

  await shop.set('_site.json', ['phone'], '(386) 734-2200');
  await shop.set('_site.json', ['email'], 'hello@volusia.test');
  await shop.set('_site.json', ['mail'], { serviceId: 's', templateId: 't', publicKey: 'k' });
  for (let left = await shop.checklist(); left.problems[0]; left = await shop.checklist()) {
    const { code, file, path, subject = '' } = left.problems[0];
    if (code === 'sample-content') await shop.remove(file, ...path.slice(0, -1));
    else if (code === 'placeholder-detail') await shop.set(file, path, 'https://volusia.test');
    else if (code === 'unconfirmed-setting') await shop.set(file, ['confirm', subject], undefined);
    else expect.unreachable(brief(left.problems[0]));
  }
  expect(errorsOf(await compile(shop.source(), { launch: {} }))).toEqual([]);
});

test('a section goes with its last item, and links to it are mended', async () => {
  const cards = { type: 'card-grid', id: 'offers', items: [{ title: 'One' }] };
  const actions = [{ label: 'Offers', href: '#offers' }];
  const site = await small({
    'index.json': page([{ ...hero, text: 'See [our offers](#offers).', actions }, cards]),
    'about.json': page([{ ...hero, text: '[Offers](/#offers)', actions: [{ label: 'Offers', href: '/#offers' }] }]),
  });
  expect(await site.remove('index.json', 'blocks', 1, 'items', 0)).toMatchObject({ tookEmptied: true, mendedLinks: 4 });
  expect(site.valueOf('index.json', 'blocks')).toEqual([{ ...hero, text: 'See our offers.' }]);
  expect(site.valueOf('about.json', 'blocks', 0)).toMatchObject({ text: '[Offers](/)', actions: [{ href: '/' }] });
});

test('a site value takes its buttons and links along, but is kept while a sentence needs it', async () => {
  const actions = [{ label: 'Apply', href: '{{site.values.credit}}' }];
  const site = await small({
    '_site.json': {
      ...minimalSettings,
      values: { credit: 'https://example.com', creditFee: '$5' },
      confirm: { 'values.credit': 'Check it.' },
    },
    'index.json': page([{ ...hero, text: '[Apply]({{site.values.credit}}) for {{site.values.creditFee}}.', actions }]),
  });
  await site.remove('_site.json', 'values', 'credit');
  expect(site.valueOf('index.json', 'blocks')).toEqual([{ ...hero, text: 'Apply for {{site.values.creditFee}}.' }]);
  expect(site.valueOf('_site.json', 'confirm')).toEqual({});
  await expect(site.remove('_site.json', 'values', 'creditFee')).rejects.toThrow('inside a sentence in “Home”');
});

test('unfinished work elsewhere does not stand in the way of a removal', async () => {
  const site = await small({
    '_site.json': { ...minimalSettings, announcement: { text: '' } },
    'index.json': page([
      { ...hero, id: 'first' },
      { ...hero, heading: '' },
    ]),
  });
  await site.remove('_site.json', 'announcement');
  await site.remove('index.json', 'blocks', 0);
  expect(site.valueOf('index.json', 'blocks')).toEqual([{ ...hero, heading: '' }]);
});

test('the checklist vouches only for the saved site', async () => {
  const site = await small({ '_site.json': { ...minimalSettings, confirm: { name: 'Is it yours?' } } });
  expect(await site.checklist()).toMatchObject({ problems: [{ subject: 'name' }], savedVersion: '1' });
  await site.set('_site.json', ['confirm'], undefined);
  expect(await site.checklist()).toEqual({ problems: [], isComplete: true, savedVersion: undefined });
});
