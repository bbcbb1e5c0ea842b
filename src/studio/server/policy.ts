import type { MiddlewareHandler } from 'hono';

/** A page of the studio loads nothing from elsewhere, and runs only the scripts of its origin, which are its own. */
export const pagePolicy = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Anything else, such as a site's SVG opened in a tab of its own, runs no script and belongs to no origin. */
const filePolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** Keeps other origins, the site's among them, from framing or embedding what the studio serves. */
export const isolate: MiddlewareHandler = async (c, next) => {
  await next();
  const { headers } = c.res;
  if (!headers.has('Content-Security-Policy')) headers.set('Content-Security-Policy', filePolicy);
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
  headers.set('Cross-Origin-Resource-Policy', 'same-origin');
  // With "no-referrer", a browser would send the studio's own forms with the Origin "null".
  headers.set('Referrer-Policy', 'same-origin');
};
