import { onTestFinished } from 'vitest';
import { startDev } from '../../src/server/dev.ts';
import { Accounts } from '../../src/studio/server/hosted/accounts.ts';
import { startHostedStudio } from '../../src/studio/server/hosted/start.ts';
import { createLocalStudio } from '../../src/studio/server/local.ts';
import { temporaryFolder } from './folders.ts';
import { ask } from './requests.ts';

type Headers = Record<string, string>;

/** Makes calls as the studio's page does. `headers` are those that the browser adds. */
export async function callerAt(address: string, headers: Headers) {
  const { token } = JSON.parse((await ask(address, '/_studio/session', { headers })).body.toString());
  const own: Headers = { ...headers, 'x-studio-token': token };
  const post = async (name: string, content: string | Buffer, sent = own) => {
    const answer = await ask(address, `/_studio/api/${name}`, { method: 'POST', headers: sent, agent: false }, content);
    const text = answer.body.toString();
    return { status: answer.status, body: answer.headers['content-type']?.includes('json') ? JSON.parse(text) : text };
  };
  const call = (name: string, input: object = {}, edits: object = {}, sent = own) =>
    post(name, JSON.stringify({ input, edits }), sent);
  /** Saves files as edits of what is on disk now. Content that is no text is written as JSON. */
  const save = async (files: Record<string, unknown>, sent = own) => {
    const texts = Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' || content === null ? content : JSON.stringify(content),
    ]);
    const bases = (await call('read', { files: Object.keys(files) })).body;
    return call('save', { bases }, Object.fromEntries(texts), sent);
  };
  const upload = (name: string, bytes: Buffer, kind = 'picture') =>
    post(`upload?kind=${kind}&name=${encodeURIComponent(name)}`, bytes);
  return { own, post, call, save, upload };
}

/** Runs `dev` on a folder in this process, until the test ends. */
export async function studioFor(folder: string) {
  const dev = await startDev(folder, { host: '127.0.0.1', port: 0 }, createLocalStudio);
  onTestFinished(dev.close);
  const origin = dev.studioOrigin;
  return { origin, siteOrigin: dev.origin, workspace: dev.workspace, ...(await callerAt(origin, { origin })) };
}

export const password = 'four quite unrelated words';

/** Runs a hosted studio in this process until the test ends. Requests reach it as a proxy would pass them on. */
export async function hostedStudioFor(folder: string) {
  const origin = 'https://studio.corner.test';
  const accounts = new Accounts(temporaryFolder());
  const server = await startHostedStudio(folder, accounts, { origin, host: '127.0.0.1', port: 0 });
  onTestFinished(server.close);
  const proxied = { host: 'studio.corner.test', origin };

  const submit = async (path: string, fields: Headers, headers: Headers = proxied) => {
    const answer = await ask(server.origin, path, { method: 'POST', headers }, String(new URLSearchParams(fields)));
    return { ...answer, text: answer.body.toString(), cookie: answer.headers['set-cookie']?.[0]?.split(';')[0] };
  };
  const accept = (secret: string, fields: Headers = {}) =>
    submit(`/_studio/invitation/${secret}`, { name: 'The Owner', password, again: password, ...fields });
  /** Invites someone who then chooses a password, and gives their way to make calls. */
  const editor = async (email = 'owner@corner.test', name = 'The Owner') => {
    const { cookie = '' } = await accept(accounts.invite(email), { name });
    return callerAt(server.origin, { ...proxied, cookie });
  };
  return { address: server.origin, workspace: server.workspace, origin, proxied, accounts, submit, accept, editor };
}
