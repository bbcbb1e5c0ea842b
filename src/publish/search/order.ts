import type { PageHeader } from '../../compiler/page/page.ts';

/** A page's place in the index. Shared text goes to the first page that shows it, which should be the most general one. */
export interface Rank {
  depth: number;
  order: number;
  route: string;
}

export function rankOf({ route, content }: PageHeader): Rank {
  return { depth: route.split('/').length, order: content.card?.order ?? 1e7, route };
}

export function byRank(a: Rank, b: Rank): number {
  return a.depth - b.depth || a.order - b.order || (a.route < b.route ? -1 : Number(a.route > b.route));
}
