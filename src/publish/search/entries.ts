import type { PageHeader } from '../../compiler/page/page.ts';
import type { PageKeys } from '../../format/page.ts';
import { money, type Entry, type EntryKind } from '../../format/search.ts';
import { textOfLine, type Line, type Passage, type Reading } from './reading.ts';

/** An entry, with the text that it is found by. */
export interface Findable {
  entry: Entry;
  kind: EntryKind;
  place?: string | undefined;
  /** What it is called: in its title, on its card, as a service and in its address. */
  names: string[];
  headings: string[];
  body: string[];
}

function kindOf({ article, place, service }: PageKeys): EntryKind {
  if (article) return 'article';
  if (place) return 'place';
  return service ? 'offer' : 'page';
}

/**
 * Returns a maker of entries that gives a template's or shared part's text to the first page that shows it.
 * Text with an amount of money in it is also found by `priceWord`.
 */
export function createEntryMaker(priceWord: string): (page: PageHeader, reading: Reading) => Findable[] {
  const seen = new Set<string>();
  const firstPieces = new Map<string, readonly string[]>();

  /** All of a text the first time; after that, only the page's own values in it, and its branch's. */
  const newLines = (passage: Passage): Line[] => {
    if (typeof passage === 'string' || 'heading' in passage) return [passage];
    const { once, lines, sentence } = passage;
    if (once !== undefined && seen.has(once)) return [];
    if (once !== undefined) seen.add(once);
    if (!sentence) return lines;
    const first = firstPieces.get(sentence.typed);
    if (first) return sentence.values.flatMap((value) => (first.includes(value.text) ? [] : value.lines));
    firstPieces.set(sentence.typed, sentence.pieces);
    return lines;
  };

  return (page, reading) => {
    const { title, description, place, card, article, service } = page.content;
    const kind = kindOf(page.content);
    const slug = page.route.slice(page.route.lastIndexOf('/') + 1).replaceAll('-', ' ');
    const found: Findable = {
      entry: { path: page.route, title, lines: [description] },
      kind,
      place: place?.name,
      names: [title, card?.title, service?.name, slug, place?.region].filter((name) => name !== undefined),
      headings: [...(article?.keywords ?? []), ...reading.description.flatMap(newLines).map(textOfLine)],
      body: [],
    };
    const all = [found];
    for (const item of reading.content) {
      if (typeof item !== 'string' && 'anchor' in item) {
        const isNew = item.shared.flatMap(newLines).length > 0 || item.isOwn;
        const entry = { path: `${page.route}#${item.anchor}`, title: item.title, page: title, lines: item.text };
        if (isNew) all.push({ entry, kind, names: [], headings: [], body: [...item.text, place?.name ?? ''] });
        continue;
      }
      for (const line of newLines(item)) {
        const text = textOfLine(line);
        (typeof line === 'string' ? found.body : found.headings).push(text);
        if (text !== title) found.entry.lines.push(text);
      }
    }
    for (const { body } of all) body.push(...body.filter((line) => money.test(line)).map(() => priceWord));
    return all;
  };
}
