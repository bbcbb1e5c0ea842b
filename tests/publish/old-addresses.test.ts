import { describe, expect, test } from 'vitest';
import { planMove } from '../../src/edit/move.ts';
import { passedLimits } from '../../src/publish/hosts/limits.ts';
import { compileFiles, publishFiles } from '../support/compile.ts';
import { minimalSettings, page, type Files } from '../support/folders.ts';
import { linksIn, find, parse } from '../support/html.ts';
import { errorLines } from '../support/problems.ts';

// serving.test.ts asks preview and a real nginx for the same kinds of address.

const siteWith = (redirects: object, links: string[] = [], files: Files = {}) => ({
  '_site.json': { ...minimalSettings, redirects },
  'index.json': page([{ type: 'hero', heading: 'Hi', actions: links.map((href) => ({ label: 'Go', href })) }]),
  'about.json': page([{ type: 'hero', heading: 'Our team', id: 'team' }], { title: 'About' }),
  'blog.json': page(undefined, { title: 'Blog' }),
  'blog/post.json': page(undefined, { title: 'Post' }),
  ...files,
});

async function hostsFor(redirects: object, files?: Files) {
  const { read, paths } = await publishFiles(siteWith(redirects, [], files));
  const manifest = JSON.parse(await read('_mainstreet/build.json'));
  return {
    listed: manifest.redirects,
    rules: (await read('_redirects'))
      .trim()
      .split('\n')
      .filter((line) => !/^#| (404!|302)$/.test(line)),
    vercel: JSON.parse(await read('vercel.json')).redirects.map((rule) => ({ ...rule, statusCode: undefined })),
    warnings: passedLimits(manifest, new Map(paths.map((path) => [path, 1]))),
  };
}

async function publishedLinks(files: Files) {
  return linksIn(find(parse(await (await publishFiles(files)).read('index.html')), 'main')[0]);
}

describe('an old address', () => {
  test.each([
    ['/2019/05/old-post/', '/2019/05/old-post'],
    ['/über-uns', '/%C3%BCber-uns'],
    ['/%c3%bcber-uns/', '/%C3%BCber-uns'],
    [' /100% juice ', '/100%25%20juice'],
    ['/Menu%20%232.pdf', '/Menu%20%232.pdf'],
    ['/category/news/page/2/', '/category/news/page/2'],
    ['/index.php?view=a b&id=7', '/index.php?id=7&view=a+b'],
    ['http://www.corner.test/old/', '/old'],
    ['https://corner.test?p=1', '/?p=1'],
  ])('"%s" is %s', async (written, spelling) => {
    expect((await hostsFor({ [written]: '/about' })).listed).toEqual({ [spelling]: '/about' });
  });

  test('that adds only a slash to its page, or repeats another, needs no rule', async () => {
    const { listed } = await hostsFor({ '/about/': '/about', '/old': '/blog', '/old/': '/blog' });
    expect(listed).toEqual({ '/old': '/blog' });
  });

  test.each([
    [{ old: '/' }, 'Start it with a slash'],
    [{ 'https://corner.testing/old': '/' }, 'not under the site'],
    [{ '/old#team': '/' }, 'do not send what follows a #'],
    [{ '/*/old': '/' }, 'only at the end'],
    [{ '/index.php?*': '/' }, 'only at the end'],
    [{ '/%FCber-uns': '/' }, 'not UTF-8'],
    [{ '/a/../b': '/' }, 'as a browser shows it'],
    [{ '/a%0Ab': '/' }, 'as a browser shows it'],
    [{ '/_mainstreet/app/*': '/' }, "engine's own folder"],
    [{ '/about/': '/blog' }, '/about is claimed by both'],
    [{ '/blog/page/2': '/blog' }, 'reserved-route'],
    [{ '/old': '/about', '/old/': '/blog' }, '/old is claimed by both'],
    [{ '/?p=1': '/?p=1&q=2' }, 'redirect-loop'],
    [{ '/old': 'https://corner.test/old/' }, 'redirect-loop'],
    [{ '/old': '/about#tean' }, 'Did you mean #team?'],
    [{ '/old': 'javascript:alert(1)' }, 'invalid-link'],
    [{ '/old': 'booking.com/corner' }, 'Did you mean https://booking.com/corner?'],
    [{ '/news/*': '/blog/*' }, 'No page at /blog/*'],
  ])('%j is one error: %s', async (redirects, words) => {
    expect(await errorLines(siteWith(redirects))).toEqual([expect.stringContaining(words)]);
  });

  test('follows its page when that moves, with its anchor', async () => {
    const editable = await compileFiles(siteWith({ '/about/': '/about', '/?p=1': '/about#team', '/us/': '/blog' }));
    const { edits } = await planMove(editable, '/about', '/us');
    expect(JSON.parse(edits.get('_site.json')).redirects).toEqual({
      '/about/': '/us',
      '/?p=1': '/us#team',
      '/about': '/us',
    });
  });

  test('ends its chain where a browser would', async () => {
    const { listed } = await hostsFor({
      '/a': '/b/#team',
      '/b': '/?p=1',
      '/?p=1': '/about',
      '/c': '/d',
      '/d': 'https://b.test/ü',
    });
    expect(listed).toMatchObject({ '/a': '/about#team', '/b': '/about', '/c': 'https://b.test/%C3%BC' });
  });
});

describe('a link', () => {
  test('to an old address is published as its target', async () => {
    const redirects = { '/über-uns': '/about#team', '/?p=1': '/blog', '/book': 'https://b.test/', '/us': '/about' };
    const links = ['/%C3%BCber-uns/', '/?p=1', '/book', '/us?a=1#team'];
    expect(await publishedLinks(siteWith(redirects, links))).toEqual([
      '/about#team',
      '/blog',
      'https://b.test/',
      '/about?a=1#team',
    ]);
  });

  test('is not excused by a wildcard', async () => {
    expect(await errorLines(siteWith({ '/*': '/' }, ['/abuot']))).toEqual([
      expect.stringContaining('Did you mean /about?'),
    ]);
  });

  test.each([
    ['Menu #2.pdf', '/Menu%20%232.pdf', '/Menu%20%232.pdf'],
    ['Menu #2.pdf', '/Menu%20%232.pdf#page=3', '/Menu%20%232.pdf#page=3'],
    ['Menu #2.pdf', '/Menu #2.pdf', '/Menu%20%232.pdf'],
    ['Q&A, 100%.pdf', '/Q%26A%2C%20100%25.pdf', '/Q%26A%2C%20100%25.pdf'],
    ['Q&A, 100%.pdf', '/Q&A,%20100%.pdf', '/Q%26A%2C%20100%25.pdf'],
    ['Q%26A.pdf', '/Q%26A.pdf', '/Q%2526A.pdf'],
    ['Menu\u0308.pdf', '/Men%C3%BC.pdf', '/Menu%CC%88.pdf'],
    ['old/index.html', '/old', '/old/'],
    ['old/index.html', '/old/#top', '/old/#top'],
    ['old/index.html', '/old/index.html', '/old/index.html'],
  ])('reaches _public/%s as %s', async (name, written, href) => {
    expect(await publishedLinks(siteWith({}, [written], { [`_public/${name}`]: 'Soup' }))).toEqual([href]);
  });

  test('in a text reaches such a file too', async () => {
    const text = '[One](/Menu%20%232.pdf) and [two](</Menu #2.pdf>)';
    const files = { 'index.json': page([{ type: 'hero', heading: 'Hi', text }]), '_public/Menu #2.pdf': 'Soup' };
    expect(await publishedLinks(files)).toEqual(['/Menu%20%232.pdf', '/Menu%20%232.pdf']);
  });
});

describe('the files of other hosts', () => {
  test('hold each kind of address, the narrowest first, and a warning names the host that cannot match a query', async () => {
    const { rules, vercel, warnings } = await hostsFor({
      '/category/*': '/blog',
      '/über-uns/': '/about#team',
      '/book(1).php': 'https://b.test:8443/a:b?c=d',
      '/?p=1.5': '/blog/post',
    });
    expect(rules).toEqual([
      '/ p=1.5 /blog/post 301!',
      '/%C3%BCber-uns /about#team 301',
      '/book(1).php https://b.test:8443/a:b?c=d 301',
      '/category /blog 301',
      '/%C3%BCber-uns/ /about#team 301',
      '/category/ /blog 301',
      '/category/* /blog 301',
    ]);
    expect(vercel).toEqual([
      { source: '/', has: [{ type: 'query', key: 'p', value: '1\\.5' }], destination: '/blog/post' },
      { source: '/%C3%BCber-uns', destination: '/about#team' },
      { source: '/book\\(1\\).php', destination: 'https://b.test:8443/a%3Ab?c=d' },
      { source: '/category', destination: '/blog' },
      { source: '/category/(.*)', destination: '/blog' },
    ]);
    expect(warnings).toEqual(['Cloudflare Pages cannot match a query, so it will not redirect /?p=1.5.']);
  });

  test('let no wildcard hide a page, or the files of the engine', async () => {
    const { rules, vercel, warnings } = await hostsFor({ '/blog/*': '/blog' });
    expect(rules).toEqual(['/blog /blog 200', '/blog/post /blog/post 200', '/blog/* /blog 301']);
    expect([vercel, warnings]).toEqual([[{ source: '/blog/((?!(?:|post)$).*)', destination: '/blog' }], []]);

    const all = await hostsFor({ '/*': '/' });
    expect(all.rules).toEqual(expect.arrayContaining(['/ / 200', '/robots.txt /robots.txt 200']));
    expect(all.rules.slice(-2)).toEqual(['/_mainstreet/* /_mainstreet/:splat 200', '/* / 301']);
    const isRedirected = (path: string) => new RegExp(`^${all.vercel[0].source}$`).test(path);
    const paths = ['/', '/about', '/blog/post', '/robots.txt', '/_mainstreet/app/a.js', '/abouts', '/blog/gone'];
    expect(paths.filter(isRedirected)).toEqual(['/abouts', '/blog/gone']);
  });

  test.each([
    { '/old.html': '/blog', '/old': '/about' },
    { '/old': '/about', '/old.html': '/blog' },
  ])('of %j, Vercel gets the one without ".html", with a warning', async (redirects) => {
    const { rules, vercel, warnings } = await hostsFor(redirects);
    expect(rules).toEqual(expect.arrayContaining(['/old.html /blog 301', '/old /about 301']));
    expect(vercel).toEqual([{ source: '/old', destination: '/about' }]);
    expect(warnings).toEqual([expect.stringMatching(/^Vercel cannot .* will not redirect \/old\.html\.$/)]);
  });

  test.each([
    [{ '/old.html': '/about', '/old': '/about', '/about/index.html': '/about', '/?p=1': '/' }, []],
    [{ '/about/index.html': '/blog' }, ['Vercel']],
    [{ '/about?tab=2': '/about#team' }, ['Netlify', 'Cloudflare', 'Vercel']],
    [{ '/?about': '/about' }, ['Netlify', 'Cloudflare']],
    [{ '/book': 'http://b.test/' }, ['Cloudflare']],
    [{ '/book': 'https://b.test/?at=10%3A30' }, ['Vercel']],
    [{ '/call': 'tel:2025550143' }, ['Netlify', 'Cloudflare']],
    [{ [`/${'a'.repeat(5000)}`]: '/' }, ['Cloudflare', 'Vercel', 'nginx']],
  ])('warn of case %# for the hosts that cannot', async (redirects, hosts) => {
    expect((await hostsFor(redirects)).warnings.map((sentence) => sentence.split(' ')[0])).toEqual(hosts);
  });

  test("warn that Vercel takes the slash off a folder's index", async () => {
    const { warnings } = await hostsFor({}, { '_public/old/index.html': 'Old' });
    expect(warnings).toEqual([expect.stringContaining('Vercel serves /old/ with no slash')]);
  });
});
