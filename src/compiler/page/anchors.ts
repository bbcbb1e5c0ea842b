import { slugify } from '../../format/route.ts';
import { quote } from '../../messages/phrases.ts';
import type { Report } from '../../source/finding.ts';
import type { Locator } from '../../source/position.ts';
import { blame, type Traced } from '../../source/traced.ts';
import type { CheckedBlock } from '../validate/block.ts';
import type { PageBlock } from './page.ts';

/** Ids with this prefix belong to the layout. */
const reservedPrefix = 'ms-';

function isInSharedFile({ origin }: Traced): boolean {
  return origin.file.startsWith('_');
}

/** The anchors that were typed on a page. */
export function claimAnchors(blocks: readonly CheckedBlock[], { placeName }: Locator, report: Report): Set<string> {
  const owners = new Map<string, Traced>();
  for (const { traced: block, anchors } of blocks) {
    for (const id of anchors) {
      const name = id.value as string;
      const earlier = owners.get(name);
      owners.set(name, id);
      if (name.startsWith(reservedPrefix)) {
        const message = `Anchors that start with "${reservedPrefix}" belong to the layout.`;
        report({ code: 'duplicate-anchor', at: blame(id), message, hint: 'Choose another name.' });
      } else if (earlier) {
        const [mine, other] = isInSharedFile(id) && !isInSharedFile(earlier) ? [earlier, id] : [id, earlier];
        report({
          code: 'duplicate-anchor',
          at: placeName(mine.origin) === placeName(other.origin) ? (block.via ?? blame(mine)) : blame(mine),
          message: `This page has the anchor ${quote(name)} twice; the other is at ${placeName(other.origin)}.`,
          hint: 'Give one of them another "id".',
        });
      }
    }
  }
  return new Set(owners.keys());
}

/** The valid blocks of a page, with an anchor for each part and heading that has none. These are added to `taken`. */
export function withAnchors(blocks: readonly CheckedBlock[], taken: Set<string>): PageBlock[] {
  const counts = new Map<string, number>();
  const claimFirstFree = (series: string, nameOf: (count: number) => string): string => {
    let count = counts.get(series) ?? 1;
    while (taken.has(nameOf(count))) count++;
    counts.set(series, count);
    taken.add(nameOf(count));
    return nameOf(count);
  };
  const partAnchor = (wish: string | { numbered: string }): string => {
    if (typeof wish !== 'string') return claimFirstFree(`${wish.numbered}#`, (count) => wish.numbered + count);
    taken.add(wish);
    return wish;
  };
  const headingAnchor = (heading: string): string => {
    const slug = slugify(heading);
    const stem = /^[a-z]/.test(slug) && !slug.startsWith(reservedPrefix) ? slug : `section-${slug}`.replace(/-$/, '');
    return claimFirstFree(stem, (count) => (count === 1 ? stem : `${stem}-${count}`));
  };
  // Parts go first, so that a heading never takes the number of one further down.
  const parts = blocks.map(({ valid }) => valid?.definition.anchors?.(valid.value).map(partAnchor) ?? []);
  return blocks.flatMap(({ valid, queries, headings }, index) => {
    if (!valid) return [];
    const { traced, value, definition } = valid;
    return {
      traced,
      value,
      definition,
      queries,
      anchors: parts[index] ?? [],
      headingAnchors: headings.map(headingAnchor),
    };
  });
}
