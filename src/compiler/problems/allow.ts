import type { Catalog } from '../../blocks/catalog.ts';
import type { Severity } from '../../format/codes.ts';
import { own } from '../../format/json.ts';
import type { PageKeys } from '../../format/page.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { severityOf, type Finding, type Report } from '../../source/finding.ts';
import { child, entriesOf, keyOrigin, type Traced } from '../../source/traced.ts';

/** An article may well quote example.com on purpose. */
function isAllowable(code: string, severity: Severity): boolean {
  return severity === 'warning' || code === 'placeholder-detail';
}

/** Whether a page, or the site, accepts this finding under "allow". */
export function isAllowed(finding: Finding, keys: Pick<PageKeys, 'allow'> | undefined): boolean {
  return Object.hasOwn(keys?.allow ?? {}, finding.code) && isAllowable(finding.code, severityOf(finding));
}

/** Reports each entry of an "allow" that can have no effect. */
export function checkAllow(holder: Traced, { codes }: Catalog, report: Report): void {
  for (const [code, reason] of entriesOf(child(holder, 'allow'))) {
    const allowableCodes = Object.entries(codes).flatMap(([known, { severity }]) =>
      isAllowable(known, severity) ? known : [],
    );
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
