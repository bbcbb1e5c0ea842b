import { expect, test } from 'vitest';
import { compileFiles, errorsIn, publishFiles } from '../../../tests/support/compile.ts';
import { page, type Files } from '../../../tests/support/folders.ts';
import { attribute, find, parse, textOf } from '../../../tests/support/html.ts';

const routeOf = (number: number) => `/posts/p${1000 + number}`;
const routes = (length: number) => Array.from({ length }, (_, number) => routeOf(number));
const posts = (length: number, tagsOf = (number: number) => [number % 2 ? 'odd' : 'even']) =>
  Object.fromEntries(
    routes(length).map((route, number) => [`${route}.json`, page([], { tags: ['post', ...tagsOf(number)] })]),
  );
const filters = [{ label: 'All' }, { label: 'Even', tag: 'even' }, { label: 'Odd', tag: 'odd' }];
const list = (query: object, keys = {}) => ({
  type: 'page-list',
  pages: { tags: ['post'], filters, ...query },
  ...keys,
});
const blog = (query: object) => ({ 'blog.json': page([list(query)], { title: 'Blog' }) });

/** A site as a visitor without script finds it. */
async function visit(files: Files) {
  const { read, paths } = await publishFiles(files);
  const open = async (href: string) => {
    const root = parse(await read(`${href.replace(/#.*/, '').slice(1) || 'index'}.html`));
    const hrefs = (selector: string) => root.querySelectorAll(selector).map((link) => attribute(link, 'href'));
    return { root, hrefs, cards: hrefs('main a').filter((link) => link.startsWith('/posts/')) };
  };
  /** The cards of each page, by way of Next. */
  const pagesFrom = async (href: string): Promise<string[][]> => {
    const { cards, hrefs } = await open(href);
    const [next] = hrefs('a[rel="next"]');
    return [cards, ...(next ? await pagesFrom(next) : [])];
  };
  const sizesFrom = async (href: string) => (await pagesFrom(href)).map(({ length }) => length);
  return { read, paths, open, pagesFrom, sizesFrom };
}

test('a chip on a list of 250 goes on past 200', async () => {
  const { open, pagesFrom } = await visit({ ...blog({}), ...posts(250, () => ['even']) });
  expect((await open('/blog')).hrefs('[role="group"] a')).toEqual(['/blog', '/blog/-/even', '/blog/-/odd']);
  expect(await pagesFrom('/blog/-/even')).toEqual([routes(200), routes(250).slice(200)]);
  expect(textOf((await open('/blog/-/odd')).root)).toContain('Nothing here yet.');
});

test.each([
  ['limit is the size of a page', { limit: 3 }, [3, 3, 3, 1], [3, 2]],
  ['so is pageSize', { pageSize: 4 }, [4, 4, 2], [4, 1]],
  ['limit caps a list that has both', { limit: 3, pageSize: 2 }, [2, 1], [2, 1]],
  [
    'groups keep their limits until a chip is chosen',
    {
      groups: [
        { title: 'A', limit: 1 },
        { title: 'B', limit: 2 },
      ],
    },
    [3],
    [5],
  ],
  [
    'a chip keeps exclusions, and takes only the pins with its tag',
    { exclude: [routeOf(0)], pin: [routeOf(1)] },
    [9],
    [4],
  ],
])('beside chips, %s', async (_, query, all, even) => {
  const { sizesFrom } = await visit({ ...blog(query), ...posts(10) });
  expect([await sizesFrom('/blog'), await sizesFrom('/blog/-/even')]).toEqual([all, even]);
});

test('a limit caps the chips of a template, whose every page would get their files', async () => {
  const { paths, sizesFrom } = await visit({
    '_templates/town.json': { description: 'A town.', params: {}, page: page([list({ limit: 2 })]) },
    'town.json': { template: 'town' },
    ...posts(10),
  });
  expect(paths.filter((path) => path.startsWith('town/'))).toEqual(['town/-/even.html', 'town/-/odd.html']);
  expect(await sizesFrom('/town/-/even')).toEqual([2]);
});

test("a chip's page names its chip, and is kept from search engines", async () => {
  const { open, read } = await visit({ ...blog({ limit: 3 }), ...posts(10) });
  const { root, hrefs } = await open('/blog/-/odd/page/2');
  expect(textOf(find(root, 'title')[0])).toBe('Blog – Odd – Page 2');
  expect(root.querySelector('meta[name="robots"]')?.getAttributeValue('content')).toBe('noindex, follow');
  expect(hrefs('[role="group"] [aria-current]')).toEqual(['/blog/-/odd']);
  expect(await read('sitemap.xml')).not.toContain('/-/');
});

test('links lead to their own list, and a chip leaves the other lists on their first page', async () => {
  const others = list({ filters: undefined, tags: ['even'], pageSize: 2 });
  const { open } = await visit({
    'index.json': page([{ type: 'hero', heading: 'Home' }, list({ limit: 3 }, { id: 'news' }), others]),
    ...posts(10),
  });
  const { root, hrefs, cards } = await open('/-/odd/page/2');
  expect(cards).toEqual([7, 9, 0, 2].map(routeOf));
  expect(hrefs('a[rel]')).toEqual(['/-/odd#news', '/page/2#ms-list-2']);
  expect(root.querySelectorAll('#ms-list-2')).toHaveLength(1);
});

test("a typed link to a chip's page is checked", async () => {
  const text = ['/blog/-/odd', '/blog/-/odd/page/2', '/blog/-/odd/page/3', '/blog/-/post', '/blog/page/1']
    .map((href) => `[Link](${href})`)
    .join(' ');
  const errors = await errorsIn({
    ...blog({ limit: 3 }),
    ...posts(10),
    'index.json': page([{ type: 'hero', heading: 'Home', text }]),
  });
  expect(errors.map(({ message }) => message).toSorted()).toEqual(
    ['/blog/-/odd/page/3', '/blog/-/post', '/blog/page/1'].map((href) => `No page at ${href}.`),
  );
});

test('a page on a later page of a chip counts as linked', async () => {
  const { problems } = await compileFiles({ 'index.json': page([list({ limit: 1 })]), ...posts(6) });
  expect(problems.filter(({ code }) => code === 'unlinked-page')).toEqual([]);
});

test.each([{ pageSize: 12 }, {}])(
  'with %o, a list page with 50 chips is the same size for 200 posts and 2,000',
  async (query) => {
    const chips = Array.from({ length: 50 }, (_, number) => ({ label: `Topic ${number}`, tag: `t${number}` }));
    const sizeWith = async (count: number) => {
      const { read } = await visit({
        ...blog({ ...query, filters: chips }),
        ...posts(count, (number) => [`t${number % 50}`]),
      });
      return (await read('blog.html')).length;
    };
    // Only the pager differs, by a few links.
    expect(Math.abs((await sizeWith(2000)) - (await sizeWith(200)))).toBeLessThan(500);
  },
  60_000,
);
