import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { sessionDays } from './accounts.ts';

const name = 'studio';

/** With the __Host- prefix, no sibling such as www. can set this cookie or receive it. */
const options = { prefix: 'host', secure: true, httpOnly: true, sameSite: 'Lax' } as const;

export function sessionSecret(c: Context): string {
  return getCookie(c, name, 'host') ?? '';
}

export function keepSessionSecret(c: Context, secret: string): void {
  setCookie(c, name, secret, { ...options, maxAge: sessionDays * 86_400 });
}

export function dropSessionSecret(c: Context): void {
  deleteCookie(c, name, options);
}
