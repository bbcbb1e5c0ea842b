import { notFoundRoute } from '../../../format/route.ts';
import type { PageEntry } from '../../protocol/calls.ts';
import { inWords } from '../state/names.ts';
import { getState } from '../state/store.ts';

export interface Branch {
  route: string;
  /** Absent where pages lie below a route that has none of its own. */
  page?: PageEntry;
  children: Branch[];
}

/** Every site needs its home page and its not-found page, where they are. */
export function canLeave({ route }: PageEntry): boolean {
  return route !== '/' && route !== notFoundRoute;
}

const byName = new Intl.Collator(undefined, { numeric: true });

export function nameOfBranch({ route, page }: Branch): string {
  const language = getState().overview?.languages.find(({ code }) => route === `/${code}`);
  return page?.title ?? language?.name ?? inWords(route.slice(route.lastIndexOf('/') + 1));
}

/** Pages nested by route. The home page stands beside the top level, not above it. */
export function growTree(pages: readonly PageEntry[]): Branch[] {
  const top: Branch[] = [];
  const branches = new Map<string, Branch>();
  const branchAt = (route: string): Branch => {
    const known = branches.get(route);
    if (known) return known;
    const branch: Branch = { route, children: [] };
    const parent = route.slice(0, route.lastIndexOf('/'));
    (parent === '' ? top : branchAt(parent).children).push(branch);
    branches.set(route, branch);
    return branch;
  };
  for (const page of pages) branchAt(page.route).page = page;
  // The top level keeps the home page first and the not-found page last.
  for (const { children } of branches.values())
    children.sort((a, b) => byName.compare(nameOfBranch(a), nameOfBranch(b)));
  return top;
}
