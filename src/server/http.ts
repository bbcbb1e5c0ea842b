import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { UsageError } from '../messages/usage-error.ts';
import type { Content } from '../publish/output.ts';

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
}

/** Resolves to whether it answered the request. */
export type Handler = (exchange: Exchange) => boolean | Promise<boolean>;

export interface RunningServer {
  /** Without a trailing slash. */
  origin: string;
  close: () => Promise<void>;
}

export interface ListenOptions {
  host: string;
  /** When it is not given, the first free port from `defaultPort` is used. */
  port?: number | undefined;
}

export function respond({ response }: Exchange, status: number, type: string, body: Content): true {
  response.statusCode = status;
  response.setHeader('Content-Type', /^text\/|json$|xml$/.test(type) ? `${type}; charset=utf-8` : type);
  if (!response.hasHeader('Cache-Control')) response.setHeader('Cache-Control', 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.end(body);
  return true;
}

export function redirect({ response, url }: Exchange, status: number, path: string): true {
  // A browser would otherwise remember a 301 from this port after the site has changed.
  response.writeHead(status, { Location: path + url.search, 'Cache-Control': 'no-store' }).end();
  return true;
}

/** The body of a request, or nothing if it is longer than `limit` bytes. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length <= limit) chunks.push(chunk);
  }
  return length <= limit ? Buffer.concat(chunks) : undefined;
}

/** False for a request that a page of another site made. A program that is no browser names no origin, and passes. */
export function isFromOwnOrigin({ request: { headers } }: Exchange): boolean {
  return headers.origin === undefined || headers.origin === `http://${headers.host ?? ''}`;
}

/**
 * Refuses a request made under a name that is not this machine's. Another site could otherwise point its own name
 * at this address (DNS rebinding), and then read and post here as if it were one of our pages.
 */
function hostGuard(listeningOn: string): Handler {
  const machine = hostname().toLowerCase();
  const ownNames = ['localhost', listeningOn.toLowerCase(), machine, `${machine}.local`];
  return (exchange) => {
    const name = (exchange.request.headers.host ?? '').toLowerCase().replace(/:\d+$/, '');
    if (ownNames.includes(name) || name.endsWith('.localhost') || isIP(name.replace(/^\[(.*)\]$/, '$1'))) return false;
    const advice = 'Open it at the address that the terminal shows, or give that name to --host.';
    return respond(exchange, 403, 'text/plain', `This server does not answer to the name "${name}". ${advice}`);
  };
}

async function dispatch(
  handlers: readonly Handler[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const exchange = {
    request,
    response,
    url: new URL(`http://server${request.url?.startsWith('/') ? request.url : '/'}`),
  };
  try {
    for (const handler of handlers) if (await handler(exchange)) return;
    respond(exchange, 404, 'text/plain', 'Not found');
  } catch (error) {
    const hasPlainCause = error instanceof UsageError;
    console.error(hasPlainCause ? error.message : error);
    if (response.headersSent) response.end();
    else if (hasPlainCause) respond(exchange, 500, 'text/plain', error.message);
    else respond(exchange, 500, 'text/plain', 'Mainstreet met a fault of its own. The terminal has the details.');
  }
}

/** Starts a server on which each request goes to the first handler that answers it. */
export async function listen(
  handlers: readonly Handler[],
  { host, port }: ListenOptions,
  defaultPort: number,
): Promise<RunningServer> {
  const guarded = [hostGuard(host), ...handlers];
  const server = createServer((request, response) => void dispatch(guarded, request, response));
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
  return {
    origin: `http://${shownHost}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
