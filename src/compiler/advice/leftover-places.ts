import type { Origin } from '../../source/finding.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { sentencesOf } from '../page/place-wording.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Warning } from './warning.ts';

/** The sentences of those pages whose hashes say that they may have copied one, or been copied from. */
function suspects(
  pages: readonly PageSummary[],
  { files }: SiteSource,
): Map<PageSummary, ReturnType<typeof sentencesOf>> {
  const local = new Set(pages.flatMap(({ placeWording }) => placeWording?.local ?? []));
  const copied = new Set(
    pages.flatMap(({ placeWording }) => placeWording?.others.filter((hash) => local.has(hash)) ?? []),
  );
  const isCopied = (hash: number): boolean => copied.has(hash);
  return new Map(
    pages.flatMap((page) => {
      const { placeWording, content } = page;
      const file = (placeWording?.local.some(isCopied) || placeWording?.others.some(isCopied)) && files.get(page.file);
      return file && content.place ? [[page, sentencesOf(file, content.place.name)] as const] : [];
    }),
  );
}

/**
 * Places named by mistake. A local page rightly names its neighbours, so a name counts only in a sentence copied
 * from that place's own page, or as the subject of a title, description or main heading.
 */
export function leftoverPlaces(
  pages: readonly PageSummary[],
  source: SiteSource,
  homeTownOf: (page: PageSummary) => string | undefined,
): Warning[] {
  const placed = pages.filter(({ content }) => content.place);
  const towns = new Set(
    placed.flatMap(({ content: { place } }) => (place && place.kind !== 'county' ? place.name : [])),
  );
  const sentences = suspects(placed, source);
  const owners = new Map<string, PageSummary>();
  for (const [page, { local }] of sentences) for (const { text } of local) owners.set(text, page);

  return placed.flatMap((page) => {
    const { place } = page.content;
    const warnings = new Map<string, Warning>();
    const warn = (name: string, at: Origin, message: string): void => {
      const hint = `Rewrite it for ${place?.name}.`;
      warnings.set(at.path.join('/'), { page, code: 'leftover-place', at, subject: name, message, hint });
    };
    const { subjects = [] } = page.placeWording ?? {};
    for (const { text, at } of place?.kind === 'county' ? [] : subjects) {
      const isShopAddress = text === homeTownOf(page) && at.path.at(-1) === 'description';
      if (towns.has(text) && !isShopAddress)
        warn(text, at, `This names ${text}, but the page is about ${place?.name}.`);
    }
    for (const { text, at } of sentences.get(page)?.others ?? []) {
      const owner = owners.get(text);
      const name = owner?.content.place?.name;
      if (name)
        warn(name, at, `This sentence about ${name} is also in ${owner.file}, but this page is about ${place?.name}.`);
    }
    return [...warnings.values()];
  });
}
