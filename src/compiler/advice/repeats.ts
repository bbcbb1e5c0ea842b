import { group } from 'd3-array';
import { slugify } from '../../format/route.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Warning } from './warning.ts';

function comparable(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** How well a text suits a page. Of two pages that share a text, the one that it suits less is the copy. */
function fit({ route, content }: PageSummary, text: string): number {
  const letters = slugify(text).replaceAll('-', '');
  const routeWords = route.split(/[/-]/).filter((word) => word.length > 2);
  const shared = routeWords.filter((word) => letters.includes(word)).length;
  return (
    (content.place && text.includes(content.place.name) ? 2 : 0) +
    (route === '/' ? 0.5 : shared / (routeWords.length || 1))
  );
}

/** Pages that have another page's title or description. */
export function repeats(pages: readonly PageSummary[], key: 'title' | 'description'): Warning[] {
  const warnings: Warning[] = [];
  for (const alike of group(pages, ({ content }) => comparable(content[key])).values()) {
    if (alike.length < 2) continue;
    const [original, ...copies] = alike
      .map((page) => ({ page, score: fit(page, page.content[key]) }))
      .toSorted((a, b) => b.score - a.score)
      .map(({ page }) => page);
    for (const page of copies) {
      const at = page.places[key];
      const value = at.path[0] === 'values' ? at.path[1] : undefined;
      warnings.push({
        page,
        code: `duplicate-${key}` as const,
        at,
        detail: { otherFile: original?.file },
        message: `This page has the same ${key} as ${original?.file}.`,
        hint: value
          ? `If this file is a copy, change "${value}". Otherwise give it a "${key}" of its own.`
          : `Give it a "${key}" of its own, so that people can tell the two apart in search results.`,
      });
    }
  }
  return warnings;
}
