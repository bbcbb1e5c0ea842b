import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { makeSite, minimalSettings, page, temporaryFolder } from '../../../tests/support/folders.ts';
import { ownBlock } from '../../../tests/support/own-blocks.ts';
import { git, plainGit, sharedProject, smallShop } from '../../../tests/support/repositories.ts';
import { tabOn } from '../../../tests/support/studio-tab.ts';
import { createPublisher } from '../../deploy/publisher.ts';
import { sentenceOf } from '../../deploy/sentences.ts';
import { readSite } from '../../store/site-source.ts';
import { createHistoryCalls } from './history-calls.ts';
import { createTickets } from './tickets.ts';

vi.setConfig({ testTimeout: 60_000 });

async function historyAt(site: string) {
  const [tab, calls] = [await tabOn(readSite(site)), createHistoryCalls(createTickets())];
  const versions = async (file?: string) => (await tab.ask(calls.history, { count: 10, file })).versions;
  return { tab, calls, versions, first: async () => (await versions()).at(-1)?.id ?? '' };
}

test("a page's history follows it through a move, and not into the page that it was copied from", async () => {
  const { owner } = sharedProject();
  owner.replace('about.json', '1990', '1991');
  owner.push('Correct the year');
  renameSync(join(owner.site, 'about.json'), join(owner.site, 'story.json'));
  owner.push('Move it');
  owner.write({ '../README.md': 'Not the site' });
  owner.push('Elsewhere');
  owner.write({ 'copy.json': owner.read('story.json') });
  owner.push('Copy it');
  const { tab, calls, versions, first } = await historyAt(owner.site);
  const story = await versions('story.json');
  expect(story.map(({ author, note, changes }) => [author, note, ...changes.first.map(sentenceOf)])).toEqual([
    ['Owner', 'Move it', 'About, moved from /about to /story'],
    ['Owner', 'Correct the year', 'About › Opening › Heading, “Since 1990” to “Since 1991”'],
    ['Colleague', 'Start the site', 'About, added'],
  ]);
  expect(await versions('copy.json')).toMatchObject([{ note: 'Copy it' }]);
  expect(await tab.ask(calls.history, { count: 3 })).toMatchObject({ hasMore: true, versions: { length: 3 } });
  const moved = { from: story.at(-1)?.file ?? '', to: 'story.json' };
  expect((await tab.ask(calls.restore, { version: await first(), page: moved })).edits).toEqual({
    'story.json': smallShop['about.json'],
  });
});

test.each([
  ['one field', [], ['Colleague', 'Colleague', 'Owner']],
  ['one of two fields', [['family', 'friendly']], ['Colleague', 'Colleague', 'Owner', 'Owner']],
] as const)('after a clash in %s, the version that was not chosen is listed', async (_, others, authors) => {
  const { owner, colleague } = sharedProject();
  for (const [from, to] of [['1990', '1991'], ...others]) owner.replace('about.json', from, to);
  colleague.replace('about.json', '1990', '1992');
  colleague.push();
  for (const [name, value] of Object.entries(plainGit)) vi.stubEnv(name, value);
  await createPublisher(owner.site).publish({ choices: () => 'theirs' });
  const { tab, calls, versions } = await historyAt(owner.site);
  for (const listed of [await versions(), await versions('about.json')]) {
    expect(listed.map(({ author }) => author).toSorted()).toEqual(authors);
    expect(listed.flatMap(({ changes }) => changes.first.map(({ after }) => after))).toContain('Since 1991');
    // The site as it now stands is a version too.
    const restored = await Promise.all(listed.map(({ id }) => tab.ask(calls.restore, { version: id })));
    expect(restored.map(({ edits }) => edits)).toContainEqual({});
  }
});

test('a deleted page comes back in place of its redirect', async () => {
  const { owner } = sharedProject();
  rmSync(join(owner.site, 'about.json'));
  owner.write({ '_site.json': { ...(smallShop['_site.json'] as object), redirects: { '/about': '/' } } });
  owner.push();
  const { tab, calls, first } = await historyAt(owner.site);
  await tab.apply(calls.restore, { version: await first(), page: { from: 'about.json', to: 'about.json' } });
  expect(tab.drafted().site?.routes.redirects.size).toBe(0);
  expect(tab.drafted().problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(tab.textOf('about.json')).toContain('Since 1990');
});

test('old code is neither run nor brought back', async () => {
  const trace = join(temporaryFolder(), 'ran');
  const code = ownBlock('offer');
  code['_blocks/offer/block.ts'] += `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(trace)}, '');\n`;
  const { owner } = sharedProject({
    ...code,
    '_site.json': minimalSettings,
    '_public/widget.js': 'alert(1)',
    '_public/_headers': '/*',
    'index.json': page([
      { type: 'hero', heading: 'Then' },
      { type: 'offer', heading: 'Offer' },
    ]),
  });
  for (const folder of ['_blocks', '_public']) rmSync(join(owner.site, folder), { recursive: true });
  owner.write({ 'index.json': page(), 'new.json': page() });
  owner.push();
  const { tab, calls, first } = await historyAt(owner.site);
  const version = await first();
  expect(await tab.ask(calls.oldPage, { version, file: 'index.json' })).toMatchObject({
    html: expect.stringContaining('Then'),
    isWhole: false,
  });
  expect(await tab.ask(calls.oldPicture, { version, address: '/widget.js' })).toEqual({});
  expect((await tab.ask(calls.restore, { version })).edits).toEqual({
    'index.json': expect.any(String),
    'new.json': null,
  });
  expect(existsSync(trace)).toBe(false);
});

test("only this branch's past can be asked for, and only its pages", async () => {
  const { owner } = sharedProject();
  const aside = git(owner.top, 'commit-tree', '-m', 'Aside', 'HEAD^{tree}');
  const { tab, calls, versions, first } = await historyAt(owner.site);
  for (const version of [aside, 'HEAD', '--all', '0'.repeat(40), ''])
    await expect(tab.ask(calls.restore, { version })).rejects.toThrow('not in this site’s history');
  for (const file of ['../README.md', '*', '--all', 'a\0']) expect(await versions(file)).toEqual([]);
  for (const asked of [
    { from: '../README.md', to: 'a.json' },
    { from: 'about.json', to: '_blocks/a.json' },
  ])
    await expect(tab.ask(calls.restore, { version: await first(), page: asked })).rejects.toThrow('no such page');
});

test('a site without git has no history', async () => {
  const { tab, calls } = await historyAt(makeSite(smallShop));
  expect(await tab.ask(calls.history, { count: 10 })).toEqual({ isKept: false, versions: [], hasMore: false });
});
