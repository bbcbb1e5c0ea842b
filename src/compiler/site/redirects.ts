import { parseLink } from '../../fields/address.ts';
import type { Reference } from '../../fields/rules.ts';
import {
  oldAddressFinder,
  parseOldAddress,
  spellOldAddress,
  withQuery,
  type OldAddress,
} from '../../format/old-address.ts';
import { canonicalPath, engineFolderName, fileOfRoute, notFoundRoute, withoutPart } from '../../format/route.ts';
import { quote } from '../../messages/phrases.ts';
import type { Origin, Report } from '../../source/finding.ts';
import { blame, child, entriesOf, keyOrigin, type Traced } from '../../source/traced.ts';
import type { PageFile } from '../page/summary.ts';

export interface Redirects {
  /** Each old address in its one spelling, with the link at the end of its chain. */
  redirects: ReadonlyMap<string, string>;
  /** Their targets, for the link check. */
  references: Reference[];
}

interface Surroundings {
  files: ReadonlyMap<string, PageFile>;
  /** Takes a path for one purpose, or reports what has it already. */
  claim: (path: string, at: Origin, mayBeReserved: boolean) => boolean;
  report: Report;
}

/** An address that was pasted whole is this site's if only its scheme or "www." differs. */
export function withinSite(address: string, settings: Traced | undefined): string {
  const bare = (url: string): string => url.trim().replace(/^(https?:\/\/)?(www\.)?/i, '');
  const url = settings && child(settings, 'url')?.value;
  const site = typeof url === 'string' && bare(url).replace(/\/+$/, '');
  const rest = site && bare(address).startsWith(site) ? bare(address).slice(site.length) : undefined;
  return rest === undefined || /^[^/?#]/.test(rest) ? address : rest.replace(/^\/?/, '/');
}

function faultIn(written: string, { path, isPrefix, query }: OldAddress): string | undefined {
  if (/^https?:\/\//i.test(written)) return 'It is not under the site\'s "url". Write only its path, like /old-page.';
  if (!written.startsWith('/')) return 'Start it with a slash, like /old-page.';
  if (written.includes('#'))
    return 'Browsers do not send what follows a #. Leave that out, or write %23 for a # in a name.';
  if (/\*.|\?.*\*/s.test(written) || (isPrefix && query.length > 0))
    return 'A * may stand only at the end of an address with no query, like /news/*. An address with no query matches any.';
  if (/%[89a-f][\da-f]/i.test(path) || query.flat().join('').includes('\uFFFD'))
    return 'Its % codes are not UTF-8. End it with a * before the first of them.';
  return /\/\/|\/\.\.?(\/|$)|[\\\p{Cc}\p{Cs}]/u.test(path)
    ? 'Copy it as a browser shows it, like /old-page.'
    : undefined;
}

/** Whether the engine writes, or may come to write, a file at this path. */
function isEngines(path: string, files: Surroundings['files']): boolean {
  const list = withoutPart(path);
  return path === notFoundRoute || path === '/index' || (list !== path && files.has(list));
}

/** The target of each old address that is free to be redirected. */
function admitted(settings: Traced | undefined, { files, claim, report }: Surroundings): Map<string, Traced> {
  const targets = new Map<string, Traced>();
  for (const [key, target] of entriesOf(settings && child(settings, 'redirects'))) {
    const at = keyOrigin(target);
    const written = withinSite(key, settings).trim();
    const old = parseOldAddress(written);
    const { path } = old;
    const hint = path.startsWith(`/${engineFolderName}/`) ? "That is the engine's own folder." : faultIn(written, old);
    if (hint) {
      const message = `${quote(key)} cannot be redirected.`;
      report({ code: 'invalid-value', at, detail: { rule: 'oldAddress' }, message, hint });
      continue;
    }
    if (typeof target.value !== 'string') continue;
    const spelling = spellOldAddress(old);
    const route = canonicalPath(path);
    const isExact = !old.isPrefix && old.query.length === 0;
    const isTaken = isExact && (files.get(route)?.isDraft === false || route === notFoundRoute);
    // A list of old addresses often has "/about/" for "/about", and one address in two spellings.
    const isNeedless =
      isExact && key !== path && files.has(path) && canonicalPath(withinSite(target.value, settings)) === path;
    if (isNeedless || targets.get(spelling)?.value === target.value) continue;
    // Nobody is there to remove the redirect on the day that a scheduled page takes its address.
    if (isTaken && files.get(route)?.publishOn) continue;
    if (isTaken && path === `/${fileOfRoute(route, 'html')}`) {
      const message = `${key} already leads to the page of the same name.`;
      report({ code: 'duplicate-route', at, message, hint: 'Remove this redirect.' });
      continue;
    }
    // A draft is not published, so until it is, visitors to its address still need the redirect.
    const isDrafts = isExact && files.get(path)?.isDraft && !targets.has(spelling);
    if (isDrafts || claim(isExact ? path : spelling, at, !isExact || !isEngines(path, files)))
      targets.set(spelling, target);
  }
  return targets;
}

/** Makes a function that names the old address, if any, that a link leads to. A prefix would hide dead links. */
export function oldAddressOfLink(
  spellings: Iterable<string>,
  publicFiles: ReadonlySet<string>,
): (written: string) => string | undefined {
  const { exact } = oldAddressFinder(spellings);
  return (written) => {
    const link = parseLink(written);
    if (link.kind !== 'internal' || link.path === '' || publicFiles.has(link.path)) return undefined;
    return exact(link.path, link.query) ?? exact(canonicalPath(link.path), link.query);
  };
}

/** Where a link ends up that leads to the old address `from`. Like a browser, it keeps an anchor unless `to` has one. */
export function redirected(written: string, from: string, to: string): string {
  const [, search = '', anchor = ''] = /(\?[^#]*)?(#.*)?$/s.exec(written) ?? [];
  return withQuery(from, to, search) + (/^(\/|https?:)[^#]*$/i.test(to) ? anchor : '');
}

export function readRedirects(
  settings: Traced | undefined,
  publicFiles: ReadonlySet<string>,
  surroundings: Surroundings,
): Redirects {
  const targets = admitted(settings, surroundings);
  const linkOf = (from: string): string => withinSite(targets.get(from)?.value as string, settings);
  const oldAddressOf = oldAddressOfLink(targets.keys(), publicFiles);
  const ends = new Map<string, string>();
  const followed = new Set<string>();
  for (const first of targets.keys()) {
    // Each redirect is followed once, however many others lead to it.
    const chain: string[] = [];
    let next: string | undefined = first;
    for (; next !== undefined && !followed.has(next); next = oldAddressOf(linkOf(next))) {
      chain.push(next);
      followed.add(next);
    }
    const closing = next !== undefined && chain.includes(next) && targets.get(next);
    if (closing)
      surroundings.report({
        code: 'redirect-loop',
        at: closing.origin,
        message: `These redirects go round in a circle: ${[...chain.slice(chain.indexOf(next ?? '')), next].join(' → ')}.`,
        hint: 'Point one of them at a page.',
      });
    if (next !== undefined && !ends.has(next)) continue;
    for (const from of chain.toReversed()) {
      ends.set(from, next === undefined ? linkOf(from) : redirected(linkOf(from), next, ends.get(next) ?? ''));
      next = from;
    }
  }
  const inOrder = [...targets.keys()].filter((from) => ends.has(from));
  return {
    redirects: new Map(inOrder.map((from) => [from, ends.get(from) ?? ''])),
    references: [...targets]
      .filter(([from]) => oldAddressOf(linkOf(from)) === undefined)
      .map(([from, target]) => ({ kind: 'link', target: linkOf(from), at: blame(target) })),
  };
}
