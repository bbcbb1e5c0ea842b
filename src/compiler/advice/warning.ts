import { someOf } from '../../messages/suggest.ts';
import type { Origin } from '../../source/position.ts';
import { blame, child, type Traced } from '../../source/traced.ts';
import type { Page } from '../page/page.ts';
import { isAllowed, type Finding } from '../problems/problem.ts';

/** A piece of advice, with the page that it is about. */
export interface Warning extends Finding {
  page: Page;
}

/** More warnings of one kind than this become a single one. */
const mostListed = 5;

/** Works something out once for each page. An unchanged page is the same object from one save to the next. */
export function perPage<Fact extends object>(compute: (page: Page) => Fact): (page: Page) => Fact {
  const known = new WeakMap<Page, Fact>();
  return (page) => {
    let fact = known.get(page);
    if (!fact) known.set(page, (fact = compute(page)));
    return fact;
  };
}

/** Where a value comes from in the page's own file, or else the place that stands for the whole page. */
export function placeIn(page: Page, value?: Traced): Origin {
  if (value && blame(value).file === page.file) return blame(value);
  if (page.values?.origin.file === page.file && page.values.origin.path.length > 0)
    return { ...page.values.origin, onKey: true };
  const title = child(page.traced, 'title')?.origin;
  return title?.file === page.file ? title : { file: page.file, path: [] };
}

/** Drops what pages allow, and folds a long run into its first warning, which then names the next few. */
export function grouped(warnings: readonly Warning[]): Finding[] {
  const kept = warnings.filter(({ code, page }) => !isAllowed(code, page));
  const [first, ...rest] = kept;
  const otherPages = [...new Set(rest.map(({ page }) => page))].filter((page) => page !== first?.page);
  if (!first || otherPages.length < mostListed) return kept;
  const others = someOf(otherPages.map(({ file }) => file.path));
  return [{ ...first, message: `${first.message} The same goes for ${others}.` }];
}
