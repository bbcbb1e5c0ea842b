import type { PageFile, PageSummary } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { removeValue, setValue } from '../json-text.ts';
import { rewritten, typedLinks } from '../links.ts';
import { releasePairs } from '../pairing.ts';
import { checkedPlan, Edits, type EditableSite, type Plan } from '../plan.ts';
import { addRedirect, dropRedirectsFrom } from '../redirects.ts';
import { relink } from '../translate/relink.ts';
import { itemsLeadingTo, menusOf, removeAll } from './menus.ts';

function routesOf(pages: readonly PageFile[]): string[] {
  return pages.flatMap(({ route, aliases }) => [route, ...aliases.map((alias) => alias.route)]);
}

/** Where the visitors of each route go. When a page leaves with its translations, each goes to `to` in its own language. */
function heirsOf({ index }: Site, pages: readonly PageFile[], to: string): (route: string) => PageSummary {
  const stays = (page: PageSummary | undefined): page is PageSummary =>
    page !== undefined && !pages.some(({ file }) => file === page.file);
  const chosen = index.find(to);
  if (!stays(chosen)) throw new UsageError('Send its visitors to a page that stays on the site.');
  const hasSeveralLanguages = new Set(pages.map(({ route }) => index.languageOf(route))).size > 1;
  return (route) => {
    const version = hasSeveralLanguages ? index.versionOf(chosen, index.languageOf(route)) : undefined;
    return stays(version) ? version : chosen;
  };
}

/**
 * Deletes pages or makes them drafts. They leave the menus, and their visitors go to `to`. The links to a draft stay
 * as typed and follow its redirect, so they lead to it again once it is back.
 */
export function planWithdrawal(
  editable: EditableSite,
  pages: readonly PageFile[],
  to: string,
  how: 'delete' | 'draft',
): Promise<Plan> {
  const { site } = editable;
  const heirOf = heirsOf(site, pages, to);
  const routes = routesOf(pages);
  const isDeleting = how === 'delete';
  const links = typedLinks(editable, routes);
  const edits = new Edits(site.source);
  const texts = rewritten(links, (link) => [
    ...(isDeleting && !site.routes.redirects.has(link.route)
      ? [{ start: link.start, end: link.pathEnd, text: heirOf(link.route).route }]
      : []),
    ...(link.anchor !== '' && !heirOf(link.route).anchors.has(link.anchor)
      ? [{ start: link.anchorStart, end: link.end, text: '' }]
      : []),
  ]);
  for (const [file, text] of texts) edits.update(file, () => text);
  const listed = links.filter(
    ({ path }) => isDeleting && ['pin', 'exclude', 'highlight'].includes(String(path.at(-2))),
  );
  const { languages, load } = site.foundation.contexts;
  const contexts = [undefined, ...languages.layers.keys()].flatMap(
    (languageCode) => load({ languageCode }).context ?? [],
  );
  removeAll(edits, [
    ...contexts.flatMap(menusOf).flatMap((menu) => itemsLeadingTo(site, menu, routes)),
    ...listed.map(({ file, path }) => ({ file: file.path, path })),
  ]);
  for (const route of routesOf(pages.filter(({ isDraft }) => !isDraft)))
    addRedirect(site, edits, route, heirOf(route).route);
  const notes = isDeleting ? releasePairs(site, edits, pages) : [];
  for (const { file } of pages) edits.set(file, isDeleting ? null : setValue(edits.textOf(file), ['draft'], true));
  return checkedPlan(editable, { edits, notes });
}

/** Publishes a draft, which takes the place of any redirect from its addresses. A translation takes over the links in its language. */
export async function planPublishing(editable: EditableSite, page: PageFile): Promise<Plan> {
  const edits = new Edits(editable.site.source);
  edits.update(page.file, (text) => removeValue(removeValue(text, ['draft']), ['publishOn']));
  // What keeps it back is then in its template.
  const [key, value] = page.publishOn ? ['publishOn', editable.site.foundation.today] : ['draft', false];
  if (edits.size === 0) edits.update(page.file, (text) => setValue(text, [key], value));
  const notes = routesOf([page]).flatMap((route) => dropRedirectsFrom(editable.site, edits, route));
  const [language] =
    [...(editable.site.pairs.versions.get(page.file) ?? [])].find(([, { file }]) => file === page.file) ?? [];
  if (language !== undefined) await relink(editable, edits, language, new Set([page.file]));
  return checkedPlan(editable, { edits, notes });
}
