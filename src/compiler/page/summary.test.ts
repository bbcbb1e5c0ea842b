import { expect, test } from 'vitest';
import { page } from '../../../tests/support/folders.ts';
import { shopSource, sourceOf } from '../../../tests/support/problems.ts';
import { withEdits } from '../../store/site-source.ts';
import { compile } from '../compile.ts';

test("a page's summary is plain data, which another thread could be sent", async () => {
  const summaries = [...((await compile(shopSource())).site?.routes.files.values() ?? [])];
  expect(summaries.length).toBeGreaterThan(50);
  expect(structuredClone(summaries)).toEqual(summaries);
});

test('it holds none of the words of its blocks, and names the files that it was made from', async () => {
  const { site } = await compile(
    sourceOf({
      '_shared/ask.json': { type: 'call-to-action', heading: 'Ring {{site.name}}' },
      '_shared/unused.json': { type: 'hero', heading: 'Unused' },
      '_templates/town.json': {
        params: { lead: {} },
        page: page([{ type: 'hero', heading: '{{lead}}' }, { $use: 'ask' }]),
      },
      'index.json': { template: 'town', values: { lead: 'Punctures mended' } },
    }),
  );
  expect(JSON.stringify(site?.pages)).not.toMatch(/Punctures|Ring/);
  expect(site?.pages[0].reads.toSorted()).toEqual([
    '_shared/ask.json',
    '_site.json',
    '_templates/town.json',
    'index.json',
  ]);
});

test('a page is compiled again only when it, or what all pages rest on, has changed', async () => {
  const source = sourceOf({ 'a.json': page(), 'b.json': page() });
  const previous = await compile(source);
  const keptAfter = async (path: string, content: object) => {
    const { site } = await compile(withEdits(source, new Map([[path, JSON.stringify(content)]])), { previous });
    return site?.pages.filter((summary) => previous.site?.pages.includes(summary)).map(({ file }) => file);
  };
  expect(await keptAfter('a.json', page([]))).toEqual(['b.json']);
  expect(await keptAfter('_shared/new.json', {})).toEqual([]);
});
