import { describe, expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';

async function clashesIn(files: Files) {
  return (await problemsIn(files)).filter(({ code }) => code === 'duplicate-route').map(({ file }) => file);
}

describe('an alias that was copied with its page is reported in the copy', () => {
  const aliased = (alias: string) => page(undefined, { aliases: [alias] });

  test('when the alias names the original', async () => {
    const both = aliased('/repairs-in-salem');
    expect(await clashesIn({ 'albany.json': both, 'salem.json': both, 'york.json': both })).toEqual([
      'albany.json',
      'york.json',
    ]);
  });

  test('when only the original is linked to', async () => {
    const home = page([{ type: 'hero', heading: 'Hi', text: '[Our prices](/prices#top)' }]);
    const files = { 'index.json': home, 'fees.json': aliased('/old'), 'prices.json': aliased('/old') };
    expect(await clashesIn(files)).toEqual(['fees.json']);
  });

  test('when the name of the copy adds to that of the original', async () => {
    expect(await clashesIn({ 'prices-2.json': aliased('/old'), 'prices.json': aliased('/old') })).toEqual([
      'prices-2.json',
    ]);
  });
});

describe('a redirect from an .html address', () => {
  const redirecting = (from: string): Files => ({
    '_site.json': { ...minimalSettings, redirects: { [from]: '/re' } },
    'index.json': page(),
    're.json': page(),
    'price-index.json': page(),
  });

  test.each(['/index.html', '/re.html', '/price-index.html', '/404.html'])(
    'is refused at %s, which is the file of a page',
    async (from) => expect(await clashesIn(redirecting(from))).toEqual(['_site.json']),
  );

  test.each(['/reindex.html', '/re/index.html'])('is accepted at %s, which is not', async (from) =>
    expect(await clashesIn(redirecting(from))).toEqual([]),
  );
});
