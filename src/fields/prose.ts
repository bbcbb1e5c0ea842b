import { limits } from '../format/limits.ts';
import type { Html, Prose } from '../format/resolved.ts';
import { figure } from '../messages/counts.ts';
import type { Report } from '../source/finding.ts';
import { blame, itemsOf, type Traced } from '../source/traced.ts';
import { paddedCellsIn } from './markdown/padding.ts';
import { headingsIn, parseMarkdown } from './markdown/parse.ts';
import { noteReferences } from './markdown/references.ts';
import { plainParagraphs, renderMarkdown, type PlaceHeading } from './markdown/render.ts';
import type { FieldNotes, FieldRules, Surroundings } from './rules.ts';

function resolve(traced: Traced, surroundings: Surroundings): Prose {
  const { headingAnchors, headingLevel: top = 2 } = surroundings.page ?? {};
  const headings: Prose['headings'] = [];
  let previous = top - 1;
  const placeHeading: PlaceHeading = (label, depth) => {
    const id = headingAnchors?.next().value ?? '';
    // A level is never skipped, whatever the number of # marks.
    previous = Math.min(top + Math.max(0, depth - 2), previous + 1, 6);
    if (previous === top) headings.push({ id, label });
    return { id, level: previous };
  };
  const parts = itemsOf(traced).map((item) =>
    item.plain
      ? plainParagraphs(item.value as string)
      : renderMarkdown(parseMarkdown(item, 'full'), surroundings, placeHeading),
  );
  return { html: parts.join('') as Html, headings };
}

/** Counts a paragraph's tables against the page's limit, and reports the one that passes it. */
function fitsPage(item: Traced, notes: FieldNotes, report: Report): boolean {
  if (notes.paddedCells > limits.paddedCells) return false;
  if (typeof item.value === 'string' && !item.plain) notes.paddedCells += paddedCellsIn(item.value);
  if (notes.paddedCells <= limits.paddedCells) return true;
  report({
    code: 'limit-exceeded',
    at: blame(item),
    message: `The short rows of this page's tables would be filled up with more than ${figure(limits.paddedCells)} empty cells.`,
    hint: 'Give each row as many cells as its heading, and leave an empty line after a table.',
  });
  return false;
}

/** A list of paragraphs in full Markdown, whose headings get anchors. */
export const proseField: FieldRules = {
  note(traced, notes, report) {
    for (const item of itemsOf(traced)) {
      if (!fitsPage(item, notes, report)) return;
      noteReferences(item, 'full', notes, report);
      for (const heading of headingsIn(item)) notes.headings.push(heading);
    }
  },
  resolve,
  isPageBound: true,
  dialect: 'full',
};
