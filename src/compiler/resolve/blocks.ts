import { isPageBound, resolveFields } from '../../fields/walk.ts';
import type { HeadingLevel, Tone } from '../../format/block.ts';
import type { ResolvedBlock } from '../../format/page-data.ts';
import type { ListPart } from '../../format/route.ts';
import type { Page, PageBlock } from '../page/page.ts';
import { perContext } from '../read/context.ts';
import type { Site } from '../site/site.ts';
import { sharedSurroundings } from './addresses.ts';
import { branchesIn, placeOf } from './block-place.ts';
import type { Directories } from './directories.ts';
import { resolveListing } from './listing.ts';
import type { Environment } from './recipient.ts';

type BlockResolver = (page: Page, part: ListPart) => ResolvedBlock[];

function toneOf({ value, definition: { tone } }: PageBlock): Tone | undefined {
  return (value as { tone?: Tone }).tone ?? (typeof tone === 'function' ? tone(value) : tone);
}

export function createBlockResolver(site: Site, environment: Environment, directories: Directories): BlockResolver {
  const surroundingsIn = sharedSurroundings(site);
  const branchesOf = perContext((context) => branchesIn(site, context, environment));
  // Every part of a paged list has the same extras, and a drawn map is slow to make.
  let latest: { page?: Page; extras: (object | undefined)[] } = { extras: [] };

  const fieldsOf = (page: Page, block: PageBlock, level: HeadingLevel, part: ListPart): object => {
    const { traced, value, definition, headingAnchors } = block;
    const surroundings = surroundingsIn(site.contextOf(page));
    const known = surroundings.shared.get(traced);
    if (known) return known;
    const fields = resolveFields(definition.schema, traced, {
      ...surroundings,
      page: {
        // A directory runs its block's queries once, where this would run them for every page.
        listing: (list) => (definition.directory ? { groups: [] } : resolveListing(site, list, page, part)),
        headingAnchors: headingAnchors.values(),
        headingLevel: value['heading'] ? level + 1 : level,
      },
    }) as object;
    // A block that pages share resolves to one object, which is then rendered once.
    if (!traced.varies && traced.origin.file !== page.file && !isPageBound(definition.schema))
      surroundings.shared.set(traced, fields);
    return fields;
  };

  return (page, part) => {
    if (latest.page !== page) {
      const extras = page.blocks.map((block) =>
        block.definition.resolve?.(block.value, placeOf(site, page, block, branchesOf)),
      );
      latest = { page, extras };
    }
    let previousTone: Tone = 'ink';
    return page.blocks.map((block, position) => {
      const { id, heading } = block.value as { id?: string; heading?: string };
      const level = position === 0 && heading ? 1 : 2;
      const tone = toneOf(block) ?? (previousTone === 'white' ? 'paper' : 'white');
      previousTone = tone;
      const [fields, extras] = [fieldsOf(page, block, level, part), latest.extras[position]];
      const listed = directories.shownIn(page, block, part);
      const props = (extras ?? listed) ? { ...fields, ...extras, ...listed } : fields;
      return { type: block.definition.type, id, tone, level, props };
    });
  };
}
