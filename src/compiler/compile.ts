import { checkUnshownPictures, measurePictures } from '../pictures/measure.ts';
import { seemingRoutes } from '../source/damage.ts';
import { isPagePath, settingsPath, type SiteSource } from '../store/site-source.ts';
import { advise } from './advice/advise.ts';
import { isAllowed, toProblems, type Problem, type Report } from './problems/problem.ts';
import { loadFoundation, type Foundation } from './read/foundation.ts';
import { refusal } from './read/settings.ts';
import type { Environment } from './resolve/shell.ts';
import { launchChecklist } from './site/launch.ts';
import { createPageIndex } from './site/page-index.ts';
import { pageCountOf } from './site/paging.ts';
import { referenceChecker } from './site/references.ts';
import { buildRouteTable } from './site/routes.ts';
import type { Site } from './site/site.ts';

export interface CompileOptions {
  /** Replaces the path in the site's `url`. */
  base?: string | undefined;
  /** Also refuses what must not go live. The environment may hold the mail keys. */
  launch?: Environment | undefined;
  /** An earlier result for the same folder, whose work is reused for the files that have not changed. */
  previous?: Compilation | undefined;
}

export interface Compilation {
  problems: Problem[];
  /** Present whenever _site.json is sound, so that dev and the studio can show the pages that are. */
  site?: Site;
  foundation?: Foundation;
}

function withSlashes(path: string): string {
  return `/${path}/`.replace(/\/+/g, '/');
}

/** Expands, validates and cross-checks a site. It writes nothing. */
export async function compile(source: SiteSource, options: CompileOptions = {}): Promise<Compilation> {
  const refused = refusal(source);
  if (refused) return { problems: toProblems([refused]) };

  const foundation = loadFoundation(source, options.previous?.foundation);
  const { settings, traced: tracedSettings, templates } = foundation;
  const pageFiles = [...source.files.values()].filter((file) => isPagePath(file.path)).map(foundation.pageFile);
  const pages = pageFiles.flatMap((pageFile) => pageFile.page ?? []);
  const findings = [...source.findings, ...foundation.findings];
  const report: Report = (finding) => findings.push(finding);

  const routes = buildRouteTable(pageFiles, tracedSettings, source.publicFiles, report);
  const index = createPageIndex(pages, routes, settings?.address);
  const pictureAddresses = new Set<string>();
  for (const { references } of [foundation, ...pageFiles]) {
    for (const { kind, target } of references) if (kind === 'picture') pictureAddresses.add(target);
  }
  const pictures = await measurePictures(source, pictureAddresses);
  (await checkUnshownPictures(source, pictureAddresses)).forEach(report);

  const faultyFiles = pageFiles.filter(({ page }) => !page).map(({ file }) => file);
  const settingsFile = source.files.get(settingsPath);
  if (settingsFile && (!settings || findings.some(({ code }) => code === 'redirect-loop')))
    faultyFiles.push(settingsFile);
  const check = referenceChecker({
    routes,
    pictures,
    publicFiles: source.publicFiles,
    generatedFiles: new Set([
      '/sitemap.xml',
      '/robots.txt',
      ...(index.all.some((page) => page.content.article) ? ['/feed.xml'] : []),
    ]),
    uncertainRoutes: new Set(faultyFiles.flatMap(seemingRoutes)),
    // A page with errors may hold the missing tag.
    tags: pages.length === pageFiles.length ? index.tags : undefined,
    pageCount: ({ page }) => (page ? pageCountOf(page, index) : 1),
  });
  for (const reference of [...foundation.references, ...routes.references]) {
    const finding = check(reference);
    if (finding) report(finding);
  }
  for (const pageFile of pageFiles) {
    const dead = pageFile.references.flatMap((reference) => check(reference, pageFile) ?? []);
    // A draft is not published, so its mistakes do not stop a build.
    for (const finding of [...pageFile.findings, ...dead])
      if (!isAllowed(finding.code, pageFile.page))
        report(pageFile.isDraft ? { ...finding, severity: 'warning' } : finding);
  }

  let site: Site | undefined;
  if (settings && tracedSettings) {
    const { origin, pathname } = new URL(settings.url);
    site = {
      source,
      settings,
      tracedSettings,
      templates,
      origin,
      base: withSlashes(options.base ?? pathname),
      pages,
      routes,
      index,
      pictures,
    };
    const isWhole = pageFiles.every(({ page, isDraft }) => page ?? isDraft);
    advise(site, foundation.references, isWhole).forEach(report);
    if (options.launch) launchChecklist(site, options.launch).forEach(report);
  }
  // Errors go first, so that a fault which a draft shares with a published page stays an error.
  const problems = toProblems([
    ...findings.filter(({ severity }) => !severity),
    ...findings.filter(({ severity }) => severity),
  ]);
  return { problems, foundation, ...(site ? { site } : {}) };
}
