import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UsageError } from '../messages/usage-error.ts';
import { listen } from './http.ts';

const nodeGlobals = [Request, Response];

const endlessStream = new Hono().get('/', (c) =>
  streamSSE(c, async (stream) => {
    await stream.writeSSE({ data: 'open' });
    await new Promise<void>((resolve) => stream.onAbort(resolve));
  }),
);

async function serve(part: Hono) {
  const { origin, close } = await listen([part], { host: '127.0.0.1', port: 0 }, 0);
  onTestFinished(close);
  return origin;
}

test('a server passes over a port that is in use, and closes while a stream is open', async () => {
  const first = await listen([], { host: '127.0.0.1', port: 0 }, 0);
  const second = await listen([endlessStream], { host: '127.0.0.1' }, Number(new URL(first.origin).port));
  expect(second.origin).not.toBe(first.origin);
  const response = await fetch(second.origin);
  await Promise.all([expect(response.text()).rejects.toThrow('terminated'), first.close(), second.close()]);
});

test('a server leaves the global Request and Response alone', async () => {
  await serve(new Hono());
  expect([Request, Response]).toEqual(nodeGlobals);
});

test.each([
  [new UsageError('The folder is gone.'), 'The folder is gone.'],
  [new Error('Private'), 'Mainstreet met a fault of its own. The terminal has the details.'],
])('a server logs %s, and shows only a plain cause', async (error, shown) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const response = await fetch(await serve(new Hono().get('/', () => Promise.reject(error))));
  expect([response.status, await response.text()]).toEqual([500, shown]);
  expect(log).toHaveBeenCalledOnce();
});
