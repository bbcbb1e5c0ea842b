import type { Origin } from '../../source/finding.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Warning } from './warning.ts';

/**
 * Places named by mistake. A local page rightly names its neighbours, so a name counts only in a sentence copied
 * from that place's own page, or as the subject of a title, description or main heading.
 */
export function leftoverPlaces(
  pages: readonly PageSummary[],
  homeTownOf: (page: PageSummary) => string | undefined,
): Warning[] {
  const placed = pages.filter(({ content }) => content.place);
  const towns = new Set(
    placed.flatMap(({ content: { place } }) => (place && place.kind !== 'county' ? place.name : [])),
  );
  const owners = new Map<string, PageSummary>();
  for (const page of placed) for (const sentence of page.placeWording?.local ?? []) owners.set(sentence, page);

  return placed.flatMap((page) => {
    const { place } = page.content;
    const warnings = new Map<string, Warning>();
    const warn = (name: string, at: Origin, message: string): void => {
      const hint = `Rewrite it for ${place?.name}.`;
      warnings.set(at.path.join('/'), { page, code: 'leftover-place', at, subject: name, message, hint });
    };
    const { others = [], subjects = [] } = page.placeWording ?? {};
    for (const { text, at } of place?.kind === 'county' ? [] : subjects) {
      const isShopAddress = text === homeTownOf(page) && at.path.at(-1) === 'description';
      if (towns.has(text) && !isShopAddress)
        warn(text, at, `This names ${text}, but the page is about ${place?.name}.`);
    }
    for (const { text, at } of others) {
      const owner = owners.get(text);
      const name = owner?.content.place?.name;
      if (name)
        warn(name, at, `This sentence about ${name} is also in ${owner.file}, but this page is about ${place?.name}.`);
    }
    return [...warnings.values()];
  });
}
