import type { Finding, Report } from '../../source/finding.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { documentsOf } from '../languages/documents.ts';
import { pairUp } from '../languages/pairs.ts';
import type { PageFile } from '../page/summary.ts';
import { isAllowed } from '../problems/allow.ts';
import type { Foundation } from '../read/foundation.ts';
import { createPageIndex } from './page-index.ts';
import { buildRouteTable } from './routes.ts';
import type { Site } from './site.ts';

/** How the pages of a site stand to one another. */
export type Linked = Pick<Site, 'source' | 'foundation' | 'pages' | 'open' | 'routes' | 'pairs' | 'index'>;

/** Reports a finding unless its page allows it. A draft is not published, so its mistakes do not stop a build. */
export function reportOfPage(finding: Finding, pageFile: PageFile | undefined, report: Report): void {
  if (!isAllowed(finding, pageFile?.page?.content))
    report(pageFile?.isDraft ? { ...finding, severity: 'warning' } : finding);
}

/** Made beside `report`, these functions would keep it alive, and through it every earlier compilation. */
function indexed(parts: Omit<Linked, 'index' | 'open'>): Linked {
  const { source, foundation, pages, routes, pairs } = parts;
  const index = createPageIndex(
    pages,
    routes,
    pairs,
    (branch) => foundation.contexts.load({ branch }).context?.settings.address,
  );
  const open: Site['open'] = (summary) => {
    const file = source.files.get(summary.file);
    const page = file && foundation.pages.open(file, summary);
    if (!page) throw new Error(`${summary.file} is not a page of this site.`);
    return page;
  };
  return { ...parts, index, open };
}

export function linkPages(
  source: SiteSource,
  foundation: Foundation,
  pageFiles: readonly PageFile[],
  report: Report,
): Linked {
  const pages = pageFiles.flatMap((pageFile) => pageFile.page ?? []);
  const routes = buildRouteTable(pageFiles, foundation.traced, source, report);
  const documents = documentsOf(foundation, pageFiles);
  const pairs = pairUp(documents, routes, (finding, { page }) => reportOfPage(finding, page, report));
  return indexed({ source, foundation, pages, routes, pairs });
}
