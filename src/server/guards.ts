import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { Context, MiddlewareHandler } from 'hono';

/** False for a request that a page of another site made. A program that is no browser names no origin, and passes. */
export function isFromOwnOrigin(c: Context): boolean {
  const { origin, host = '' } = c.req.header();
  return origin === undefined || origin === `http://${host}`;
}

/**
 * Refuses a request made under a name that is not this machine's. Another site could otherwise point its own name
 * at this address (DNS rebinding), and then read and post here as if it were one of our pages.
 */
export function hostGuard(givenNames: readonly string[]): MiddlewareHandler {
  const machine = hostname().toLowerCase();
  const ownNames = ['localhost', machine, `${machine}.local`, ...givenNames.map((name) => name.toLowerCase())];
  return async (c, next) => {
    const name = (c.req.header('Host') ?? '').toLowerCase().replace(/:\d+$/, '');
    if (ownNames.includes(name) || name.endsWith('.localhost') || isIP(name.replace(/^\[(.*)\]$/, '$1'))) return next();
    const advice = 'Open it at the address that the terminal shows, or give that name to --host.';
    return c.text(`This server does not answer to the name "${name}". ${advice}`, 403);
  };
}
