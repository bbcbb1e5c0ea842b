import { guardedSites, type Published } from './published.ts';

/** Lines that the release published and today's engine does not, or the reverse, on purpose. */
export interface Difference {
  reason: string;
  site: string;
  /** Matches keys such as "/contact.html links". */
  where: RegExp;
  removed?: RegExp;
  added?: RegExp;
}

export const intendedDifferences: Difference[] = [
  ...guardedSites.map((site) => ({
    reason: "A host that runs Jekyll would drop the engine's folder.",
    site,
    where: /^\* routes$/,
    added: /^\.nojekyll$/,
  })),
];

/** `published` without the lines that these differences account for. */
export function without(published: Published, differences: Difference[], side: 'removed' | 'added'): Published {
  const kept = Object.entries(published).map(([key, lines]): [string, string[]] => [
    key,
    lines.filter((line) => !differences.some((listed) => listed.where.test(key) && listed[side]?.test(line))),
  ]);
  return Object.fromEntries(kept.filter(([, lines]) => lines.length > 0));
}
