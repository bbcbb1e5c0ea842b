import { compile } from '../../compiler/compile.ts';
import type { Document } from '../../compiler/languages/documents.ts';
import type { PageFile } from '../../compiler/page/summary.ts';
import type { Site } from '../../compiler/site/site.ts';
import { withEdits } from '../../store/site-source.ts';
import { setValue } from '../json-text.ts';
import { rewritten, typedLinks } from '../links.ts';
import { isEditable, type EditableSite, type Edits } from '../plan.ts';
import { createPartFinder } from './parts.ts';

/** The version in a language of what a file holds, if that is another file. */
export function versionIn({ pairs }: Site, file: string, language: string): Document | undefined {
  const version = pairs.versions.get(file)?.get(language);
  return version?.file === file ? undefined : version;
}

function relinkPages(
  drafted: EditableSite,
  edits: Edits,
  language: string,
  isWanted: (from: string, to: string) => boolean,
): void {
  const { site } = drafted;
  const targets = new Map<string, PageFile>();
  for (const [route, { file }] of site.routes.files) {
    const page = versionIn(site, file, language)?.page;
    if (page) targets.set(route, page);
  }
  const files = site.pairs.documents.flatMap(
    (document) => (document.language === language && site.source.files.get(document.file)) || [],
  );
  if (targets.size === 0) return;
  const links = typedLinks(drafted, [...targets.keys()], files);
  const texts = rewritten(links, ({ file, path, route, start, pathEnd, anchor, anchorStart, end }) => {
    const target = targets.get(route);
    // A link to a draft would lead nowhere, but from the draft itself.
    if (!target || (target.isDraft && target.file !== file.path)) return [];
    if (path.at(-1) === 'translates' || !isWanted(file.path, target.file)) return [];
    // A translated heading has another anchor, and a translated list other pages.
    const losesAnchor = anchor !== '' && anchor !== 'top' && target.page?.anchors.has(anchor) === false;
    return [
      { start, end: pathEnd, text: target.route },
      ...(losesAnchor ? [{ start: anchorStart, end, text: '' }] : []),
    ];
  });
  for (const [file, text] of texts) edits.update(file, () => text);
}

/**
 * Makes the files of a language use its own pages, templates and shared parts. Only what leads from or to one of
 * the `arrivals` changes, since any other link into another language may be meant.
 */
export async function relink(
  editable: EditableSite,
  edits: Edits,
  language: string,
  arrivals: ReadonlySet<string>,
): Promise<void> {
  const drafted = await compile(withEdits(editable.site.source, edits), { previous: editable });
  if (!isEditable(drafted)) return;
  const { site } = drafted;
  const isWanted = (from: string, to: string): boolean => arrivals.has(from) || arrivals.has(to);
  relinkPages(drafted, edits, language, isWanted);
  const partsIn = createPartFinder(site);
  for (const { file } of site.pairs.documents.filter((document) => document.language === language)) {
    for (const { path, part } of partsIn(file, edits.textOf(file))) {
      const version = versionIn(site, part.file, language);
      if (version && version.file !== file && isWanted(file, version.file))
        edits.update(file, (text) => setValue(text, path, version.name));
    }
  }
}
