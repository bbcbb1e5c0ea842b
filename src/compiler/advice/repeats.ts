import { slugify } from '../../format/route.ts';
import { child } from '../../source/traced.ts';
import { groupBy } from '../group-by.ts';
import type { Page } from '../page/page.ts';
import { perPage, placeIn, type Warning } from './warning.ts';

const comparable = perPage(({ content }) => {
  const plain = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();
  return { title: plain(content.title), description: plain(content.description) };
});

/** How well a text suits a page. Of two pages that share a text, the one that it suits less is the copy. */
function fit({ route, content }: Page, text: string): number {
  const letters = slugify(text).replaceAll('-', '');
  const routeWords = route.split(/[/-]/).filter((word) => word.length > 2);
  const shared = routeWords.filter((word) => letters.includes(word)).length;
  return (
    (content.place && text.includes(content.place.name) ? 2 : 0) +
    (route === '/' ? 0.5 : shared / (routeWords.length || 1))
  );
}

/** Pages that have another page's title or description. */
export function repeats(pages: readonly Page[], key: 'title' | 'description'): Warning[] {
  const warnings: Warning[] = [];
  for (const group of groupBy(pages, (page) => comparable(page)[key]).values()) {
    if (group.length < 2) continue;
    const [original, ...copies] = group
      .map((page) => ({ page, score: fit(page, page.content[key]) }))
      .toSorted((a, b) => b.score - a.score)
      .map(({ page }) => page);
    for (const page of copies) {
      const at = placeIn(page, child(page.traced, key));
      const value = at.path[0] === 'values' ? at.path[1] : undefined;
      warnings.push({
        page,
        code: `duplicate-${key}`,
        at,
        message: `This page has the same ${key} as ${original?.file.path}.`,
        hint: value
          ? `If this file is a copy, change "${value}". Otherwise give it a "${key}" of its own.`
          : `Give it a "${key}" of its own, so that people can tell the two apart in search results.`,
      });
    }
  }
  return warnings;
}
