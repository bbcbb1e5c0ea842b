import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  makeSite,
  minimalSettings,
  page,
  readFiles,
  temporaryFolder,
  writeFiles,
} from '../../tests/support/folders.ts';
import { cloneOf, git, installHook, plainGit, sharedProject, smallShop } from '../../tests/support/repositories.ts';
import { buildSite } from '../../tests/support/command-line.ts';
import { createPublisher } from './publisher.ts';
import { sentenceOf } from './sentences.ts';

vi.setConfig({ testTimeout: 60_000 });
beforeEach(() => {
  for (const [name, value] of Object.entries(plainGit)) vi.stubEnv(name, value);
});

const publish = (site: string, request = {}) => createPublisher(site).publish(request);
const reviewed = async (site: string) => (await createPublisher(site).review()).changes.first.map(sentenceOf);
const stopped = (kind: string) => ({ kind: 'stopped', obstacle: expect.objectContaining({ kind }) });
const drawing = (colour: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" fill="${colour}"/>`;

async function listen(answer: Parameters<typeof createServer>[1]) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { server, origin: `http://127.0.0.1:${(server.address() as { port: number }).port}` };
}

describe('the review', () => {
  test('says each change in words, with the pages that show it', async () => {
    const { owner } = sharedProject();
    owner.replace('_site.json', '$79.99', '$84.99');
    owner.replace('about.json', 'Since 1990', '#1 *since* 1991');
    owner.replace('about.json', 'family', '**friendly**');
    owner.write({ 'jobs.json': page(undefined, { title: 'Jobs' }), '_public/logo.svg': drawing('red') });
    expect(await reviewed(owner.site)).toEqual([
      'Prices › Tune up, $79.99 to $84.99, on 1 page',
      'About › Opening › Heading, “Since 1990” to “#1 *since* 1991”',
      'About › Opening › Introduction, “A family shop.” to “A friendly shop.”',
      'Jobs, added',
      'Picture logo.svg, added',
    ]);
  });

  test('calls a branch by its name, shows its hours as the site does, and says what is forwarded', async () => {
    const hours = (span: string) => ({ timeZone: 'America/Denver', weekly: { monday: [span] } });
    const branch = (span: string) => ({ '_branches/los-lunas.json': { name: 'Los Lunas', hours: hours(span) } });
    const { owner } = sharedProject({ ...smallShop, ...branch('09:00-13:00') });
    owner.write(branch('09:00-14:30'));
    owner.replace('_site.json', '"name":', '"redirects": { "/old": "/about" }, "name":');
    expect(await reviewed(owner.site)).toEqual([
      'Branch “Los Lunas” › Opening hours › Usual week › Monday 1, “9:00 AM – 1:00 PM” to “9:00 AM – 2:30 PM”',
      'Forwarded addresses, added “/old leads to /about”',
    ]);
  });

  test('tells a moved, an added and a removed section apart, and finds the change in a long text', async () => {
    const long = `${'Filler words go here. '.repeat(20)}We open at nine.`;
    const [hero, a, b] = [
      { type: 'hero', heading: 'Hello', text: long },
      { type: 'prose', body: 'Apples' },
      { type: 'faq', items: [{ question: 'Why?', answer: 'Because.' }] },
    ];
    const { owner } = sharedProject({ ...smallShop, 'index.json': page([hero, a, b]) });
    owner.write({ 'index.json': page([a, { ...hero, text: long.replace('nine', 'ten') }]) });
    expect(await reviewed(owner.site)).toEqual([
      'Home › Opening › Introduction, “…We open at nine.” to “…We open at ten.”',
      expect.stringMatching(/^Home › .*, removed “Why\? · Because\.”$/),
      'Home › Sections, reordered',
    ]);
  });

  test('lists what the launch checklist holds, which does not stop a publish', async () => {
    const { owner } = sharedProject();
    owner.replace('about.json', 'A family shop.', 'Call 555-0123.');
    const { errors, checklist } = await createPublisher(owner.site).review();
    expect([errors, checklist.map(({ code }) => code)]).toEqual([[], ['placeholder-detail']]);
    expect(await publish(owner.site)).toEqual({ kind: 'sent' });
  });
});

describe('publishing', () => {
  test('commits the site folder only, and leaves other work staged or not as it was', async () => {
    const { owner, remote } = sharedProject();
    owner.replace('_site.json', '$79.99', '$84.99');
    owner.write({ '.env': 'SECRET=1', 'about.json.bak': '{}', '../README.md': 'Mine', '../staged.txt': 'Staged' });
    git(owner.top, 'add', 'staged.txt');
    expect(await publish(owner.site)).toEqual({ kind: 'sent' });
    expect(git(remote, 'show', '--name-only', '--format=%an: %s', 'main')).toBe(
      'Owner: Prices › Tune up, $79.99 to $84.99, on 1 page\n\npages-json/_site.json',
    );
    expect(git(owner.top, 'status', '--short', '--branch').split('\n')).toEqual([
      '## main...origin/main',
      ' M README.md',
      'A  staged.txt',
      '?? pages-json/.env',
      '?? pages-json/about.json.bak',
    ]);
    expect(await publish(owner.site)).toEqual({ kind: 'up-to-date' });
  });

  test("an editor's name and note stay text", async () => {
    const { owner, remote } = sharedProject();
    owner.replace('about.json', '1990', '1991');
    const note = '--amend $(touch made) `id` "x" [skip ci]\0';
    await publish(owner.site, { note, author: { name: '--force <x>\nÉ', email: 'editor@corner.test' } });
    expect(git(remote, 'log', '-1', '--format=%an|%ae|%cn|%s', 'main')).toBe(
      '--force  x  É|editor@corner.test|Owner|--amend $(touch made) `id` "x" (skip ci)',
    );
    expect(git(remote, 'rev-list', '--count', 'main')).toBe('2');
    expect(git(owner.top, 'status', '--short')).toBe('');
  });

  test('refuses errors, and more than was reviewed', async () => {
    const { owner, remote } = sharedProject();
    const publisher = createPublisher(owner.site);
    const { id } = await publisher.review();
    owner.replace('about.json', '1990', '1991');
    expect(await publisher.publish({ reviewed: id })).toEqual({ kind: 'stale' });
    owner.replace('about.json', 'A family shop.', '[Gone](/gone)');
    expect(await publisher.publish({})).toMatchObject({ kind: 'errors', problems: [{ code: 'broken-link' }] });
    expect(git(remote, 'rev-list', '--count', 'main')).toBe('1');
  });

  test('makes the first commit of a new repository, also of a site at its top with odd letters in its path', async () => {
    for (const folder of ['', 'sité [1] *']) {
      const remote = temporaryFolder();
      git(remote, 'init', '--quiet', '--bare', '--initial-branch=main');
      const site = writeFiles(join(cloneOf(remote, 'Owner').top, folder), smallShop);
      expect(await publish(site)).toEqual({ kind: 'sent' });
      expect(git(remote, 'show', `main:${folder && `${folder}/`}about.json`)).toContain('Since 1990');
      expect(git(site, 'status', '--short')).toBe('');
    }
  });

  test('does not send a page without a picture that git ignores', async () => {
    const { owner } = sharedProject();
    const image = { src: '/shop.svg', alt: 'The shop' };
    owner.write({ '../.gitignore': '*.svg', '_public/shop.svg': drawing('red') });
    owner.write({ 'index.json': page([{ type: 'hero', heading: 'Hello', image }]) });
    expect(await publish(owner.site)).toMatchObject({
      obstacle: { kind: 'ignored-files', detail: '_public/shop.svg' },
    });
  });
});

describe("others' commits", () => {
  test('one to another field of the same page is joined, with no merge commit', async () => {
    const { owner, colleague, remote, sent } = sharedProject();
    owner.replace('about.json', 'Since 1990', 'Since 1991');
    colleague.replace('about.json', 'A family shop.', 'A friendly shop.');
    colleague.write({ '../README.md': 'New' });
    colleague.push();
    expect(await publish(owner.site)).toEqual({ kind: 'sent' });
    expect(sent('about.json')).toMatch(/Since 1991.*A friendly shop/);
    expect([owner.read('about.json'), owner.read('../README.md')]).toEqual([sent('about.json'), 'New']);
    expect(git(remote, 'log', '--format=%an', 'main')).toBe('Owner\nColleague\nColleague');
    expect(git(owner.top, 'status', '--short')).toBe('');
  });

  test('one that arrives during the push is joined too', async () => {
    const { owner, colleague, sent } = sharedProject();
    owner.replace('about.json', 'Since 1990', 'Since 1991');
    colleague.replace('about.json', 'A family shop.', 'A friendly shop.');
    git(colleague.top, 'commit', '--all', '--message', 'Reword');
    installHook(join(owner.top, '.git'), 'pre-push', `rm "$0"; git -C '${colleague.top}' push --quiet`);
    expect(await publish(owner.site)).toEqual({ kind: 'sent' });
    expect(sent('about.json')).toMatch(/Since 1991.*A friendly shop/);
  });

  test('commits made here by hand are kept, and merged', async () => {
    const { owner, colleague, remote, sent } = sharedProject();
    owner.replace('../README.md', 'One', 'First');
    git(owner.top, 'commit', '--all', '--message', 'By hand');
    const byHand = git(owner.top, 'rev-parse', 'HEAD');
    owner.replace('about.json', '1990', '1991');
    colleague.replace('../README.md', 'Three', 'Third');
    colleague.push();
    expect(await publish(owner.site)).toEqual({ kind: 'sent' });
    expect(git(remote, 'rev-list', 'main')).toContain(byHand);
    expect(git(remote, 'show', 'main:README.md')).toBe('First\n\nTwo\n\nThird');
    expect(sent('about.json')).toContain('1991');
    expect(git(owner.top, 'status', '--short')).toBe('');
  });

  test('a clash changes nothing until each field is chosen, and the other version stays in the history', async () => {
    const { owner, colleague, remote, sent } = sharedProject();
    for (const [copy, word] of [
      [owner, 'Mine'],
      [colleague, 'Theirs'],
    ] as const) {
      copy.replace('about.json', 'Since 1990', `${word} heading`);
      copy.replace('about.json', 'A family shop.', `${word} text`);
      copy.write({ '_public/logo.svg': drawing(word) });
    }
    colleague.push();
    const before = [readFiles(owner.site), git(owner.top, 'rev-parse', 'HEAD')];
    expect(await publish(owner.site)).toMatchObject({
      clashes: [
        { place: 'Picture logo.svg', field: '' },
        { place: 'About', field: 'Opening › Heading', mine: 'Mine heading', theirs: 'Theirs heading' },
        { field: 'Opening › Introduction' },
      ],
    });
    expect([readFiles(owner.site), git(owner.top, 'rev-parse', 'HEAD')]).toEqual(before);
    const choices = ({ field }: { field: string }) => (field.endsWith('Heading') ? 'mine' : 'theirs');
    expect(await publish(owner.site, { choices })).toEqual({ kind: 'sent' });
    expect(sent('about.json')).toMatch(/Mine heading.*Theirs text/);
    expect(owner.read('_public/logo.svg')).toBe(drawing('Theirs'));
    expect(git(remote, 'log', '--patch', 'main')).toContain('Mine text');
  });

  test('a page that one deleted and the other edited is a clash', async () => {
    const { owner, colleague, sent } = sharedProject();
    rmSync(join(owner.site, 'about.json'));
    colleague.replace('about.json', '1990', '1991');
    colleague.push();
    expect(await publish(owner.site)).toMatchObject({ clashes: [{ place: 'About', mine: undefined }] });
    await publish(owner.site, { choices: () => 'theirs' });
    expect(sent('about.json')).toContain('1991');
  });

  test.each(['owner', 'colleague'] as const)('an edit follows a page that the %s moved', async (mover) => {
    const project = sharedProject();
    const { site } = project[mover];
    renameSync(join(site, 'about.json'), join(site, 'story.json'));
    project[mover === 'owner' ? 'colleague' : 'owner'].replace('about.json', '1990', '1991');
    project.colleague.push();
    expect(await publish(project.owner.site)).toEqual({ kind: 'sent' });
    expect(project.sent('story.json')).toContain('1991');
    expect(existsSync(join(project.owner.site, 'about.json'))).toBe(false);
  });

  test('a joined file keeps its encoding and its comments', async () => {
    const text =
      '{\r\n  // Café\r\n  "title": "Café", "description": "Old.",\r\n  "blocks": [{ "type": "hero", "heading": "Hi" }]\r\n}\r\n';
    const latin = (from = '', to = '') => ({ 'about.json': Buffer.from(text.replace(from, to), 'latin1') });
    const { owner, colleague } = sharedProject({ ...smallShop, ...latin() });
    owner.write(latin('Old.', 'Née.'));
    colleague.write(latin('"Café"', '"Thé"'));
    colleague.push();
    await publish(owner.site);
    expect(readFileSync(join(owner.site, 'about.json'), 'latin1')).toBe(
      text.replace('Old.', 'Née.').replace('"Café"', '"Thé"'),
    );
  });

  test('two sound changes that make an error together are not sent, and can be mended here', async () => {
    const { owner, colleague, remote } = sharedProject();
    owner.write({ 'index.json': page([{ type: 'hero', heading: 'Hi', text: '[About](/about)' }]) });
    rmSync(join(colleague.site, 'about.json'));
    colleague.push();
    expect(await publish(owner.site)).toMatchObject({ kind: 'errors', problems: [{ code: 'broken-link' }] });
    expect(git(remote, 'log', '-1', '--format=%an', 'main')).toBe('Colleague');
    expect(git(owner.top, 'status', '--short')).toBe(' M pages-json/index.json');
  });

  test('uncommitted work outside the site is never written over', async () => {
    const { owner, colleague } = sharedProject();
    owner.write({ '../README.md': 'Mine' });
    colleague.write({ '../README.md': 'Theirs' });
    colleague.replace('about.json', '1990', '1991');
    colleague.push();
    expect(await publish(owner.site)).toEqual(stopped('needs-git'));
    expect(git(owner.top, 'status', '--short')).toBe(' M README.md');
    expect(owner.read('../README.md')).toBe('Mine');
  });
});

describe('an obstacle loses nothing:', () => {
  type Project = ReturnType<typeof sharedProject>;
  const moveRemote = ({ owner }: Project, url: string) => git(owner.top, 'remote', 'set-url', 'origin', url);
  const cases: [string, (project: Project) => unknown][] = [
    ['refused', ({ remote }) => installHook(remote, 'pre-receive', 'echo Not on Fridays; exit 1')],
    ['no-branch', ({ owner }) => git(owner.top, 'checkout', '--detach')],
    ['mid-operation', ({ owner }) => writeFiles(owner.top, { '.git/MERGE_HEAD': git(owner.top, 'rev-parse', 'HEAD') })],
    ['busy', ({ owner }) => writeFiles(owner.top, { [`.git/mainstreet/turn-${process.ppid}`]: '' })],
    ['unrelated', (project) => moveRemote(project, sharedProject({ 'other.txt': 'Other' }).remote)],
    [
      'no-identity',
      ({ owner }) => {
        git(owner.top, 'config', '--remove-section', 'user');
        git(owner.top, 'config', 'user.useConfigOnly', 'true');
      },
    ],
    [
      'no-permission',
      async (project) => {
        const { origin } = await listen((_, response) =>
          response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end(),
        );
        moveRemote(project, `${origin.replace('//', '//owner:secret@')}/site.git`);
      },
    ],
    [
      'no-network',
      async (project) => {
        const { origin } = await listen(({ socket }) => socket.destroy());
        moveRemote(project, `${origin}/site.git`);
      },
    ],
  ];
  test.each(cases)('%s', async (kind, arrange) => {
    const project = sharedProject();
    const { owner, remote } = project;
    owner.replace('about.json', '1990', '1991');
    await arrange(project);
    const state = () => [readFiles(owner.site), git(owner.top, 'rev-parse', 'HEAD'), git(remote, 'rev-parse', 'main')];
    const before = state();
    const outcome = await publish(owner.site);
    expect(outcome).toEqual(stopped(kind));
    expect(JSON.stringify(outcome)).not.toContain('secret');
    expect(state()).toEqual(before);
  });

  test('a refused change is sent once the remote takes it', async () => {
    const { owner, remote, sent } = sharedProject();
    owner.replace('about.json', '1990', '1991');
    installHook(remote, 'pre-receive', 'echo Not on Fridays; exit 1');
    const publisher = createPublisher(owner.site);
    expect(await publisher.publish({})).toMatchObject({
      obstacle: { detail: expect.stringContaining('Not on Fridays') },
    });
    expect(await publisher.status()).toEqual({ stage: 'saved' });
    rmSync(join(remote, 'hooks/pre-receive'));
    expect(await publisher.publish({})).toEqual({ kind: 'sent' });
    expect(sent('about.json')).toContain('1991');
  });

  test('with no remote the change is committed, and with no repository nothing is made', async () => {
    const { owner } = sharedProject();
    git(owner.top, 'remote', 'remove', 'origin');
    owner.replace('about.json', '1990', '1991');
    expect(await publish(owner.site)).toEqual(stopped('no-remote'));
    expect(git(owner.top, 'show', 'HEAD:pages-json/about.json')).toContain('1991');
    const site = makeSite({ 'index.json': page() });
    expect(await publish(site)).toEqual(stopped('no-repository'));
    expect(await createPublisher(site).status()).toEqual({ stage: 'unconnected' });
  });
});

describe('the status', () => {
  const at = (url: string, more = {}) => ({ 'index.json': page(), '_site.json': { ...minimalSettings, url, ...more } });

  test('is live only while the address serves a build of this very version', async () => {
    let built = '';
    const { origin } = await listen(({ url = '' }, response) => {
      const path = join(built, url.replace(/^\/shop|\?.*/g, ''));
      // A build blocks this process for longer than an idle connection is kept, which would then be reset as it is reused.
      response.setHeader('Connection', 'close');
      response.end(built ? readFileSync(path) : 'Coming soon');
    });
    const { owner, colleague } = sharedProject({ ...at(`${origin}/shop/`), '_public/a.svg': `${drawing('red')}\n` });
    const publisher = createPublisher(owner.site);
    const stage = async () => (await publisher.status()).stage;
    expect(await stage()).toBe('sent');
    // The host's checkout has other line endings.
    colleague.write({ 'index.json': colleague.read('index.json').replaceAll('\n', '\r\n') });
    colleague.replace('_public/a.svg', '\n', '\r\n');
    built = buildSite(colleague.site);
    expect(await publisher.status()).toEqual({ stage: 'live', url: `${origin}/shop/` });
    owner.replace('_public/a.svg', 'red', 'tan');
    expect(await stage()).toBe('saved');
    await publisher.publish({});
    expect(await stage()).toBe('sent');
    built = buildSite(owner.site);
    expect(await stage()).toBe('live');
  });

  test('follows no redirect to another host', async () => {
    const asked = vi.fn((_, response) => response.end());
    const other = await listen(asked);
    const { origin } = await listen(({ url }, response) =>
      response.writeHead(302, { Location: other.origin + url }).end(),
    );
    expect(await createPublisher(sharedProject(at(origin)).owner.site).status()).toMatchObject({ stage: 'sent' });
    expect(asked).not.toHaveBeenCalled();
  });

  test('asks no stand-in, no unconfirmed address, and none that is only saved', async () => {
    const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No request may be made.'));
    onTestFinished(() => fetched.mockRestore());
    const { origin } = await listen((_, response) => response.end());
    const { owner } = sharedProject();
    const publisher = createPublisher(owner.site);
    for (const files of [
      at('https://www.example.com'),
      at('https://shop.test'),
      at(origin, { confirm: { url: 'Yours?' } }),
    ]) {
      owner.write({ ...files, 'about.json': page() });
      await publisher.publish({});
      expect(await publisher.status()).toEqual({ stage: 'sent', isHeldByChecklist: expect.any(Boolean) });
    }
    owner.write(at(origin));
    expect(await publisher.status()).toEqual({ stage: 'saved' });
    expect(fetched).not.toHaveBeenCalled();
  });
});
