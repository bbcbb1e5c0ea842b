import { notFoundRoute } from '../../../format/route.ts';
import type { PageEntry } from '../../protocol/calls.ts';
import { inWords } from '../state/names.ts';
import { getState } from '../state/store.ts';

export interface TreeNode {
  route: string;
  /** Absent where pages lie below a route that has none of its own. */
  page?: PageEntry;
  children: TreeNode[];
}

/** Every site needs its home page and its not-found page, where they are. */
export function canLeave({ route }: PageEntry): boolean {
  return route !== '/' && route !== notFoundRoute;
}

const byName = new Intl.Collator(undefined, { numeric: true });

export function nameOfNode({ route, page }: TreeNode): string {
  const language = getState().overview?.languages.find(({ code }) => route === `/${code}`);
  return page?.title ?? language?.name ?? inWords(route.slice(route.lastIndexOf('/') + 1));
}

/** Pages nested by route. The home page stands beside the top level, not above it. */
export function growTree(pages: readonly PageEntry[]): TreeNode[] {
  const top: TreeNode[] = [];
  const nodes = new Map<string, TreeNode>();
  const nodeAt = (route: string): TreeNode => {
    const known = nodes.get(route);
    if (known) return known;
    const node: TreeNode = { route, children: [] };
    const parent = route.slice(0, route.lastIndexOf('/'));
    (parent === '' ? top : nodeAt(parent).children).push(node);
    nodes.set(route, node);
    return node;
  };
  for (const page of pages) nodeAt(page.route).page = page;
  // The top level keeps the home page first and the not-found page last.
  for (const { children } of nodes.values()) children.sort((a, b) => byName.compare(nameOfNode(a), nameOfNode(b)));
  return top;
}
