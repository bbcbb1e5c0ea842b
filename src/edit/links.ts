import { group } from 'd3-array';
import { expandUnfilled } from '../compiler/expand/template.ts';
import { loadFoundation, quietScope, type Foundation } from '../compiler/read/foundation.ts';
import { parseLink } from '../fields/address.ts';
import { referencesIn } from '../fields/markdown/parse.ts';
import type { JsonPath } from '../format/json.ts';
import { canonicalPath, withoutPart } from '../format/route.ts';
import { lineAt } from '../source/position.ts';
import type { SourceFile } from '../source/source-file.ts';
import { child, entriesOf, nearest, traceFile, type Traced } from '../source/traced.ts';
import { isPagePath } from '../store/paths.ts';
import { withEdits } from '../store/site-source.ts';
import { spliced, type Splice } from './json-text.ts';
import { mentionsIn, type Mention } from './mentions.ts';
import type { EditableSite } from './plan.ts';

// Whether "/contact" in a file is a link depends on where it lands, after templates, shared parts, site values
// and Markdown. So each mention is given a unique tag, and the compiler itself shows where the tags come out.

const tagPattern = /zq(\d+)qz/g;

function taggedRoute({ route }: Mention, index: number): string {
  return `${route}${route === '/' ? '' : '-'}zq${index}qz`;
}

function tagsIn(text: string): number[] {
  return [...text.matchAll(tagPattern)].map((match) => Number(match[1]));
}

/** The new text of each file, once some of its mentions are spliced. */
export function rewritten(
  mentions: readonly Mention[],
  splicesFor: (mention: Mention, index: number) => Splice[],
): Map<string, string> {
  const byFile = group(mentions.entries(), ([, { file }]) => file);
  return new Map(
    [...byFile].map(([file, numbered]) => {
      const splices = numbered.flatMap(([index, mention]) => splicesFor(mention, index));
      return [file.path, spliced(file.text, splices)];
    }),
  );
}

function withoutSlash(url: string): string {
  return url.replace(/\/+$/, '');
}

/** The route that an address leads to on this site, however it is spelt. */
export function routeOfAddress(address: string, siteUrl: string): string | undefined {
  const prefix = withoutSlash(siteUrl);
  const link = parseLink(address.startsWith(`${prefix}/`) ? address.slice(prefix.length) : address);
  if (link.kind !== 'internal' || link.path === '') return undefined;
  return withoutPart(canonicalPath(link.path));
}

interface Output {
  traced: Traced | undefined;
  addresses: string[];
}

/** All that a site expands to, with the blocks of templates that no page shows today. */
function* outputsOf(foundation: Foundation, pages: Iterable<SourceFile>): Generator<Output> {
  const targets = (references: readonly { target: string }[]): string[] => references.map(({ target }) => target);
  const { traced: settings } = foundation;
  const redirects = entriesOf(settings && child(settings, 'redirects')).map(([, to]) => to.value as string);
  yield { traced: undefined, addresses: [...targets(foundation.references), ...redirects] };
  for (const [key, traced] of entriesOf(settings)) if (key !== 'values') yield { traced, addresses: [] };

  const { languages, branches, load } = foundation.contexts;
  const layered = [
    ...[...languages.layers.keys()].map((languageCode) => ({ languageCode })),
    ...[...branches].flatMap(([branch, { inLanguage }]) =>
      [undefined, ...inLanguage.keys()].map((languageCode) => ({ languageCode, branch })),
    ),
  ];
  for (const key of layered) yield { traced: undefined, addresses: targets(load(key).references) };

  const scope = quietScope(foundation);
  for (const template of foundation.templates.values()) {
    const traced = template && expandUnfilled(template, scope);
    if (traced) yield { traced, addresses: targets(foundation.checkContent(traced, scope.report).references) };
  }
  for (const file of pages) {
    const { page, summary } = foundation.pages.compile(file);
    yield { traced: page?.traced, addresses: targets(summary.references) };
  }
}

/** The addresses in a string that lands nowhere, such as an unused default: all of it, or its Markdown links. */
function dormantAddresses(file: SourceFile | undefined, path: JsonPath): string[] {
  const traced = file && nearest(traceFile(file), path);
  const isHelpText = path[0] === 'params' && ['description', 'advice', 'title'].includes(String(path.at(-1)));
  if (typeof traced?.value !== 'string' || isHelpText) return [];
  return [traced.value, ...referencesIn(traced, 'full').map(({ target }) => target)];
}

/** The mentions of these routes that are links, and that can be changed without harm to another link. */
export function typedLinks(
  { site }: EditableSite,
  routes: readonly string[],
  files: Iterable<SourceFile> = site.source.files.values(),
): Mention[] {
  const { foundation: previous } = site;
  const { url } = site.context.settings;
  const mentions = mentionsIn(files, routes, withoutSlash(url));
  const tagged = rewritten(mentions, (mention, index) => [
    { start: mention.start, end: mention.pathEnd, text: taggedRoute(mention, index) },
  ]);
  const source = withEdits(site.source, tagged);
  const foundation = loadFoundation(source, previous.catalog, previous);
  const pages = [...source.files.values()].filter(
    ({ path }) => isPagePath(path) && (foundation !== previous || tagged.has(path)),
  );

  const [shown, linked, partOfOther] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const { traced, addresses } of outputsOf(foundation, pages)) {
    for (const index of tagsIn(JSON.stringify(traced?.value ?? ''))) shown.add(index);
    for (const address of addresses) {
      for (const index of tagsIn(address)) {
        const mention = mentions[index];
        (mention && routeOfAddress(address, url) === taggedRoute(mention, index) ? linked : partOfOther).add(index);
      }
    }
  }
  return mentions.filter((mention, index) => {
    if (partOfOther.has(index)) return false;
    if (linked.has(index) || shown.has(index)) return linked.has(index);
    return dormantAddresses(source.files.get(mention.file.path), mention.path).some(
      (address) => routeOfAddress(address.replace(/\{\{.*$/s, ''), url) === taggedRoute(mention, index),
    );
  });
}

interface LinkPlace {
  file: string;
  line: number;
  path: JsonPath;
}

/** Each place where a link to a page, or to one of its aliases, was typed. Redirects to it count. */
export function linksTo(editable: EditableSite, route: string): LinkPlace[] {
  const aliases = editable.site.routes.files.get(route)?.aliases.map((alias) => alias.route) ?? [];
  return typedLinks(editable, [route, ...aliases]).map(({ file, path, start }) => ({
    file: file.path,
    line: lineAt(file.text, start),
    path,
  }));
}
