import { once } from 'node:events';
import { statSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { makeSite, page, readFiles } from '../../../../tests/support/folders.ts';
import { ask } from '../../../../tests/support/requests.ts';
import { hostedStudioFor, password } from '../../../../tests/support/studio.ts';
import { createCalls } from '../calls.ts';
import { createHostedStudio } from './start.ts';

const email = 'owner@corner.test';
const day = 86_400_000;
const site = () =>
  makeSite({ 'index.json': page(), 'about.json': page(), '_public/a.svg': '<svg viewBox="0 0 9 9"/>' });

function travel(milliseconds: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + milliseconds });
}
afterEach(() => void vi.useRealTimers());

describe('every route but sign-in and invitation', () => {
  type Studio = Awaited<ReturnType<typeof hostedStudioFor>>;
  type Headers = Record<string, string>;
  const strangers: Record<string, (studio: Studio, own: Headers) => Headers | Promise<Headers>> = {
    'no session': (_, { cookie: _cookie, ...rest }) => rest,
    'a made-up session': (_, own) => ({ ...own, cookie: own['cookie']?.replace(/.{8}$/, '00000000') ?? '' }),
    'an invitation for a session': ({ accounts }, own) => ({
      ...own,
      cookie: `__Host-studio=${accounts.invite(email)}`,
    }),
    'a session under a name that a sibling could set': (_, own) => ({ ...own, cookie: own['cookie']?.slice(7) ?? '' }),
    'an expired session': (_, own) => (travel(14 * day + 1), own),
    "a removed editor's session": ({ accounts }, own) => (accounts.remove(email), own),
    'a session from before a removal and a new invitation': async ({ accounts, editor }, own) => {
      accounts.remove(email);
      await editor();
      return own;
    },
    'a session from before a new password': async ({ editor }, own) => (await editor(), own),
    'a session that signed out': async ({ submit }, own) => (await submit('/_studio/sign-out', {}, own), own),
  };

  it.each(Object.entries(strangers))('gives nothing to %s', async (_, headersOf) => {
    const folder = site();
    const studio = await hostedStudioFor(folder);
    const { address, workspace, accounts, origin } = studio;
    const { own } = await studio.editor();
    const bundle = [...String((await ask(address, '/_studio', { headers: own })).body).matchAll(/"(\/_studio\/.*?)"/g)];
    const served = [...bundle.map(([, path = '']) => path), '/a.svg', '/_studio/session', '/_studio/site/about'];
    expect(bundle).toHaveLength(2);
    for (const path of served) expect((await ask(address, path, { headers: own })).status, path).toBeLessThan(400);

    // The routes, calls and files come from the server itself, so that a new one is walked too.
    const routes = createHostedStudio(workspace, accounts, origin)
      .routes.map(({ path }) => path.replace(/\*|:\w+(\{.*\})?/, 'x'))
      .filter((path) => !/^\/_studio\/(sign-in|invitation\/x)$/.test(path));
    const calls = [...createCalls(workspace).names, 'upload'].map((name) => `/_studio/api/${name}`);
    const files = [...((await workspace.current()).publication?.files.keys() ?? [])].map((path) => `/${path}`);
    const ofDev = ['/about', '/_inbox', '/_inbox/messages.json', '/_blocks', '/_problems', '/_live/events'];
    const disguised = ['/_studio/sign-in/../session', '/_studio/invitation/%2e%2e/session', '//_studio/session'];
    const paths = new Set([...routes, ...calls, ...files, ...served, ...ofDev, ...disguised]);
    expect([...paths]).toEqual(expect.arrayContaining(['/_studio/events', '/_studio/api/save', '/about.html']));

    const before = readFiles(folder);
    const headers = await headersOf(studio, own);
    const save = JSON.stringify({
      input: { bases: { 'new.json': null } },
      edits: { 'new.json': JSON.stringify(page()) },
    });
    for (const path of paths)
      for (const method of ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS']) {
        const answer = await ask(address, path, { method, headers }, method === 'POST' ? save : undefined);
        const isPage = ['/', '/_studio', '/_studio/'].includes(path) && ['GET', 'HEAD'].includes(method);
        expect([answer.status, answer.headers.location, String(answer.body)], `${method} ${path}`).toEqual(
          isPage
            ? [302, '/_studio/sign-in', '']
            : [401, undefined, method === 'HEAD' ? '' : '{"message":"Sign in first."}'],
        );
      }
    expect(readFiles(folder)).toEqual(before);
  });
});

describe('a session', () => {
  it('has a cookie that no script or sibling gets, and is kept only as a hash, like all secrets', async () => {
    const { accounts, accept } = await hostedStudioFor(site());
    const invitations = [accounts.invite(email), accounts.invite('other@corner.test')];
    const { headers, cookie = '' } = await accept(invitations[0] ?? '');
    const [, ...attributes] = headers['set-cookie']?.[0]?.split('; ') ?? [];
    expect(cookie).toMatch(/^__Host-studio=[0-9a-f]{64}$/);
    expect(attributes.toSorted()).toEqual(['HttpOnly', 'Max-Age=1209600', 'Path=/', 'SameSite=Lax', 'Secure']);
    const kept = readFiles(accounts.folder);
    for (const secret of [password, cookie.slice(-48), ...invitations.map((invitation) => invitation.slice(-48))])
      expect(JSON.stringify(kept)).not.toContain(secret);
    for (const path of Object.keys(kept)) expect(statSync(join(accounts.folder, path)).mode & 0o077).toBe(0);
  });

  it("is not enough for a call from the site, a sibling, another port, or with another editor's token", async () => {
    const folder = site();
    const { editor, origin, submit } = await hostedStudioFor(folder);
    const [{ own, save }, other] = [await editor(), await editor('other@corner.test')];
    const origins = [
      'https://corner.test',
      'https://www.corner.test',
      `${origin}:8443`,
      origin.replace('s:', ':'),
      'null',
    ];
    for (const headers of [
      ...origins.map((stranger) => ({ ...own, origin: stranger })),
      { ...own, 'x-studio-token': '' },
      { ...own, 'x-studio-token': other.own['x-studio-token'] ?? '' },
    ]) {
      expect((await save({ 'new.json': page() }, headers)).status).toBe(403);
      expect((await submit('/_studio/sign-out', {}, headers)).status).toBe(403);
    }
    expect(readFiles(folder)).not.toHaveProperty(['new.json']);
    expect((await save({ 'new.json': page() })).status).toBe(200);
  });

  it('hears of saves, and loses its open stream when the editor is removed', async () => {
    const { address, accounts, editor } = await hostedStudioFor(site());
    const [removed, other] = [await editor(), await editor('other@corner.test')];
    const [stream] = (await once(get(`${address}/_studio/events`, { headers: removed.own }), 'response')) as [
      IncomingMessage,
    ];
    expect(String(await once(stream, 'data'))).toMatch(/^data: /);
    accounts.remove(email);
    const rest = text(stream);
    expect((await other.save({ 'new.json': page() })).status).toBe(200);
    expect(await rest).toBe('');
  });

  it('is led to the published site, and never served its pages', async () => {
    const { address, editor } = await hostedStudioFor(site());
    const { own: headers } = await editor();
    expect((await ask(address, '/about', { headers })).status).toBe(404);
    expect((await ask(address, '/_studio/site/about', { headers })).headers.location).toBe('https://corner.test/about');
    const { location = '' } = (await ask(address, '/_studio/site//other.test', { headers })).headers;
    expect(new URL(location).origin).toBe('https://corner.test');
  });
});

describe('an invitation', () => {
  it('survives being looked at, and works once, also when it is sent twice at a time', async () => {
    const { address, accounts, accept } = await hostedStudioFor(site());
    const secret = accounts.invite(email);
    expect(String((await ask(address, `/_studio/invitation/${secret}`)).body)).toContain(email);
    const answers = await Promise.all([accept(secret), accept(secret)]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([303, 410]);
    expect((await ask(address, `/_studio/invitation/${secret}`)).status).toBe(410);
  });

  it('is void once it is old, replaced or withdrawn', async () => {
    const { accounts, accept } = await hostedStudioFor(site());
    const [replaced, old, withdrawn] = [
      accounts.invite(email),
      accounts.invite(email),
      accounts.invite('x@corner.test'),
    ];
    accounts.remove('x@corner.test');
    for (const secret of [replaced, withdrawn, 'short', '..%2F..%2Forigin'])
      expect((await accept(secret)).status).toBe(410);
    travel(7 * day + 1);
    expect((await accept(old)).status).toBe(410);
    expect(accounts.find(email)).toBeUndefined();
  });

  it('says what is wrong with a name or password, keeps the name as text, and stays good', async () => {
    const { accounts, accept } = await hostedStudioFor(site());
    const secret = accounts.invite(email);
    const twice = (typed: string) => ({ password: typed, again: typed });
    for (const [fields, fault] of [
      [{ name: ' ' }, 'Give your name'],
      [{ name: '"><b>Owner <other@corner.test>' }, 'cannot hold'],
      [twice('too short'), 'from 12 to 200'],
      [twice('ababababababab'), 'too easy'],
      [twice(email), 'too easy'],
      [{ again: 'something else again' }, 'differ'],
    ] as const) {
      const { status, text: html, cookie } = await accept(secret, fields);
      expect([status, cookie, html.includes(fault), html.includes('<b>')], fault).toEqual([
        400,
        undefined,
        true,
        false,
      ]);
    }
    expect((await accept(secret, { name: ' Zoë\n O’Brien ' })).status).toBe(303);
    expect(accounts.find(email)?.name).toBe('Zoë O’Brien');
  });
});

describe('signing in', () => {
  it('takes the address and password as any keyboard types them, from the form of the studio alone', async () => {
    const { accounts, accept, submit, proxied } = await hostedStudioFor(site());
    const accented = 'crème brûlée à volonté';
    await accept(accounts.invite(email), { password: accented, again: accented });
    const fields = { email: ' Owner@Corner.TEST ', password: accented.normalize('NFD') };
    expect(await submit('/_studio/sign-in', fields)).toMatchObject({ status: 303, cookie: expect.any(String) });
    for (const headers of [{ host: proxied.host }, { ...proxied, origin: 'https://www.corner.test' }])
      expect(await submit('/_studio/sign-in', fields, headers)).toMatchObject({ status: 403, cookie: undefined });
    expect((await submit('/_studio/sign-in', { email, password: 'x'.repeat(9000) })).status).toBe(413);
  });

  it('allows ten attempts for an address in a quarter of an hour, whether or not it has an account', async () => {
    const { editor, submit } = await hostedStudioFor(site());
    const [signedIn] = [await editor(), await editor('other@corner.test')];
    const signIn = async (address: string, typed = password) => {
      const { status, text: html } = await submit('/_studio/sign-in', { email: address, password: typed });
      return `${status} ${/role="alert">([^<]*)/.exec(html)?.[1] ?? ''}`.trim();
    };
    const [wrong, stopped] = [
      '401 That e-mail address and password do not match.',
      '429 There have been too many attempts for this address. Try again in 15 minutes.',
    ];
    for (const address of [email, 'nobody@corner.test']) {
      const guesses = Array.from({ length: 12 }, (_, n) =>
        signIn(n % 2 ? address : address.toUpperCase(), `guess ${n}`),
      );
      expect((await Promise.all(guesses)).toSorted()).toEqual([...Array(10).fill(wrong), stopped, stopped]);
    }
    expect([await signIn(email), await signIn('other@corner.test')]).toEqual([stopped, '303']);
    expect((await signedIn.call('preview')).status).toBe(200);
    travel(15 * 60_000);
    expect(await signIn(email)).toBe('303');
  });
});
