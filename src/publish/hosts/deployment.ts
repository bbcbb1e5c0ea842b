import { mainLanguage, routeIn } from '../../format/language.ts';
import { covers, encodePath, narrowestFirst, parseOldAddress, type OldAddress } from '../../format/old-address.ts';
import { engineFolderName, fileOfRoute, notFoundRoute } from '../../format/route.ts';
import { hostFilePaths, type Manifest } from '../manifest.ts';
import type { HeaderList } from './headers.ts';

export interface Redirect extends OldAddress {
  /** As the manifest spells it. */
  from: string;
  /** With the base, and encoded. */
  to: string;
  /** The pages and files under a prefix, which win over it. The engine's folder is listed as one. */
  spared: string[];
}

/** A build as a host sees it. Paths are decoded, and start with the base. */
export interface Deployment {
  base: string;
  headers: HeaderList;
  /** In the order in which they are to be tried. */
  redirects: Redirect[];
  /** The path at which each file is served: /contact for contact.html, and /manual/ for manual/index.html. */
  served: ReadonlySet<string>;
  /** Folders of _public with an index.html, whose relative links need a slash after the name. */
  folders: string[];
  /** The folder of each language, such as /es/, which has a not-found page of its own. */
  languageFolders: string[];
}

/** A test of whether a host can apply a redirect. It completes "HOST cannot ..." for one that it cannot. */
export type Obstacle = (redirect: Redirect, deployment: Deployment) => string | false;

export function deploymentOf(
  { base, redirects, languages = [], headers }: Manifest,
  files: Iterable<string>,
): Deployment {
  const inBase = (path: string): string => (path.startsWith('/') ? base + path.slice(1) : path);
  const notFoundFiles = [mainLanguage, ...languages].map((code) => fileOfRoute(routeIn(code, notFoundRoute), 'html'));
  const hidden = new Set([...Object.values(hostFilePaths), ...notFoundFiles]);
  const served = new Set(
    [...files]
      .filter((file) => !hidden.has(file))
      .map((file) => base + file.replace(/(?<=^|\/)index\.html$|\.html$/, '')),
  );
  const engineFolder = `${base}${engineFolderName}/`;
  const present = [...[...served].filter((path) => !path.startsWith(engineFolder)), engineFolder];
  const listed = Object.entries(redirects).map(([from, to]): Redirect => {
    const written = parseOldAddress(from);
    const old = { ...written, path: inBase(written.path) };
    return { ...old, from, to: inBase(to), spared: old.isPrefix ? present.filter((path) => covers(old, path)) : [] };
  });
  const folders = [...served].filter((path) => path !== base && path.endsWith('/')).map((path) => path.slice(0, -1));
  return {
    base,
    headers,
    redirects: listed.toSorted(narrowestFirst),
    served,
    folders: folders.filter((path) => !served.has(path)),
    languageFolders: languages.map((code) => `${base}${code}/`),
  };
}

/** Adds /news to /news/*, for the hosts on which the one does not include the other. */
export function withBarePrefixes({ redirects, served }: Deployment): Redirect[] {
  const taken = new Set(redirects.filter(({ query }) => query.length === 0).map(({ path }) => path));
  const bare = redirects
    .filter(({ isPrefix, path }) => isPrefix && /.\/$/.test(path) && !served.has(path))
    .map((redirect) => ({ ...redirect, path: redirect.path.slice(0, -1), isPrefix: false, spared: [] }))
    .filter(({ path }) => !taken.has(path) && !served.has(path));
  return [...redirects, ...bare].toSorted(narrowestFirst);
}

/** Netlify and Vercel always pass a query on, so with them such a redirect would lead to itself. */
export function staysOnItsPath({ path, to, isPrefix }: Redirect): boolean {
  return !isPrefix && to.replace(/[?#].*/, '') === encodePath(path);
}

/** Whether a host that leaves this out still shows the right thing. */
export function isNeedless({ path, to, isPrefix }: Redirect): boolean {
  return !isPrefix && to === encodePath(path);
}
