import { parseLink, type Link } from '../../fields/address.ts';
import { decodePath } from '../../format/old-address.ts';
import { canonicalPath } from '../../format/route.ts';
import type { PageFile } from '../page/summary.ts';
import { oldAddressOfLink, redirected } from './redirects.ts';

/** Where a link leads in the end. The path of an internal one is then a route, and that of a file is as it is served. */
export type Destination = (Link | { kind: 'file'; path: string; query: string; anchor: string }) & {
  isRedirected?: true;
};

export function linkFollower(
  files: ReadonlyMap<string, PageFile>,
  publicFiles: ReadonlySet<string>,
  redirects: ReadonlyMap<string, string>,
): (written: string) => Destination {
  const oldAddressOf = oldAddressOfLink(redirects.keys(), publicFiles);
  // A Mac may store "ü" in a name as two characters.
  const fileAmong = (...names: string[]): string | undefined =>
    names.flatMap((name) => [name, name.normalize('NFD')]).find((name) => publicFiles.has(name));

  const reach = (written: string): Destination => {
    const link = parseLink(written);
    if (link.kind !== 'internal' || link.path === '') return link;
    const route = canonicalPath(link.path);
    if (files.has(route) && !publicFiles.has(link.path)) return { ...link, path: route };
    const [typedPath = ''] = written.split(/[?#]/);
    // A name may itself hold "%26", as one that was downloaded does.
    const file = fileAmong(link.path, typedPath.replaceAll('%20', ' '), typedPath, `${route}.html`);
    if (file) return { ...link, kind: 'file', path: file };
    const index = fileAmong(`${route}/index.html`);
    if (index) return { ...link, kind: 'file', path: index.slice(0, -'index.html'.length) };
    // "/Menu #2.pdf", typed as the file is named.
    const named = fileAmong(written, decodePath(written));
    return named ? { kind: 'file', path: named, query: '', anchor: '' } : { ...link, path: route };
  };

  return (written) => {
    const from = oldAddressOf(written);
    if (from === undefined) return reach(written);
    return { ...reach(redirected(written, from, redirects.get(from) ?? '')), isRedirected: true };
  };
}
