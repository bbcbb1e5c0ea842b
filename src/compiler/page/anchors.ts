import { headingsIn } from '../../fields/markdown/parse.ts';
import { slugify } from '../../format/route.ts';
import { quote } from '../../messages/suggest.ts';
import { placeName } from '../../source/position.ts';
import { blame, child, itemsOf, type Traced } from '../../source/traced.ts';
import type { Report } from '../problems/problem.ts';

export interface Anchors {
  all: ReadonlySet<string>;
  /** For each block, the anchors of its questions or of the headings in its prose, in order. */
  inner: readonly (readonly string[])[];
}

/** Ids with this prefix belong to the layout. */
const reservedPrefix = 'ms-';

function questionsOf(block: Traced): Traced[] {
  return child(block, 'type')?.value === 'faq' ? itemsOf(child(block, 'items')) : [];
}

function claimWrittenIds(blocks: readonly Traced[], report: Report): Set<string> {
  const owners = new Map<string, Traced>();
  for (const holder of blocks.flatMap((block) => [block, ...questionsOf(block)])) {
    const id = child(holder, 'id');
    if (!id || id.broken || typeof id.value !== 'string') continue;
    const earlier = owners.get(id.value);
    if (id.value.startsWith(reservedPrefix)) {
      report({
        code: 'duplicate-anchor',
        at: blame(id),
        message: `Anchors that start with "${reservedPrefix}" belong to the layout.`,
        hint: 'Choose another name.',
      });
    } else if (earlier) {
      const isTemplates = (traced: Traced): boolean => traced.origin.file.path.startsWith('_');
      const [mine, other] = isTemplates(id) && !isTemplates(earlier) ? [earlier, id] : [id, earlier];
      const at = placeName(mine.origin) === placeName(other.origin) ? (holder.via ?? blame(mine)) : blame(mine);
      report({
        code: 'duplicate-anchor',
        at,
        message: `This page has the anchor ${quote(id.value)} twice; the other is at ${placeName(other.origin)}.`,
        hint: 'Give one of them another "id".',
      });
    }
    owners.set(id.value, id);
  }
  return new Set(owners.keys());
}

/** Gives every question and prose heading of a page its anchor. */
export function assignAnchors(blocks: readonly Traced[], report: Report): Anchors {
  const all = claimWrittenIds(blocks, report);
  const claim = (id: string): string => {
    all.add(id);
    return id;
  };
  let faqNumber = 1;
  const questionIds = blocks.map((block) =>
    questionsOf(block).map((item) => {
      const written = child(item, 'id')?.value;
      if (typeof written === 'string') return written;
      while (all.has(`faq${faqNumber}`)) faqNumber++;
      return claim(`faq${faqNumber}`);
    }),
  );
  const copies = new Map<string, number>();
  const headingId = (heading: string): string => {
    const slug = slugify(heading);
    const stem = /^[a-z]/.test(slug) && !slug.startsWith(reservedPrefix) ? slug : `section-${slug}`.replace(/-$/, '');
    let id = stem;
    let copy = copies.get(stem) ?? 1;
    while (all.has(id)) id = `${stem}-${++copy}`;
    copies.set(stem, copy);
    return claim(id);
  };
  const inner = blocks.map((block, index) => [
    ...(questionIds[index] ?? []),
    ...itemsOf(child(block, 'paragraphs')).flatMap(headingsIn).map(headingId),
  ]);
  return { all, inner };
}
