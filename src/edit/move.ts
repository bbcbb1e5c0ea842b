import { group } from 'd3-array';
import type { PageFile } from '../compiler/page/summary.ts';
import type { Site } from '../compiler/site/site.ts';
import { canonicalPath, fileOfRoute } from '../format/route.ts';
import { plural } from '../messages/counts.ts';
import { listWords } from '../messages/phrases.ts';
import { UsageError } from '../messages/usage-error.ts';
import { lineAt } from '../source/position.ts';
import { nearest, traceFile } from '../source/traced.ts';
import { locatorOf } from '../store/site-source.ts';
import { removeValue, type Splice } from './json-text.ts';
import { rewritten, routeOfAddress, typedLinks } from './links.ts';
import type { Mention } from './mentions.ts';
import { keepPairs, releasePairs } from './pairing.ts';
import { checkedPlan, Edits, requireFreeRoute, requirePage, type Draft, type EditableSite, type Plan } from './plan.ts';
import { addRedirect, dropRedirectsFrom } from './redirects.ts';

function requireOwnRoute(site: Site, route: string): PageFile {
  const pageFile = requirePage(site, route);
  if (site.index.isNotFound(route))
    throw new UsageError(
      `The not-found page has no address of its own. To use the built-in one, delete ${pageFile.file}.`,
    );
  if (pageFile.route !== route)
    throw new UsageError(`${route} is an alias of ${pageFile.route}. Change "aliases" in ${pageFile.file}.`);
  return pageFile;
}

function rewriteLinks(site: Site, links: readonly Mention[], splicesFor: (link: Mention) => Splice[]): Edits {
  const edits = new Edits(site.source);
  for (const [path, text] of rewritten(links, splicesFor)) edits.set(path, text);
  return edits;
}

function linkNotes(links: readonly Mention[]): string[] {
  return [...group(links, ({ file }) => file.path)].map(
    ([path, { length }]) => `Changed ${plural(length, 'link')} in ${path}.`,
  );
}

/** Checks the edits, and says what still depends on the old route. */
async function finish(editable: EditableSite, { route }: PageFile, draft: Draft): Promise<Plan> {
  const plan = await checkedPlan(editable, draft);
  const { after } = plan;
  if (!after?.site) return plan;
  const { routes, context, source } = after.site;
  const { placeName } = locatorOf(source);
  const pageFiles = [...new Set(routes.files.values())];
  const below = pageFiles.map((other) => other.route).filter((other) => other.startsWith(`${route}/`));
  const assembled = [...(after.foundation?.references ?? []), ...pageFiles.flatMap(({ references }) => references)]
    .filter(({ target }) => routeOfAddress(target, context.settings.url) === route)
    .map(({ at }) => placeName(at));
  const unread = [...source.files.values()].filter(({ value, text }) => value === undefined && text.includes(route));
  const notes = [
    ...(below.length > 0 ? [`The pages below it stay where they are: ${listWords(below)}.`] : []),
    ...[...new Set(assembled)].map((place) => `The link at ${place} is made of parts, and was left to the redirect.`),
    ...unread.map(({ path }) => `${path} is not valid JSON, so its links were left to the redirect.`),
  ];
  return { ...plan, notes: [...plan.notes, ...notes] };
}

/** Gives a page another route, points every link at it, and redirects the old route. A wrong route is a `UsageError`. */
export async function planMove(editable: EditableSite, from: string, to: string): Promise<Plan> {
  const { site } = editable;
  const pageFile = requireOwnRoute(site, from);
  const alias = pageFile.aliases.find(({ route }) => route === to);
  if (!alias) requireFreeRoute(site, to);

  const links = typedLinks(editable, [from]);
  const edits = rewriteLinks(site, links, ({ start, pathEnd, suffix }) => [
    { start, end: pathEnd, text: to === '/' ? canonicalPath(suffix) : to + suffix },
  ]);
  const notes = linkNotes(links);
  if (alias) {
    const { file, path } = alias.listedAt;
    edits.update(file, (text) => removeValue(text, path));
    notes.push(`${to} is no longer an alias.`);
  }
  notes.push(...keepPairs(site, edits, pageFile, to), ...dropRedirectsFrom(site, edits, to));
  // A draft was never published, and a redirect to one would lead nowhere.
  if (!pageFile.isDraft) {
    addRedirect(site, edits, from, to);
    notes.push(`${from} now redirects to ${to}.`);
  }

  const [oldPath, newPath] = [pageFile.file, fileOfRoute(to)];
  edits.set(newPath, edits.textOf(oldPath)).set(oldPath, null);
  return finish(editable, pageFile, { edits, movedFrom: new Map([[newPath, oldPath]]), notes });
}

/** The replacement must not inherit a page's place in "exclude" or "highlight", nor be pinned twice. */
function leavesItsList(link: Mention, index: number, links: readonly Mention[], to: string): boolean {
  const listPath = link.path.slice(0, -1);
  const key = listPath.at(-1);
  const list = nearest(traceFile(link.file), listPath).value;
  if (!Array.isArray(list)) return false;
  if (key !== 'pin') return key === 'exclude' || key === 'highlight';
  const isSameList = ({ file, path }: Mention): boolean =>
    file === link.file && path.slice(0, -1).join('/') === listPath.join('/');
  return list.includes(to) || links.findIndex(isSameList) < index;
}

/** Deletes a page, and sends its links, its route and its aliases to another. A wrong route is a `UsageError`. */
export async function planRemove(editable: EditableSite, route: string, to: string): Promise<Plan> {
  const { site } = editable;
  const pageFile = requireOwnRoute(site, route);
  const heir = requirePage(site, to);
  if (heir === pageFile) throw new UsageError(`${route} cannot replace itself. Name another page.`);
  if (site.index.isNotFound(heir.route) || (heir.isDraft && !pageFile.isDraft))
    throw new UsageError(`${to} is not a published page, so it cannot replace ${route}.`);

  const routes = [...site.routes.files].filter(([, holder]) => holder === pageFile).map(([served]) => served);
  const links = typedLinks(editable, routes).filter(({ file }) => file.path !== pageFile.file);
  const losesAnchor = ({ anchor }: Mention): boolean =>
    anchor !== '' && anchor !== 'top' && heir.page?.anchors.has(anchor) === false;
  const edits = rewriteLinks(site, links, (link) => [
    { start: link.start, end: link.pathEnd, text: to },
    ...(losesAnchor(link) ? [{ start: link.anchorStart, end: link.end, text: '' }] : []),
  ]);
  // From the last to the first, so that each index still holds.
  for (const { file, path } of links.filter((link, index) => leavesItsList(link, index, links, to)).toReversed())
    edits.update(file.path, (text) => removeValue(text, path));

  const notes = linkNotes(links);
  for (const { file, start, anchor } of links.filter(losesAnchor))
    notes.push(`${to} has no #${anchor}, so the link at ${file.path}:${lineAt(file.text, start)} leads to its top.`);
  for (const old of pageFile.isDraft ? [] : routes) {
    addRedirect(site, edits, old, to);
    notes.push(`${old} now redirects to ${to}.`);
  }
  notes.push(...releasePairs(site, edits, [pageFile]));
  edits.set(pageFile.file, null);
  return finish(editable, pageFile, { edits, notes });
}
