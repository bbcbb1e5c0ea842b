import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { languageOfRoute, routeIn } from '../format/language.ts';
import { encodePath, oldAddressFinder, withQuery } from '../format/old-address.ts';
import { engineFolderName, notFoundRoute } from '../format/route.ts';
import { fileType } from '../publish/file-types.ts';
import { immutableCaching, immutableFolders } from '../publish/hosts/headers.ts';
import { hostFilePaths, type Manifest } from '../publish/manifest.ts';
import type { Content } from '../publish/output.ts';
import { sendFile, textTypes } from './bodies.ts';

export interface HostedSite {
  manifest: Manifest;
  read: (path: string) => Promise<Content | undefined>;
  /** Tags added to the head of each page as it is served. */
  headTags: string;
}

/** The path of a request below the site's base, or nothing if it is outside it. */
export function sitePath({ req: { path } }: Context, base: string): string | undefined {
  try {
    return path.startsWith(base) ? decodeURIComponent(path.slice(base.length - 1)) : undefined;
  } catch {
    return undefined;
  }
}

export function withHeadTags(html: Content, tags: string): string {
  return (typeof html === 'string' ? html : Buffer.from(html).toString()).replace('</head>', () => `${tags}</head>`);
}

const hiddenFiles = new Set(Object.values(hostFilePaths));

/** Host files and dot files, and the other spellings under which a file system would find them. */
function isHidden(path: string): boolean {
  return hiddenFiles.has(path.toLowerCase()) || /(^|\/)\.(?!well-known\/)|^\/|\/\/|\\/.test(path);
}

function redirect(c: Context, status: 301 | 302, to: string, from = ''): Response {
  // A browser would otherwise remember a 301 from this port after the site has changed.
  c.header('Cache-Control', 'no-store');
  return c.redirect(withQuery(from, to, new URL(c.req.url).search), status);
}

function serveFile(c: Context, path: string, content: Content, headTags: string): Response {
  if (immutableFolders.some((folder) => path.startsWith(folder))) c.header('Cache-Control', immutableCaching);
  return sendFile(c, path, fileType(path) === 'text/html' ? withHeadTags(content, headTags) : content);
}

/** Answers as a static host would: a redirect, the file, the file with ".html", a wildcard, or the not-found page. */
async function serveSite(c: Context, { manifest, read, headTags }: HostedSite): Promise<Response> {
  const { base, redirects, languages, headers } = manifest;
  const { method, path: asked } = c.req;
  for (const [name, value] of Object.entries(headers)) c.header(name, value);
  if (method !== 'GET' && method !== 'HEAD') return c.text('Method not allowed', 405, { Allow: 'GET, HEAD' });
  if (base !== '/' && (asked === '/' || `${asked}/` === base)) return redirect(c, asked === '/' ? 302 : 301, base);

  const path = sitePath(c, base);
  const notFoundPage = `${routeIn(languageOfRoute(path ?? '/', new Set(languages)), notFoundRoute)}.html`;
  if (path !== undefined) {
    const inBase = (address: string): string => (address.startsWith('/') ? base + address.slice(1) : address);
    const follow = (from: string): Response => redirect(c, 301, inBase(redirects[from] ?? '/'), from);
    const oldAddresses = oldAddressFinder(Object.keys(redirects));
    const exact = oldAddresses.exact(path, new URL(c.req.url).search);
    if (exact) return follow(exact);

    const bare = path.replace(/\/+$/, '');
    const hasSlash = bare !== path;
    const [page, index] = [`${bare}.html`, `${bare}/index.html`];
    for (const candidate of hasSlash ? [page, index] : [bare, page, index]) {
      const content = isHidden(candidate.slice(1)) ? undefined : await read(candidate.slice(1));
      if (content === undefined || candidate === notFoundPage) continue;
      // A page has no slash at its end. A folder's index needs one, for its relative links.
      if (candidate === (hasSlash ? page : index))
        return redirect(c, 301, inBase(encodePath(hasSlash ? bare : `${bare}/`)));
      return serveFile(c, candidate, content, headTags);
    }
    const isForVisitors = !isHidden(path.slice(1)) && !path.startsWith(`/${engineFolderName}/`);
    const prefix = isForVisitors && oldAddresses.byPrefix(path);
    if (prefix) return follow(prefix);
  }
  c.status(404);
  return serveFile(c, notFoundPage, (await read(notFoundPage.slice(1))) ?? 'Not found', headTags);
}

/** Answers every request, so it comes last. `siteFor` may give an answer of its own in place of a site. */
export function createHost(siteFor: (c: Context) => HostedSite | Promise<HostedSite | Response>): Hono {
  return new Hono().all('*', compress({ encoding: 'gzip', contentTypeFilter: textTypes }), async (c) => {
    const site = await siteFor(c);
    return site instanceof Response ? site : serveSite(c, site);
  });
}
