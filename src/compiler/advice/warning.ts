import { someOf } from '../../messages/phrases.ts';
import type { Finding } from '../../source/finding.ts';
import type { PageSummary } from '../page/summary.ts';
import { isAllowed } from '../problems/allow.ts';

/** A piece of advice, with the page that it is about. */
export type Warning = Finding & { page: PageSummary };

/** More warnings of one kind than this become a single one. */
const mostListed = 5;

/** Drops what pages allow, and folds a long run into its first warning, which then names the next few. */
export function grouped(warnings: readonly Warning[]): Finding[] {
  const kept = warnings.filter((warning) => !isAllowed(warning, warning.page.content));
  const [first, ...rest] = kept;
  const otherPages = [...new Set(rest.map(({ page }) => page))].filter((page) => page !== first?.page);
  if (!first || otherPages.length < mostListed) return kept;
  const others = someOf(otherPages.map(({ file }) => file));
  return [
    {
      ...first,
      detail: { ...first.detail, others: otherPages.length },
      message: `${first.message} The same goes for ${others}.`,
    },
  ];
}
