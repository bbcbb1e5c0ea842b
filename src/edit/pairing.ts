import type { Document } from '../compiler/languages/documents.ts';
import type { PageFile } from '../compiler/page/summary.ts';
import type { Site } from '../compiler/site/site.ts';
import { valueAt } from '../format/json.ts';
import type { Origin } from '../source/finding.ts';
import { removeValue, setValue } from './json-text.ts';
import type { Edits } from './plan.ts';

function translationsOfPage({ pairs }: Site, { file }: PageFile): Document[] {
  return [...(pairs.versions.get(file)?.values() ?? [])].filter(
    (other) => pairs.originals.get(other.file)?.file === file,
  );
}

/** Where a page's `translates` is typed whole. One that its template puts together is overridden in the page's file. */
function placeOfOriginal({ source }: Site, { file, translates }: Document): Origin {
  const typed = translates?.at.file === file && valueAt(source.files.get(file)?.value, translates.at.path);
  return translates && typed === translates.name ? translates.at : { file, path: ['translates'] };
}

function pointAt(site: Site, edits: Edits, translation: Document, route: string): string {
  const { file, path } = placeOfOriginal(site, translation);
  edits.update(file, (text) => setValue(text, path, route));
  return `${file} now translates ${route}.`;
}

/** Keeps a page that moves paired with its translations and its original. Returns notes. */
export function keepPairs(site: Site, edits: Edits, page: PageFile, to: string): string[] {
  const original = site.pairs.originals.get(page.file);
  // A language's home page was paired by its address alone.
  if (original && !page.translates) edits.update(page.file, (text) => setValue(text, ['translates'], original.name));
  return translationsOfPage(site, page).map((translation) => pointAt(site, edits, translation, to));
}

/** Frees the translations of pages that are deleted. Those that stay remain paired with each other. Returns notes. */
export function releasePairs(site: Site, edits: Edits, deleted: readonly PageFile[]): string[] {
  const gone = new Set(deleted.map(({ file }) => file));
  const stays = ({ file }: Document): boolean => !gone.has(file);
  return deleted.flatMap((page) => {
    const heir = [...(site.pairs.versions.get(page.file)?.values() ?? [])].find(stays);
    return translationsOfPage(site, page)
      .filter(stays)
      .map((translation) => {
        edits.update(translation.file, (text) => removeValue(text, ['follows']));
        if (heir && heir !== translation) return pointAt(site, edits, translation, heir.name);
        const { file, path } = placeOfOriginal(site, translation);
        edits.update(file, (text) => removeValue(text, path));
        return `${translation.name} stays, and is no longer a translation.`;
      });
  });
}
