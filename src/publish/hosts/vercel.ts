import { decodePath, encodePath } from '../../format/old-address.ts';
import { literalPattern } from '../../format/pattern.ts';
import { canonicalPath, engineFolderName } from '../../format/route.ts';
import { hostFilePaths } from '../manifest.ts';
import { withBarePrefixes, type Deployment, type Obstacle, type Redirect } from './deployment.ts';
import { immutableCaching, immutableFolders, type HeaderList } from './headers.ts';

interface VercelRedirect {
  source: string;
  has?: { type: 'query'; key: string; value?: string }[];
  destination: string;
  statusCode: 301;
}

interface VercelSettings {
  cleanUrls: true;
  trailingSlash: false;
  redirects: VercelRedirect[];
  /** These apply only where there is no file. */
  rewrites?: { source: string; destination: string; statusCode: 404 }[];
  headers: { source: string; headers: { key: string; value: string }[] }[];
}

/** Vercel takes ".html" and a trailing slash off an address before it looks at any rule. */
function cleaned(address: string): string {
  return address.replace(/^\/[^?#]*/, canonicalPath);
}

function sourceOf({ path, isPrefix, spared }: Redirect): string {
  const start = encodePath(isPrefix ? path : cleaned(path));
  const escaped = start.replace(/[():+]/g, '\\$&');
  if (!isPrefix) return escaped;
  // Vercel prefers a redirect to a page, so the pattern must leave the pages out.
  const others = spared.map((present) =>
    present.endsWith(`/${engineFolderName}/`)
      ? `${present.slice(start.length)}.*`
      : literalPattern(encodePath(cleaned(present)).slice(start.length)),
  );
  return `${escaped}(${others.length > 0 ? `(?!(?:${others.join('|')})$)` : ''}.*)`;
}

/** Vercel refuses the whole file if it can read a part of a destination as a placeholder, such as ":name". */
function destinationOf({ to }: Redirect): string {
  return cleaned(to).replace(
    /^([a-z]+:(?:\/\/[^/?#]*)?)?(.*)/i,
    (_, origin: string | undefined, rest: string) =>
      (origin ?? '') + rest.replace(/[:()*{}\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
  );
}

/** What tells one rule from another. */
function conditionOf(redirect: Redirect): string {
  return JSON.stringify([sourceOf(redirect), redirect.query]);
}

/** Of /old and /old.html, which Vercel cannot tell apart, it gets the first. */
function ruling(deployment: Deployment): Map<string, Redirect> {
  const isClean = ({ path }: Redirect): number => Number(cleaned(path) === path);
  const winnersLast = withBarePrefixes(deployment)
    .toReversed()
    .toSorted((a, b) => isClean(a) - isClean(b));
  return new Map(winnersLast.map((redirect) => [conditionOf(redirect), redirect]));
}

/** The page or file that Vercel shows at the path of a redirect, once it has cleaned that. */
function isPresent({ path, isPrefix }: Redirect, { served }: Deployment): boolean {
  return !isPrefix && (served.has(cleaned(path)) || served.has(`${cleaned(path)}/`));
}

export function vercelObstacles(deployment: Deployment): Obstacle {
  const winners = ruling(deployment);
  return (redirect) => {
    const { path, query, to, isPrefix } = redirect;
    const isCircular = !isPrefix && cleaned(to).replace(/[?#].*/, '') === encodePath(cleaned(path));
    const hidesPage = query.length === 0 && cleaned(path) !== path && isPresent(redirect, deployment);
    return (
      (isCircular && query.length > 0 && 'take a query off an address') ||
      ((isCircular || hidesPage || winners.get(conditionOf(redirect))?.to !== to) &&
        'tell an address that ends in .html from the same one without') ||
      (/\?[^#]*(:\w|\()/.test(decodePath(to)) && 'redirect to a query that holds a colon or a bracket') ||
      (sourceOf(redirect).length > 4096 && 'leave so many pages out of a wildcard')
    );
  };
}

/** Whether Vercel shows the target with no rule, as it does /new for /new/index.html. */
export function vercelNeedsNoRule({ path, isPrefix, to }: Redirect): boolean {
  return !isPrefix && cleaned(to) === encodePath(cleaned(path));
}

export function vercelRedirects(deployment: Deployment): VercelRedirect[] {
  const obstacle = vercelObstacles(deployment);
  const possible = withBarePrefixes(deployment).filter((redirect) => !obstacle(redirect, deployment));
  return [...new Map(possible.map((redirect) => [conditionOf(redirect), redirect])).values()].map((redirect) => ({
    source: sourceOf(redirect),
    ...(redirect.query.length > 0 && {
      has: redirect.query.map(([key, value]) => ({
        type: 'query',
        key,
        ...(value && { value: literalPattern(value) }),
      })),
    }),
    destination: destinationOf(redirect),
    statusCode: 301,
  }));
}

export function vercelSettings(deployment: Deployment): VercelSettings {
  const { base, headers, languageFolders } = deployment;
  const rule = (source: string, list: HeaderList): VercelSettings['headers'][number] => ({
    source,
    headers: Object.entries(list).map(([key, value]) => ({ key, value })),
  });
  return {
    cleanUrls: true,
    trailingSlash: false,
    redirects: vercelRedirects(deployment),
    ...(languageFolders.length > 0 && {
      rewrites: languageFolders.map((folder) => ({
        source: `${folder}(.*)`,
        destination: `${folder}404`,
        statusCode: 404,
      })),
    }),
    headers: [
      rule(base === '/' ? '/(.*)' : `${cleaned(base)}/:path*`, headers),
      ...immutableFolders.map((folder) => rule(`${base}${folder.slice(1)}(.*)`, { 'Cache-Control': immutableCaching })),
    ],
  };
}

/** Keeps the other hosts' files out of the upload. */
export function vercelIgnoreFile(): string {
  const { headers, redirects, nginx, manifest } = hostFilePaths;
  return [headers, redirects, nginx, manifest].map((path) => `${path}\n`).join('');
}
