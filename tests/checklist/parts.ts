import type { HtmlElement } from 'html-validate';
import { find, itemsOf, linksIn, textOf } from '../support/html.ts';
import { blockOf, destination, findPage, type BuiltPage } from './built-shop.ts';
import type { Part, Wording } from './expectation.ts';
import { isStandIn } from './shop-details.ts';

/** "$999" is not found in "$999.99", nor "30 days" in "130 days". */
export function holds(text: string, wording: Wording) {
  if (typeof wording !== 'string') return wording.test(text);
  return new RegExp(`(?<!\\d)${wording.replace(/[$.+*?()[\]|\\^{}]/g, '\\$&')}(?![.,]?\\d)`).test(text);
}

export function missingWords(text: string, wordings: Wording[] = []) {
  return wordings.filter((wording) => !holds(text, wording)).map(String);
}

export function missingLinks(present: string[], wanted: string[] = []) {
  const destinations = new Set(present.map(destination));
  return wanted.filter((href) => !destinations.has(destination(href)));
}

/** A list of the latest articles loses its older ones as new ones are written. */
function isDisplaced(route: string, listed: string[]) {
  const published = (href: string): string | undefined => findPage(href)?.record('Article')?.datePublished;
  const own = published(route);
  const dates = listed.flatMap((href) => published(href) ?? []);
  return own !== undefined && dates.length > 0 && dates.every((date) => date >= own);
}

function missingItems(texts: string[], wanted: Wording[][] = []) {
  const unused = [...texts];
  return wanted.filter((wordings) => {
    const index = unused.findIndex((text) => missingWords(text, wordings).length === 0);
    if (index !== -1) unused.splice(index, 1);
    return index === -1;
  });
}

function shortGroups(section: HtmlElement, { titles, atLeast }: NonNullable<Part['groups']>) {
  return titles.filter((title) => {
    let group = find(section, 'h2', 'h3').find((heading) => textOf(heading) === title);
    while (group && itemsOf(group).length === 0) group = group.parent ?? undefined;
    const articles =
      group && group !== section ? linksIn(group).filter((href) => findPage(href)?.record('Article')) : [];
    return new Set(articles).size < atLeast;
  });
}

function shortfalls(section: HtmlElement, part: Part) {
  const text = textOf(section);
  const links = linksIn(section);
  const items = itemsOf(section).map((item) => textOf(item));
  const lacks = (what: string, missing: unknown[]) => missing.map((one) => `lacks ${what} ${String(one)}`);
  return [
    ...lacks('the words', missingWords(text, part.says)),
    ...lacks(
      'a link to',
      missingLinks(links, part.links).filter((route) => !(part.latest && isDisplaced(route, links))),
    ),
    ...lacks('an item with', missingItems(items, part.items)),
    ...lacks('in every item', [...new Set(items.flatMap((item) => missingWords(item, part.each)))]),
    ...lacks('enough articles under', part.groups ? shortGroups(section, part.groups) : []),
    ...(items.length !== (part.count ?? items.length) || items.length < (part.atLeast ?? 0)
      ? [`has ${items.length} items`]
      : []),
    ...(part.picture && find(section, 'img').length === 0 ? ['has no picture'] : []),
    ...(part.sample && isStandIn && !holds(text, /\bSample\b/) ? ['is not labelled as a sample'] : []),
  ];
}

/** Gives each part a section of its own. For a part that has none, says how the nearest one falls short. */
export function missingParts(page: BuiltPage, parts: Part[]) {
  const unused = new Set(page.sections);
  return parts.flatMap((part) => {
    const [nearest] = [...unused]
      .filter((section) => (part.block ? blockOf(section) === part.block : blockOf(section) !== 'hero'))
      .map((section) => ({ section, faults: shortfalls(section, part) }))
      .toSorted((a, b) => a.faults.length - b.faults.length);
    if (!nearest) return [`${part.name}: there is no such section`];
    if (nearest.faults.length === 0) unused.delete(nearest.section);
    return nearest.faults.map((fault) => `${part.name}: "${textOf(nearest.section).slice(0, 40)}" ${fault}`);
  });
}
