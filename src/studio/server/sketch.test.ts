import sharp from 'sharp';
import { describe, expect, it, vi } from 'vitest';
import { makeSite, minimalSettings, page, writeFiles } from '../../../tests/support/folders.ts';
import { studioFor } from '../../../tests/support/studio.ts';
import { compile } from '../../compiler/compile.ts';
import { openWorkspace } from '../../server/workspace.ts';
import { readSite } from '../../store/site-source.ts';
import { createDrafter } from './drafted.ts';
import { renderPage } from './rendering.ts';
import { createTickets } from './tickets.ts';

const hero = (heading: string, more = {}) => [{ type: 'hero', heading, ...more }];
const texts = (files: object) =>
  Object.fromEntries(Object.entries(files).map(([path, value]) => [path, JSON.stringify(value)]));

const files = {
  'index.json': page([{ type: 'page-list', pages: { tags: ['news'] } }], { title: 'Home' }),
  'a.json': page(hero('{{site.name}} sells'), { title: 'First', tags: ['news'] }),
  'north.json': page(hero('At {{site.branch}}'), { title: 'North', branch: 'north' }),
  'es.json': page(hero('Hola {{site.values.word}}'), { title: 'Inicio' }),
  '_branches/north.json': { name: 'North' },
  '_languages/es.json': { values: { word: 'amigo' } },
};

async function openSite() {
  const workspace = await openWorkspace(makeSite(files));
  await workspace.close();
  return { workspace, saved: await workspace.current(), drafter: createDrafter(createTickets()) };
}

describe('a sketch', () => {
  it.each([
    ['its page', 'a.json', { 'a.json': { ...files['a.json'], blocks: hero('Typed') } }, 'Typed'],
    ['the settings', 'a.json', { '_site.json': { ...minimalSettings, name: 'Typed' } }, 'Typed'],
    ['a branch', 'north.json', { '_branches/north.json': { name: 'Typed' } }, 'Typed'],
    ['a language', 'es.json', { '_languages/es.json': { values: { word: 'Typed' } } }, 'Typed'],
    ['a faulty page', 'a.json', { 'a.json': page([...hero('Typed'), { type: 'unheard-of' }]) }, 'Typed'],
  ])('shows what is typed in %s as the check then does', async (_, shown, edits, words) => {
    const { call } = await studioFor(makeSite(files));
    const { rendering } = (await call('sketch', { page: shown }, texts(edits))).body;
    expect(rendering.html).toContain(words);
    expect(rendering).toEqual((await call('preview', { page: shown }, texts(edits))).body.rendering);
  });

  it('lists other pages as they were last checked', async () => {
    const { call } = await studioFor(makeSite(files));
    const edits = texts({ 'a.json': { ...files['a.json'], title: 'Renamed' } });
    const list = async () => (await call('sketch', { page: 'index.json' }, edits)).body.rendering.html;
    expect(await list()).not.toContain('Renamed');
    await call('preview', {}, edits);
    expect(await list()).toContain('Renamed');
  });

  it('leaves faulty settings and a picture that has not been measured to the check', async () => {
    const create = { width: 40, height: 30, channels: 3, background: 'teal' } as const;
    const { call } = await studioFor(
      makeSite({ ...files, '_public/new.jpg': await sharp({ create }).jpeg().toBuffer() }),
    );
    const pictured = page(hero('Look', { image: { src: '/new.jpg', alt: 'Teal' } }));
    for (const edits of [texts({ 'a.json': pictured }), { '_site.json': '{' }, { '_site.json': null }])
      expect(await call('sketch', { page: 'a.json' }, edits)).toEqual({ status: 200, body: {} });
  });

  it('compiles no other page', async () => {
    const { workspace, saved, drafter } = await openSite();
    const compiled = vi.spyOn(saved.foundation.pages, 'compile');
    const site = drafter.sketch(workspace.reading(), texts({ 'a.json': page() }), 'a.json', saved.site);
    renderPage(site, 'a.json');
    expect(new Set(compiled.mock.calls.map(([file]) => file.path))).toEqual(new Set(['a.json']));
  });
});

it('the check ends in what a cold compilation gives, after any sketches and checks that were given up', async () => {
  const { workspace, saved, drafter } = await openSite();
  const steps = [
    { '_site.json': { ...minimalSettings, name: 'Typed', phone: '555 010 0100' } },
    { 'a.json': { ...files['a.json'], title: 'Renamed', blocks: hero('Go', { text: '[There](/absent)' }) } },
    { '_branches/north.json': { name: 'Far north', phone: '555 010 0200' } },
    { 'p1.json': page(hero('Ring 555 010 0200')), '_languages/es.json': { values: {} } },
    { '_branches/north.json': { name: 'North', phone: '555 010 0300' } },
  ];
  let edits = {};
  for (const step of steps) {
    edits = { ...edits, ...texts(step) };
    drafter.sketch(workspace.reading(), edits, 'north.json', saved.site);
    await expect(drafter.check(saved, edits, AbortSignal.abort())).rejects.toThrow('given up');
    const checked = await drafter.check(saved, edits);

    const folder = makeSite(files);
    writeFiles(folder, edits);
    const cold = await compile(readSite(folder));
    expect(checked.problems).toEqual(cold.problems);
    expect(checked.site.pages).toEqual(cold.site.pages);
    for (const shown of ['index.json', 'a.json', 'north.json', 'es.json'])
      expect(renderPage(checked.site, shown)).toEqual(renderPage(cold.site, shown));
  }
});
