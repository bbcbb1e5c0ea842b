import { expect, it } from 'vitest';
import { compileFiles } from '../../../tests/support/compile.ts';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { drawing } from '../../../tests/support/pictures.ts';
import { isEditable } from '../../edit/plan.ts';
import { planFileRemoval, planPictureChange } from './picture-changes.ts';
import { libraryOf, otherUploadsOf } from './picture-uses.ts';

const old = { src: '/old.svg', alt: 'The old one' };

async function siteWithPictures() {
  const names = ['old', 'new one', 'spare', 'built', 'linked', 'styled', 'favicon'];
  const compiled = await compileFiles({
    ...Object.fromEntries(names.map((name) => [`_public/${name}.svg`, drawing('red')])),
    '_public/site.css': 'body { background: url(styled.svg) }',
    '_site.json': { ...minimalSettings, logo: '/old.svg' },
    '_shared/about.json': { type: 'split', heading: 'About', image: old },
    '_templates/town.json': {
      params: { name: { type: 'string', description: 'Such as /spare.svg' }, photo: { default: old } },
      page: page([{ type: 'hero', heading: 'Town', image: { src: '/{{name}}.svg', alt: 'A town' } }], {
        title: 'Town',
      }),
    },
    'town.json': { template: 'town', values: { name: 'built' } },
    'index.json': page([
      { type: 'hero', heading: 'Welcome', image: { ...old, focus: [1, 2] } },
      { type: 'prose', paragraphs: ['![Once](/old.svg) and ![Twice](/old.svg "Title")', '[A map](/linked.svg)'] },
    ]),
  });
  return isEditable(compiled) ? compiled : expect.fail('The site has no settings.');
}

it('finds every use of a picture, and calls only one that nothing asks for unused', async () => {
  const { site } = await siteWithPictures();
  const library = libraryOf(site.source, site.pictures);
  expect(library.filter(({ isUsed }) => !isUsed).map(({ src }) => src)).toEqual(['/new one.svg', '/spare.svg']);
  expect(library.find(({ src }) => src === old.src)?.uses.map(({ file, kind }) => `${file} ${kind}`)).toEqual([
    '_shared/about.json field',
    '_site.json address',
    '_templates/town.json field',
    'index.json field',
    'index.json text',
    'index.json text',
  ]);
});

it('leaves nothing of a replaced picture: no address, description or focus', async () => {
  const change = { src: '/new one.svg', alt: 'A [new] one', focus: null };
  const { edits, errors, after } = await planPictureChange(await siteWithPictures(), old.src, change);
  expect(errors).toEqual([]);
  expect([...edits.values()].join('')).not.toMatch(/old|Once|Twice|focus/);
  expect(edits.size).toBe(4);
  expect(edits.get('index.json')).toContain('![A (new) one](</new one.svg>) and');
  expect(after?.site?.pictures.has('/new one.svg')).toBe(true);
});

it('deletes only unused pictures', async () => {
  const site = await siteWithPictures();
  expect([...planFileRemoval(site, ['/spare.svg']).edits]).toEqual([['_public/spare.svg', null]]);
  for (const kept of ['/old.svg', '/built.svg', '/site.css', '/absent.svg'])
    expect(() => planFileRemoval(site, ['/spare.svg', kept])).toThrow('Nothing was deleted');
});

it('deletes a video, captions, a PDF or a font that nothing asks for', async () => {
  const used = ['/built.webm', '/linked.pdf', '/shown.mp4', '/shown.vtt', '/styled.woff2'];
  const unused = ['/spare.mp4', '/spare.pdf', '/spare.vtt', '/spare.woff2'];
  const video = { type: 'video', title: 'A tour' };
  const compiled = await compileFiles({
    ...Object.fromEntries([...used, ...unused].map((address) => [`_public${address}`, 'bytes'])),
    '_public/site.css': '@font-face { src: url(styled.woff2) }',
    '_templates/tour.json': { params: { name: { type: 'string' } }, page: page([{ ...video, src: '/{{name}}.webm' }]) },
    'tour.json': { template: 'tour', values: { name: 'built' } },
    'index.json': page([{ ...video, src: '/shown.mp4', captions: '/shown.vtt', text: '[Prices](/linked.pdf)' }]),
  });
  if (!isEditable(compiled)) expect.fail('The site has no settings.');
  const listed = otherUploadsOf(compiled.site.source, compiled.site);
  expect(listed.filter(({ isUsed }) => isUsed).map(({ src }) => src)).toEqual(used);
  expect([...planFileRemoval(compiled, unused).edits]).toEqual(unused.map((address) => [`_public${address}`, null]));
  for (const kept of used) expect(() => planFileRemoval(compiled, [kept])).toThrow('Nothing was deleted');
});
