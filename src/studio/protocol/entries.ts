import { group } from 'd3-array';
import { onceFor } from '../../source/once-for.ts';
import type { BranchEntry } from './branches.ts';
import type { PageEntry, Problem } from './calls.ts';

// Every keystroke asks for some of these, and a site may have thousands of each.

function lookupBy<Item>(
  keyOf: (item: Item) => string | undefined,
): (list: readonly Item[] | undefined, key: string | undefined) => readonly Item[] {
  const indexOf = onceFor((list: readonly Item[]) => group(list, keyOf));
  return (list, key) => (list && key !== undefined ? (indexOf(list).get(key) ?? []) : []);
}

function finderBy<Item>(
  keyOf: (item: Item) => string,
): (list: readonly Item[] | undefined, key: string | undefined) => Item | undefined {
  const lookUp = lookupBy(keyOf);
  return (list, key) => lookUp(list, key)[0];
}

export const pageInFile = finderBy<PageEntry>(({ file }) => file);
export const pageAtRoute = finderBy<Pick<PageEntry, 'route' | 'title'>>(({ route }) => route);
export const pagesOfBranch = lookupBy<PageEntry>(({ branch }) => branch);
export const pagesOfTemplate = lookupBy<PageEntry>(({ template }) => template);
export const branchWithId = finderBy<BranchEntry>(({ id }) => id);
export const problemsInFile = lookupBy<Problem>(({ file }) => file);
