import { allowableCodes, codes } from '../../format/codes.ts';
import { own } from '../../format/json.ts';
import { didYouMean, quote } from '../../messages/suggest.ts';
import { child, entriesOf, keyOrigin, type Traced } from '../../source/traced.ts';
import type { Report } from './problem.ts';

/** Reports each entry of a page's "allow" that can have no effect. */
export function checkAllow(page: Traced, report: Report): void {
  for (const [code, reason] of entriesOf(child(page, 'allow'))) {
    if (allowableCodes.includes(code)) continue;
    const isError = own(codes, code) !== undefined;
    report({
      code: 'unknown-warning',
      at: keyOrigin(reason),
      message: isError
        ? `${quote(code)} is an error, and only a warning can be allowed.`
        : `There is no warning called ${quote(code)}.`,
      hint: isError ? 'Remove this entry, and correct the error itself.' : didYouMean(code, allowableCodes),
    });
  }
}
