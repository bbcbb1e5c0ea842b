import type { PageFile } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import { inLatin } from '../../format/latin.ts';
import { escapePlaceholders } from '../../format/placeholder-syntax.ts';
import { fileOfRoute, tidyRoute } from '../../format/route.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { removeValue, setValue } from '../json-text.ts';
import { rewritten, typedLinks } from '../links.ts';
import { keepPairs } from '../pairing.ts';
import { placeParams } from '../place.ts';
import { checkedPlan, Edits, routeFault, type EditableSite, type Plan } from '../plan.ts';
import { addRedirect, dropRedirectsFrom } from '../redirects.ts';

export function requireFreeAddress(site: Site, route: string): void {
  if (site.routes.files.has(route))
    throw new UsageError(`There is already a page at ${route}. Choose another address.`);
  if (!routeFault(route)) return;
  const example = tidyRoute(inLatin(route));
  throw new UsageError(
    `An address is small letters and digits, joined by hyphens, such as ${example === '/' || routeFault(example) ? '/about-us' : example}.`,
  );
}

/** A redirect from the address stays for as long as the page is a draft. */
export function planAdding(editable: EditableSite, route: string, text: string, isDraft: boolean): Promise<Plan> {
  const { site } = editable;
  requireFreeAddress(site, route);
  const edits = new Edits(site.source).set(fileOfRoute(route), isDraft ? setValue(text, ['draft'], true) : text);
  return checkedPlan(editable, { edits, notes: isDraft ? [] : dropRedirectsFrom(site, edits, route) });
}

/** A page's text without what lists and maps know the original by. A template's page takes `name` as its first value. */
export function copyOf(site: Site, { file, page }: PageFile, name: string, today: string): string {
  if (!page) throw new UsageError('Mend this page before you copy it.');
  const { template } = site.open(page);
  const place = template ? placeParams(template) : {};
  const first =
    place.name ?? template?.valuesSchema.required?.filter((key) => template.params[key]?.type === 'string').slice(0, 1);
  const dropped = [
    ['aliases'],
    ['translates'],
    ['follows'],
    ['card', 'title'],
    ['card', 'text'],
    ['article', 'updated'],
  ];
  for (const path of [place.latitude, place.longitude]) if (path) dropped.push(['values', ...path]);
  let text = dropped.reduce((rest, path) => removeValue(rest, path), site.source.files.get(file)?.text ?? '');
  text = setValue(text, first?.length ? ['values', ...first] : ['title'], escapePlaceholders(name));
  if (page.content.service && !template) text = setValue(text, ['service', 'name'], escapePlaceholders(name));
  return page.content.article ? setValue(text, ['article', 'published'], today) : text;
}

/** Moves pages whose routes start with `from`, all at once, with their links. */
export function planMoving(
  editable: EditableSite,
  pages: readonly PageFile[],
  from: string,
  to: string,
): Promise<Plan> {
  const { site } = editable;
  const moved = (route: string): string => to + route.slice(from.length);
  for (const { route } of pages) requireFreeAddress(site, moved(route));
  // Links to a draft's redirected address belong to the redirect.
  const linked = pages.map(({ route }) => route).filter((route) => !site.routes.redirects.has(route));
  const links = linked.length > 0 ? typedLinks(editable, linked) : [];
  const edits = new Edits(site.source);
  for (const [file, text] of rewritten(links, ({ start, pathEnd, route, suffix }) => [
    { start, end: pathEnd, text: moved(route) + suffix },
  ]))
    edits.set(file, text);
  for (const page of pages) keepPairs(site, edits, page, moved(page.route));
  const movedFrom = new Map<string, string>();
  for (const { route, file, isDraft } of pages) {
    if (!isDraft) {
      dropRedirectsFrom(site, edits, moved(route));
      addRedirect(site, edits, route, moved(route));
    }
    edits.set(fileOfRoute(moved(route)), edits.textOf(file)).set(file, null);
    movedFrom.set(fileOfRoute(moved(route)), file);
  }
  return checkedPlan(editable, { edits, movedFrom, notes: [] });
}
