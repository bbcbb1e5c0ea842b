import { group } from 'd3-array';
import { engineFolderName, fileOfRoute, isReservedRoute } from '../../format/route.ts';
import { aboutFile, type Origin, type Report } from '../../source/finding.ts';
import type { Traced } from '../../source/traced.ts';
import { locatorOf, type SiteSource } from '../../store/site-source.ts';
import type { PageFile } from '../page/summary.ts';
import { linkFollower, type Destination } from './destinations.ts';
import { readRedirects, type Redirects } from './redirects.ts';

export interface RouteTable extends Redirects {
  /** Each route and alias, with the file that serves it. Drafts and files with errors are included. */
  files: ReadonlyMap<string, PageFile>;
  follow: (link: string) => Destination;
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
  const { redirects, references } = readRedirects(settings, publicFiles, { files, claim, report });
  return { files, redirects, references, follow: linkFollower(files, publicFiles, redirects) };
}
