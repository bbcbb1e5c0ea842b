import { group } from 'd3-array';
import type { Reference } from '../../fields/rules.ts';
import { isRoute } from '../../format/fields.ts';
import { canonicalPath, engineFolderName, fileOfRoute, isReservedRoute, notFoundRoute } from '../../format/route.ts';
import { quote } from '../../messages/suggest.ts';
import { aboutFile, type Origin, type Report } from '../../source/finding.ts';
import { blame, child, entriesOf, keyOrigin, type Traced } from '../../source/traced.ts';
import { locatorOf, type SiteSource } from '../../store/site-source.ts';
import type { PageFile } from '../page/summary.ts';

export interface RouteTable {
  /** Each route and alias, with the file that serves it. Drafts and files with errors are included. */
  files: ReadonlyMap<string, PageFile>;
  /** Each old route, with the route at the end of its chain. */
  redirects: ReadonlyMap<string, string>;
  /** The routes that redirects end at, for the link check. */
  references: Reference[];
}

/** An old address need not be a route of ours, but it must be safe in every host's configuration. */
const oldAddress = /^(\/[A-Za-z0-9][A-Za-z0-9._~-]*)+$|^\/$/;

function followRedirects(
  written: ReadonlyMap<string, Traced>,
  report: Report,
): Pick<RouteTable, 'redirects' | 'references'> {
  const redirects = new Map<string, string>();
  const references: Reference[] = [];
  const followed = new Set<string>();
  for (const [from, target] of written) {
    if (!written.has(target.value as string))
      references.push({ kind: 'route', target: target.value as string, at: blame(target) });
    // Each redirect is followed once, however many others lead to it.
    const chain: string[] = [];
    let end = from;
    for (; written.has(end) && !followed.has(end); end = written.get(end)?.value as string) {
      chain.push(end);
      followed.add(end);
    }
    const destination = written.has(end) ? redirects.get(end) : end;
    if (destination !== undefined) for (const route of chain) redirects.set(route, destination);
    else if (chain.includes(end)) {
      report({
        code: 'redirect-loop',
        at: (written.get(end) ?? target).origin,
        message: `These redirects go round in a circle: ${[...chain.slice(chain.indexOf(end)), end].join(' → ')}.`,
        hint: 'Point one of them at a page.',
      });
    }
  }
  return { redirects, references };
}

/**
 * Makes a comparison of two pages with one alias, so that the error lands in the copy. The original is likely the
 * one that the alias is named after, else the one that is linked to, else the one with the shorter route.
 */
function originalRanker(pageFiles: readonly PageFile[]): (alias: string, a: PageFile, b: PageFile) => number {
  let linked: Set<string> | undefined;
  const isLinked = ({ route }: PageFile): boolean =>
    (linked ??= new Set(
      pageFiles.flatMap(({ references }) => references.map(({ target }) => target.replace(/[?#].*/, ''))),
    )).has(route);
  const wordsIn = (route: string): string[] => route.slice(1).split(/[/-]/);
  const sharedWords = (alias: string, { route }: PageFile): number =>
    wordsIn(alias).filter((word) => wordsIn(route).includes(word)).length;
  return (alias, a, b) =>
    sharedWords(alias, b) - sharedWords(alias, a) ||
    Number(isLinked(b)) - Number(isLinked(a)) ||
    a.route.length - b.route.length;
}

export function buildRouteTable(
  pageFiles: readonly PageFile[],
  settings: Traced | undefined,
  source: SiteSource,
  report: Report,
): RouteTable {
  const { publicFiles } = source;
  const { placeName } = locatorOf(source);
  const files = new Map<string, PageFile>();
  const claims = new Map<string, Origin>();
  const claim = (route: string, at: Origin, mayBeReserved = false): boolean => {
    const earlier = claims.get(route);
    const rivalFile = [route, `/${fileOfRoute(route, 'html')}`].find((address) => publicFiles.has(address));
    const rival = earlier ? placeName(earlier) : rivalFile && `_public${rivalFile}`;
    if (rival)
      report({
        code: 'duplicate-route',
        at,
        message: `${route} is claimed by both ${placeName(at)} and ${rival}.`,
        hint: 'Rename or remove one of them.',
      });
    else if (!mayBeReserved && isReservedRoute(route))
      report({
        code: 'reserved-route',
        at,
        message: `The engine uses routes like ${route} itself.`,
        hint: 'Choose another route.',
      });
    else claims.set(route, at);
    return claims.get(route) === at;
  };

  for (const pageFile of pageFiles) {
    if (claim(pageFile.route, { file: pageFile.file, path: [] }, true)) files.set(pageFile.route, pageFile);
  }
  const aliases = pageFiles.flatMap((pageFile) => pageFile.aliases.map((alias) => ({ pageFile, alias })));
  const originalFirst = originalRanker(pageFiles);
  for (const [route, claimants] of group(aliases, ({ alias }) => alias.route)) {
    for (const { pageFile, alias } of claimants.toSorted((a, b) => originalFirst(route, a.pageFile, b.pageFile)))
      if (claim(route, { ...alias.at })) files.set(route, pageFile);
  }
  const written = new Map<string, Traced>();
  for (const [from, target] of entriesOf(settings && child(settings, 'redirects'))) {
    const at = keyOrigin(target);
    const route = canonicalPath(from);
    const isTaken = files.get(route)?.isDraft === false || route === notFoundRoute;
    const shadowed = from === `/${fileOfRoute(route, 'html')}` && isTaken;
    if (!oldAddress.test(from)) {
      report({
        code: 'invalid-value',
        at,
        detail: { rule: 'oldAddress' },
        message: `${quote(from)} cannot be redirected.`,
        hint: 'Write the old address like /old-page, with no slash at its end.',
      });
    } else if (shadowed) {
      report({
        code: 'duplicate-route',
        at,
        message: `${from} already leads to the page of the same name.`,
        hint: 'Remove this redirect.',
      });
    } else if (typeof target.value === 'string' && isRoute(target.value)) {
      // A draft is not published, so until it is, visitors to its address still need the redirect.
      if (files.get(from)?.isDraft || claim(from, at)) written.set(from, target);
    }
  }
  for (const address of publicFiles) {
    if (!address.startsWith(`/${engineFolderName}/`)) continue;
    report(
      aboutFile(
        `_public${address}`,
        'reserved-route',
        `/${engineFolderName}/ holds the engine's own files.`,
        'Move this file to another folder.',
      ),
    );
  }
  return { files, ...followRedirects(written, report) };
}
