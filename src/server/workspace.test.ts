import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { minimalSettings, page, writeFiles } from '../../tests/support/folders.ts';
import { townSite } from '../../tests/support/importing.ts';
import { openWorkspace } from './workspace.ts';

async function openSite() {
  const folder = townSite({ 'index.json': page(), 'a.json': { template: 'town', values: { city: 'A' } } });
  const workspace = await openWorkspace(folder);
  // With the watcher gone, only the test says what has changed.
  await workspace.close();
  const save = (path: string, content: unknown) => {
    writeFiles(folder, { [path]: content });
    workspace.touch([path]);
    return workspace.current();
  };
  return { workspace, save };
}

test('the files of a compilation that threw are read by the next', async () => {
  const { workspace, save } = await openSite();
  const printed = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => printed.mockRestore());
  vi.spyOn((await workspace.current()).measurer, 'measure').mockRejectedValueOnce(new Error('Out of order'));

  await save('index.json', page(undefined, { title: 'Changed' }));
  expect(printed).toHaveBeenCalledOnce();
  const { source } = await save('other.json', page());
  expect(source.files.get('index.json')?.text).toContain('Changed');
});

test('a save of the settings lets go of all that was compiled before', async () => {
  const { workspace, save } = await openSite();
  const held = await workspace
    .current()
    .then(({ site, foundation, publication }) =>
      [site, site?.pages[0], foundation, foundation?.templates.get('town')?.valuesSchema, publication].map(
        (part) => new WeakRef(part as object),
      ),
    );
  for (const name of ['One', 'Two']) await save('_site.json', { ...minimalSettings, name });
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(held.map((part) => part.deref() !== undefined)).toEqual(held.map(() => false));
});
