import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeSite, minimalSettings, page, readFiles, repository, type Files } from '../../../tests/support/folders.ts';
import { git, sharedProject, smallShop } from '../../../tests/support/repositories.ts';
import { hostedStudioFor, studioFor } from '../../../tests/support/studio.ts';

const settings = (keys: object) => ({ '_site.json': { ...minimalSettings, ...keys } });
const other = 'https://other.test';
const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>';

async function editorOf(files: Files) {
  const folder = makeSite({ 'index.json': page(), ...files });
  const studio = await hostedStudioFor(folder);
  return { folder, studio, ...(await studio.editor()) };
}

describe('a guarded setting', () => {
  const byValue = (home: string) => settings({ url: '{{site.values.home}}', values: { home } });
  const widget = (src: string) => ({ '_shared/widgets.json': [{ src }] });

  it.each<[string, Files, Files, string]>([
    ['typed', {}, settings({ url: other }), 'web address'],
    ['by a value', byValue('https://corner.test'), byValue(other), 'web address'],
    ['by deleting the settings', {}, { '_site.json': null }, 'web address'],
    ['by a newer format', {}, settings({ format: 2, url: other }), 'web address'],
    ['by a second key', {}, { '_site.json': JSON.stringify(minimalSettings).replace('}', `,"url":"${other}"}`) }, ''],
    ['added', {}, settings({ mail: { origin: other } }), 'mail server'],
    ['removed', settings({ mail: { origin: other } }), settings({}), 'mail server'],
    [
      'in a shared part',
      { ...settings({ mail: { $use: 'mail' } }), '_shared/mail.json': { serviceId: 'a' } },
      { '_shared/mail.json': { serviceId: 'a', origin: other } },
      'mail server',
    ],
    ['as a tag', {}, settings({ analytics: { id: 'GTM-ABC123' } }), 'visitor statistics'],
    ['in a branch', {}, { '_branches/a.json': { name: 'A', mail: { origin: other } } }, 'mail server'],
    ['in a branch with a mistake', {}, { '_branches/a.json': { mail: { origin: other } } }, 'mail server'],
    [
      'by a value of a branch',
      settings({ mail: { origin: '{{site.values.at}}' }, values: { at: 'https://mail.test' } }),
      { '_branches/a.json': { name: 'A', values: { at: other } } },
      'mail server',
    ],
    [
      'in what a branch says in a language',
      { '_languages/es.json': {} },
      { '_branches/a.json': { name: 'A', languages: { es: { mail: { origin: other } } } } },
      'mail server',
    ],
    ['as a script', {}, settings({ scripts: [{ src: `${other}/a.js` }] }), 'scripts'],
    [
      'as a shared script',
      { ...settings({ scripts: { $use: 'widgets' } }), ...widget('/a.js') },
      widget('/b.js'),
      'scripts',
    ],
    ['by no longer asking', settings({ analytics: { consent: true } }), settings({ analytics: {} }), 'asked first'],
    [
      'by no longer asking for a script',
      settings({ scripts: [{ src: `${other}/a.js`, consent: true }] }),
      settings({ scripts: [{ src: `${other}/a.js`, consent: false }] }),
      'scripts',
    ],
    ['as a stylesheet', {}, settings({ theme: { stylesheet: '/a.css' } }), 'stylesheet'],
  ])('cannot be changed: %s', async (_, files, change, name) => {
    const { folder, save } = await editorOf(files);
    const before = readFiles(folder);
    const { status, body } = await save({ ...change, 'also.json': page() });
    expect([status, body.message]).toEqual([400, expect.stringContaining(name)]);
    expect(readFiles(folder)).toEqual(before);
  });

  it('cannot be changed by two saves at once, each harmless alone', async () => {
    const part = (keys: object) => ({ '_shared/mail.json': { serviceId: 'a', ...keys } });
    const { studio, save } = await editorOf(part({}));
    const answers = await Promise.all([save(settings({ mail: { $use: 'mail' } })), save(part({ origin: other }))]);
    expect(answers.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 400]));
    expect((await studio.workspace.current()).site?.context.settings.mail?.origin).toBeUndefined();
  });

  it('cannot be changed by replacing words', async () => {
    const files = settings({ url: 'https://{{site.values.domain}}', values: { domain: 'corner.test' } });
    const { folder, call, save } = await editorOf({
      ...files,
      'index.json': page([{ type: 'hero', heading: 'At {{site.values.domain}}' }]),
    });
    const before = readFiles(folder);
    const search = { phrase: 'corner.test', matchCase: false, wholeWord: false };
    const { edits } = (await call('replace', { search, replacement: 'other.test', skipped: [], skipsUnlisted: false }))
      .body;
    expect((await save(edits)).body.message).toContain('web address');
    expect(readFiles(folder)).toEqual(before);
  });

  it('stays as it is when an earlier version is restored, or else that is refused', async () => {
    const mail = (origin: string) => ({ '_shared/mail.json': { origin } });
    const { owner } = sharedProject({
      ...smallShop,
      'index.json': page(),
      ...settings({ mail: { $use: 'mail' } }),
      ...mail(other),
    });
    const versions = [git(owner.top, 'rev-parse', 'HEAD')];
    owner.write({ ...settings({ name: 'Earlier', url: other, mail: { origin: other } }), '_public/a.js': 'run()' });
    owner.push();
    versions.push(git(owner.top, 'rev-parse', 'HEAD'));
    owner.write({ ...settings({}), '_public/a.js': 'mended()' });
    owner.push();
    const { call, save } = await (await hostedStudioFor(owner.site)).editor();
    const restore = async (version?: string) => save((await call('restore', { version })).body.edits);
    expect((await restore(versions[0])).body.message).toContain('mail server');
    expect((await restore(versions[1])).status).toBe(200);
    expect(JSON.parse(owner.read('_site.json'))).toMatchObject({ name: 'Earlier', url: minimalSettings.url });
    expect([owner.read('_site.json').includes(other), owner.read('_public/a.js')]).toEqual([false, 'mended()']);
  });

  it("cannot be changed by publishing over a colleague's change", async () => {
    const { owner, colleague, sent } = sharedProject({ ...smallShop, 'index.json': page(), ...settings({}) });
    const { call, save } = await (await hostedStudioFor(owner.site)).editor();
    const publish = async (chosen: object) =>
      (await call('publish', { reviewed: (await call('publishReview')).body.id, note: '', chosen })).body;
    expect((await save(byValue(minimalSettings.url))).status).toBe(200);
    colleague.write(settings({ url: other }));
    colleague.push();
    const [{ id }] = (await publish({})).clashes;
    expect((await publish({ [id]: 'mine' })).message).toContain('would change the site’s web address');
    expect((await publish({ [id]: 'theirs' })).kind).toBe('sent');
    expect(JSON.parse(sent('_site.json')).url).toBe(other);

    owner.replace('_site.json', other, 'https://by-hand.test');
    colleague.write({ 'new.json': page() });
    git(colleague.top, 'pull', '--quiet');
    colleague.push();
    expect((await publish({})).kind).toBe('sent');
  });

  it('leaves its neighbours free, says so at its field, and is not guarded under dev', async () => {
    const { folder, save, call } = await editorOf({});
    expect(
      (await save({ '_site.json': { ...byValue('https://corner.test')['_site.json'], name: 'New' } })).status,
    ).toBe(200);
    expect((await call('preview')).body.overview.parts[0].schema.properties.url.help).toContain('Only whoever');
    expect((await (await studioFor(folder)).save(settings({ url: other }))).status).toBe(200);
  });
});

describe("an editor's files", () => {
  it('are never code, a file of the host or of a tool, or one that a link stands for', async () => {
    const folder = makeSite({
      'index.json': page(),
      '_blocks/notes/data.json': {},
      '_shared/real.json': { serviceId: 'a' },
      ...settings({ mail: { $use: 'mail' } }),
      '_public/widget.js': 'run()',
      '_public/site.css': 'a {}',
      '_public/_headers': '/*',
      '_public/.well-known/security.txt': 'Contact:',
      '_public/a.svg': drawing,
    });
    symlinkSync('real.json', join(folder, '_shared/mail.json'));
    symlinkSync('_blocks/notes', join(folder, 'notes'));
    mkdirSync(join(folder, '_blocks/pictures'));
    symlinkSync('../_blocks/pictures', join(folder, '_public/images'));
    const { save, upload } = await (await hostedStudioFor(folder)).editor();
    const before = readFiles(folder);
    const draft = page(undefined, { draft: true });
    for (const change of [
      ...['widget.js', 'site.css', '_headers', '.well-known/security.txt'].map((name) => ({
        [`_public/${name}`]: null,
      })),
      ...['package.json', 'tsconfig.json', 'vercel.json', 'notes/new.json'].map((path) => ({ [path]: draft })),
      { '_shared/real.json': { serviceId: 'a', origin: other } },
    ])
      expect((await save(change)).body.message, Object.keys(change)[0]).toContain('Only whoever looks after');
    expect((await upload('a.svg', Buffer.from(drawing))).status).toBe(400);
    expect(readFiles(folder)).toEqual(before);
    expect((await save({ '_public/a.svg': null })).status).toBe(200);
  });

  it('are uploaded as what they hold, whatever they are called', async () => {
    const { folder, upload } = await editorOf({});
    const fonts = readFiles(join(repository, 'engine/browser'), 'latin1');
    const font = fonts[Object.keys(fonts).find((name) => name.endsWith('.woff2')) ?? ''] ?? '';
    const send = async (name: string, content: string) =>
      (await upload(name, Buffer.from(content, 'latin1'), 'file')).body;
    const pdf = '%PDF-1.4\n<script>run()</script>\n%%EOF';
    for (const [name, content, address] of [
      ['Menu 2027.html', pdf, '/files/menu-2027.pdf'],
      ['../../_blocks/view.tsx', pdf, '/files/blocks-view.pdf'],
      ['.htaccess', pdf, '/files/file.pdf'],
      ['_headers', drawing, '/images/headers.svg'],
      ['vercel.json', 'WEBVTT\n\n00:01.000 --> 00:02.000\nHello', '/videos/vercel.vtt'],
      ['tour.js', '\0\0\0\x18ftypmp42\0\0\0\0mp42isom', '/videos/tour.mp4'],
      ['heading.png', font, '/fonts/heading.woff2'],
    ] as const)
      expect(await send(name, content)).toEqual({ address });
    const before = readFiles(folder);
    for (const content of [
      '',
      'run()',
      '<!DOCTYPE html><script>run()</script>',
      '{"rewrites":[]}',
      '#!/bin/sh',
      'PK\x03\x04',
    ])
      expect((await send('menu.pdf', content)).message, content).toContain('is not a PDF');
    expect((await upload('menu.pdf', Buffer.from(pdf))).body.message).toContain('cannot be read as a JPEG');
    expect(readFiles(folder)).toEqual(before);
  });
});

describe('two editors at once', () => {
  it('both keep an upload of the same name', async () => {
    const { studio, upload } = await editorOf({});
    const colleague = await studio.editor('other@corner.test');
    const answers = await Promise.all([upload, colleague.upload].map((send) => send('a.svg', Buffer.from(drawing))));
    expect(new Set(answers.map(({ body }) => body.address))).toEqual(new Set(['/images/a.svg', '/images/a-2.svg']));
  });

  it('cannot leave a link to a page that the other deletes', async () => {
    const { studio, save } = await editorOf({ 'about.json': page() });
    const colleague = await studio.editor('other@corner.test');
    const linking = page([{ type: 'hero', heading: 'Hi', text: '[About](/about)' }]);
    const answers = await Promise.all([save({ 'index.json': linking }), colleague.save({ 'about.json': null })]);
    expect(answers.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 400]));
  });
});
