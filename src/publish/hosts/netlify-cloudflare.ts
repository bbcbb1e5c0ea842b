import { encodePath } from '../../format/old-address.ts';
import { engineFolderName } from '../../format/route.ts';
import { hostFilePaths } from '../manifest.ts';
import { staysOnItsPath, withBarePrefixes, type Deployment, type Obstacle } from './deployment.ts';
import { immutableCaching, immutableFolders } from './headers.ts';

// Netlify and Cloudflare Pages read the same two files, and serve neither.

export function headersFile({ base, headers }: Deployment): string {
  // Both hosts revalidate by default. Saying so for every path would join that value to the one for hashed files.
  return [
    `${base}*`,
    ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
    ...immutableFolders.flatMap((folder) => [`${base}${folder.slice(1)}*`, `  Cache-Control: ${immutableCaching}`]),
    '',
  ].join('\n');
}

export const netlifyObstacle: Obstacle = (redirect) =>
  (!/^(\/|https?:)/i.test(redirect.to) && 'redirect to anything but a web address') ||
  (redirect.query.some(([, value]) => value === '') && 'match a query that has no value') ||
  (staysOnItsPath(redirect) && 'take a query off an address');

/** Cloudflare Pages skips these lines by itself. */
export const cloudflareObstacle: Obstacle = ({ path, query, to }) =>
  (query.length > 0 && 'match a query') ||
  (!/^(\/|https:)/.test(to) && 'redirect to anything but an https: address') ||
  (encodePath(path).length + to.length > 990 && 'read a rule of over 1,000 characters');

function otherHostsFiles(base: string): string[] {
  const { vercel, vercelIgnore, nginx, manifest } = hostFilePaths;
  return [vercel, vercelIgnore, nginx, manifest].map((path) => base + path);
}

/** Each kind of rule, the most needed first. Cloudflare Pages counts all that follows a wildcard as one too. */
export function redirectRules(deployment: Deployment): Record<'byQuery' | 'exact' | 'wildcards', string[]> {
  const { base } = deployment;
  const redirects = withBarePrefixes(deployment).filter((redirect) => !netlifyObstacle(redirect, deployment));
  const plain = redirects.filter(({ isPrefix, query }) => !isPrefix && query.length === 0);
  const prefixes = redirects.filter(({ isPrefix }) => isPrefix);
  const spared = new Set(prefixes.flatMap((prefix) => prefix.spared));
  const engineFolder = `${base}${engineFolderName}/`;
  const sparesEngine = spared.delete(engineFolder);
  return {
    // Forced, because Netlify otherwise prefers a page at the same path.
    byQuery: redirects
      .filter(({ query }) => query.length > 0)
      .map(({ path, query, to }) => {
        const pairs = query.map((pair) => pair.map(encodeURIComponent).join('='));
        return `${encodePath(path)} ${pairs.join(' ')} ${to} 301!`;
      }),
    exact: [
      ...otherHostsFiles(base).map((path) => `${path} ${engineFolder}absent 302`),
      // Cloudflare Pages prefers a wildcard to a page, unless a rule serves the page as itself.
      ...Array.from(spared, encodePath).map((path) => `${path} ${path} 200`),
      ...plain.map(({ path, to }) => `${encodePath(path)} ${to} 301`),
      // Netlify ignores a trailing slash; Cloudflare Pages needs a rule for it.
      ...plain.filter(({ path }) => !/\/$|\.\w+$/.test(path)).map(({ path, to }) => `${encodePath(path)}/ ${to} 301`),
    ],
    wildcards: [
      ...(sparesEngine ? [`${engineFolder}* ${engineFolder}:splat 200`] : []),
      ...prefixes.map(({ path, to }) => `${encodePath(path)}* ${to} 301`),
    ],
  };
}

/** `ownRules` is the owner's _public/_redirects. */
export function redirectsFile(deployment: Deployment, ownRules: string): string {
  const { base, languageFolders } = deployment;
  const { byQuery, exact, wildcards } = redirectRules(deployment);
  return [
    '# Cloudflare Pages skips the rules with a "!", which are for Netlify. It hides the same files with the 302 rules.',
    ...otherHostsFiles(base).map((path) => `${path} ${base}404.html 404!`),
    ...byQuery,
    ...exact,
    ...(ownRules ? [ownRules.trim()] : []),
    ...wildcards,
    // Netlify finds a not-found page by itself only at the root. Cloudflare Pages takes the nearest.
    ...[...languageFolders, base]
      .filter((folder) => folder !== '/')
      .map((folder) => `${folder}* ${folder}404.html 404`),
    '',
  ].join('\n');
}
