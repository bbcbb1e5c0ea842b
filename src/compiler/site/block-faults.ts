import type { Catalog } from '../../blocks/catalog.ts';
import type { Finding } from '../../source/finding.ts';
import type { PageFile } from '../page/summary.ts';

/** A mistake in a site's own block is an error only where a published page has that block. */
export function blockFaults({ faults }: Catalog, pageFiles: readonly PageFile[]): Finding[] {
  return [...faults].flatMap(([type, findings]) =>
    pageFiles.some(({ isDraft, blockTypes }) => !isDraft && blockTypes.includes(type))
      ? findings
      : findings.map((finding): Finding => ({ ...finding, code: 'ignored-block', severity: 'warning' })),
  );
}
