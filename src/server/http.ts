import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono, type Context, type ErrorHandler, type MiddlewareHandler } from 'hono';
import { UsageError } from '../messages/usage-error.ts';
import { textTypes } from './bodies.ts';
import { hostGuard } from './guards.ts';

export interface RunningServer {
  /** Without a trailing slash. */
  origin: string;
  port: number;
  close: () => Promise<void>;
}

export interface ListenOptions {
  host: string;
  /** When it is not given, the first free port from `defaultPort` is used. */
  port?: number | undefined;
  /** The name under which a proxy passes requests on. */
  publicName?: string;
}

const defaultHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  const { headers } = c.res;
  const [type = ''] = headers.get('Content-Type')?.split(';') ?? [];
  if (textTypes.test(type)) headers.set('Content-Type', `${type}; charset=utf-8`);
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-cache');
  headers.set('X-Content-Type-Options', 'nosniff');
};

const reportFault: ErrorHandler = (error, c) => {
  const cause = error instanceof UsageError ? error.message : undefined;
  console.error(cause ?? error);
  return c.text(cause ?? 'Mainstreet met a fault of its own. The terminal has the details.', 500);
};

/** This machine under the name by which a request reached it, on another port. */
export function originOnPort(c: Context, port: number): string {
  return `http://${new URL(c.req.url).hostname}:${port}`;
}

/** Starts a server on which each request goes to the first part that answers it. */
export async function listen(
  parts: readonly Hono[],
  { host, port, publicName }: ListenOptions,
  defaultPort: number,
): Promise<RunningServer> {
  // Routes see the path undecoded, so that each has one spelling and a site's path is decoded exactly once.
  const app = new Hono({ getPath: ({ url }) => new URL(url).pathname });
  app.use(defaultHeaders, hostGuard([host, publicName ?? host])).onError(reportFault);
  for (const part of parts) app.route('/', part);
  // Request and Response stay Node's own, since the compiler and the tests share this process.
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    // The adapter refuses "%2e%2e" and backslashes, which a browser resolves before it asks.
    const { pathname, search } = new URL(`http://server${request.url?.startsWith('/') ? request.url : '/'}`);
    request.url = pathname + search;
    void answer(request, response);
  });
  for (let attempt = port ?? defaultPort; !server.listening; attempt++) {
    const failure = await once(server.listen(attempt, host), 'listening').then(
      () => undefined,
      (error: NodeJS.ErrnoException) => error,
    );
    if (failure?.code === 'EADDRINUSE' && port !== undefined)
      throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
    if (failure && failure.code !== 'EADDRINUSE')
      throw new UsageError(`Cannot listen on ${host}, port ${attempt} (${failure.code ?? failure.message}).`);
  }
  const shownHost = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const taken = (server.address() as AddressInfo).port;
  return {
    origin: `http://${shownHost}:${taken}`,
    port: taken,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
