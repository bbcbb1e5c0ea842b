import type { Schema } from '../format/schema.ts';
import { thisBranch, type PageQuery } from '../format/page-query.ts';
import { blame, child, itemsOf, type Traced } from '../source/traced.ts';
import type { FieldRules, ListQuery } from './rules.ts';

export function listOf({ value, origin }: Traced, { paged }: Schema): ListQuery {
  return { query: value as PageQuery, isPaged: paged !== false, isShared: origin.file.startsWith('_') };
}

export const queryField: FieldRules = {
  note(query, { references, queries }, _, schema) {
    queries.push(listOf(query, schema));
    const tags = [query, ...itemsOf(child(query, 'groups'))].flatMap((selection) => itemsOf(child(selection, 'tags')));
    const chipTags = itemsOf(child(query, 'filters')).flatMap((filter) => child(filter, 'tag') ?? []);
    for (const tag of [...tags, ...chipTags])
      if (typeof tag.value === 'string' && !tag.broken)
        references.push({ kind: 'tag', target: tag.value, at: blame(tag) });
    const branch = child(query, 'branch');
    if (typeof branch?.value === 'string' && !branch.broken && branch.value !== thisBranch)
      references.push({ kind: 'branch', target: branch.value, at: blame(branch) });
  },
  resolve: (query, { page }, schema) => page?.listing(listOf(query, schema)),
  isPageBound: true,
};
