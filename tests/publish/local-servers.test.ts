import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildSite, serve } from '../support/command-line.ts';
import { makeSite, page, writeFiles } from '../support/folders.ts';
import { ask } from '../support/requests.ts';

const sendPath = '/_inbox/api/v1.0/email/send';

function message(text: string) {
  return JSON.stringify({
    user_id: 'a',
    service_id: 'b',
    template_id: 'c',
    template_params: { subject: text, [text]: text },
  });
}

describe.each(['dev', 'preview'])('%s', (command) => {
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    const site = makeSite({ 'index.json': page(), '_public/note.txt': 'Public', '_public/tour.mp4': '0123456789' });
    const folder = command === 'dev' ? site : buildSite(site);
    const served = command === 'dev' ? join(site, '_public') : folder;
    writeFiles(folder, { '../private.txt': 'Private' });
    writeFiles(served, { '.env': 'Private' });
    symlinkSync(join(folder, '../private.txt'), join(served, 'link.txt'));
    server = await serve([command, command === 'dev' ? '--site' : '--out', folder]);
  });
  afterAll(() => server.stop());

  test('listens on loopback unless told otherwise', () => {
    expect(new URL(server.origin).hostname).toBe('127.0.0.1');
  });

  test.each([
    ['bytes=0-1', 206, 'bytes 0-1/10', '01'],
    ['bytes=7-', 206, 'bytes 7-9/10', '789'],
    ['bytes=-2', 206, 'bytes 8-9/10', '89'],
    ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['nonsense', 200, null, '0123456789'],
  ])('answers the range %s of a video', async (range, ...expected) => {
    const answer = await fetch(`${server.origin}/tour.mp4`, { headers: { range } });
    expect([answer.status, answer.headers.get('Content-Range'), await answer.text()]).toEqual(expected);
    expect(answer.headers.get('Content-Type')).toBe('video/mp4');
  });

  test.each([
    '/../private.txt',
    '/..%2fprivate.txt',
    '/..%2f..%2fprivate.txt',
    '/%2e%2e/private.txt',
    '/..%5cprivate.txt',
    '/link.txt',
    '/.env',
    '/_site.json',
    '/index.json',
    '/note.txt%00',
    '/%',
    '/%0A',
    '/..\\private.txt',
    '/%5Finbox',
    '//note.txt/',
  ])('serves nothing at %s', async (path) => {
    const { status, body } = await ask(server.origin, path);
    expect(status).toBe(404);
    expect(body.toString()).not.toContain('Private');
  });

  test.each([
    ['localhost:1234', 200],
    ['shop.localhost', 200],
    ['[::1]:1234', 200],
    ['other.test', 403],
    ['localhost.other.test', 403],
    ['127.0.0.1.other.test:1234', 403],
  ])('answers a request under the name %s with %i', async (host, status) => {
    for (const path of ['/note.txt', '/_inbox/messages.json'])
      expect((await ask(server.origin, path, { headers: { host } })).status).toBe(status);
  });

  test('guards its name at a path with an escaped line break', async () => {
    expect((await ask(server.origin, '/a%0Ab', { headers: { host: 'other.test' } })).status).toBe(403);
  });

  test.each([
    ['/', 'text/html'],
    ['/note.txt', 'text/plain'],
    ['/_inbox/', 'text/html'],
    ['/_inbox/messages.json', 'application/json'],
  ])('answers GET and HEAD at %s as %s', async (path, type) => {
    for (const method of ['GET', 'HEAD']) {
      const { status, headers } = await ask(server.origin, path, { method });
      expect({ status, ...headers }).toMatchObject({
        status: 200,
        'content-type': `${type}; charset=utf-8`,
        'cache-control': 'no-cache',
        'x-content-type-options': 'nosniff',
      });
    }
  });

  test('names the methods that a page allows', async () => {
    const { status, headers } = await ask(server.origin, '/', { method: 'POST' });
    expect([status, headers.allow]).toEqual([405, 'GET, HEAD']);
  });

  test.each([{}, { 'transfer-encoding': 'chunked' }])('hears out a long message sent with %o', async (headers) => {
    const post = async (text: string) =>
      (await ask(server.origin, sendPath, { method: 'POST', headers }, message(text))).status;
    expect(await post('x'.repeat(10_000_000))).toBe(413);
    expect(await post('Short')).toBe(200);
  });

  test('takes messages from its own pages only, and shows them as text', async () => {
    const post = async (origin: string, body: string) =>
      (await ask(server.origin, sendPath, { method: 'POST', headers: { origin } }, body)).status;
    for (const origin of ['https://other.test', 'http://127.0.0.1', 'null'])
      expect(await post(origin, message('Foreign'))).toBe(403);
    expect(await post(server.origin, '{')).toBe(400);
    expect(await post(server.origin, message('x'.repeat(60_000)))).toBe(413);
    expect(await post(server.origin, message('<b>Bold</b>'))).toBe(200);

    const inbox = (await ask(server.origin, '/_inbox')).body.toString();
    expect(inbox).toContain('&lt;b&gt;Bold&lt;/b&gt;');
    expect(inbox).not.toMatch(/<b>|Foreign/);
  });
});
