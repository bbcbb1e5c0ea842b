import { expect, test } from 'vitest';
import { readOutput } from '../../src/publish/output.ts';
import { publish } from '../../src/publish/publish.ts';
import { compileFiles } from '../support/compile.ts';
import { page, type Files } from '../support/folders.ts';
import { colorAt, flatPicture } from '../support/pictures.ts';

/** Blue, with a red head near the top and green shoes at the bottom. Stored on its side, as a phone does. */
async function portrait() {
  const patch = (background: string, left: number) =>
    ({ input: { create: { width: 160, height: 160, channels: 3, background } }, left, top: 220 }) as const;
  return flatPicture(800, 600, '#0000ff')
    .composite([patch('#ff0000', 80), patch('#00ff00', 640)])
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

async function published(files: Files) {
  const { site, problems } = await compileFiles({ '_public/owner.jpg': await portrait(), ...files });
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const output = publish(site ?? expect.fail('The site has no settings.'), { environment: {} }).files;
  const bytes = async (path = '') => Buffer.from((await readOutput(output, path)) ?? '');
  return async (file: string) => {
    const html = (await bytes(file)).toString();
    return {
      positions: Array.from(html.matchAll(/<img [^>]*object-position:([^"]+)"/g), ([, position]) => position),
      share: await bytes(/property="og:image" content="https:\/\/corner\.test\/([^"]+)"/.exec(html)?.[1]),
    };
  };
}

const image = { src: '/owner.jpg', alt: 'The owner' };

test('an upright photograph keeps its head, unless its focus says otherwise', async () => {
  const low = { ...image, focus: [50, 90] };
  const shown = await published({
    'index.json': page([
      { type: 'hero', heading: 'Welcome', image },
      { type: 'split', heading: 'Shoes', image: low },
      { type: 'card-grid', items: [{ title: 'Shoes', image: low }] },
      { type: 'page-list', pages: { tags: ['shoes'] } },
    ]),
    'shoes.json': page(undefined, { title: 'Shoes', tags: ['shoes'], card: { image: low } }),
  });
  const [home, shoes] = [await shown('index.html'), await shown('shoes.html')];
  expect(home.positions).toEqual(['50% 13%', '50% 100%', '50% 100%', '50% 100%']);
  expect([await colorAt(home.share, 0.5, 0.02), await colorAt(home.share, 0.5, 0.3)]).toEqual(['#00f', '#f00']);
  expect(await colorAt(shoes.share, 0.5, 0.8)).toBe('#0f0');
});

test("a focus passes through a template's parameter that names only src and alt", async () => {
  const text = { type: 'string' };
  const closed = { type: 'object', properties: { src: text, alt: text }, additionalProperties: false };
  const shown = await published({
    '_templates/person.json': {
      params: { photo: closed },
      page: page([{ type: 'hero', heading: 'Welcome', image: '{{photo}}' }]),
    },
    'index.json': { template: 'person', values: { photo: { ...image, focus: [0, 100] } } },
  });
  expect((await shown('index.html')).positions).toEqual(['0% 100%']);
});

test('a drawing is cropped only if it has a focus', async () => {
  const scene = { src: '/scene.svg', alt: 'A scene' };
  const shown = await published({
    '_public/scene.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"/>',
    'index.json': page([
      { type: 'split', image: scene },
      { type: 'split', image: { ...scene, focus: [50, 50] } },
    ]),
  });
  expect((await shown('index.html')).positions).toHaveLength(1);
});
