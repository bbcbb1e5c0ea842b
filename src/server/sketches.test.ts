import { expect, test } from 'vitest';
import { makeSite, minimalSettings, page, writeFiles } from '../../tests/support/folders.ts';
import { ask } from '../../tests/support/requests.ts';
import { studioFor } from '../../tests/support/studio.ts';
import { manyFiles } from './workspace.ts';

const hero = (heading: string, text = 'Welcome.') => page([{ type: 'hero', heading, text }]);

async function largeSite() {
  const others = Array.from({ length: manyFiles }, (_, number) => [`p${number}.json`, page()]);
  const folder = makeSite({ 'index.json': hero('Before'), ...Object.fromEntries(others) });
  const { siteOrigin, workspace } = await studioFor(folder);
  // With the watcher gone, only the test says what has changed.
  await workspace.close();
  const get = async (path: string) => (await ask(siteOrigin, path)).body.toString();
  const save = (path: string, content: unknown) =>
    new Promise((resolve) => {
      workspace.onRead(resolve);
      writeFiles(folder, { [path]: content });
      workspace.touch([path]);
    });
  const isBorneOut = async (html: string) =>
    html.includes(`data-sketch="${await get('/_live/checked?file=index.html')}"`);
  return { workspace, get, save, isBorneOut };
}

test("a large site's page is served ahead of the check, which bears it out or has it load again", async () => {
  const { get, save, isBorneOut } = await largeSite();
  await save('index.json', hero('After'));
  const sketch = await get('/');
  expect(sketch).toContain('After');
  expect(await isBorneOut(sketch)).toBe(true);
  expect(await get('/')).toBe(sketch.replace(/ data-file="[^>]*/, ''));

  await save('index.json', hero('After', '[Gone](/absent)'));
  const faulty = await get('/');
  expect(faulty).toContain('data-sketch');
  expect(await isBorneOut(faulty)).toBe(false);
  expect(await get('/')).toMatch(/data-error="index.json[^"]*absent/);
});

test('a page with a mistake of its own, and a new page, wait for the check', async () => {
  const { get, save } = await largeSite();
  await save('index.json', page([{ type: 'unheard-of' }]));
  expect(await get('/')).toContain('unknown-block');
  await save('new.json', hero('Brand new'));
  expect(await get('/new')).toContain('Brand new');
});

test('whoever waits for a check that is given up gets the next, with both changes', async () => {
  const { workspace, save } = await largeSite();
  await save('index.json', hero('After'));
  const waiting = workspace.current();
  await save('_site.json', { ...minimalSettings, name: 'Renamed' });
  const { site, source, version } = await waiting;
  expect(source.files.get('index.json').text).toContain('After');
  expect([site.context.settings.name, version]).toEqual(['Renamed', workspace.reading().version]);
});
