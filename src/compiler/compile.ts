import { builtInCatalog, type Catalog } from '../blocks/catalog.ts';
import { createPictureMeasurer, undrawablePictures, type PictureMeasurer } from '../pictures/measure.ts';
import { seemingRoutes } from '../source/damage.ts';
import type { Report } from '../source/finding.ts';
import { isPagePath, settingsPath } from '../store/paths.ts';
import { locatorOf, type SiteSource } from '../store/site-source.ts';
import { advise } from './advice/advise.ts';
import { outsideNames } from './advice/outside-names.ts';
import { checkStaleness } from './languages/translations.ts';
import type { PageFile } from './page/summary.ts';
import { colorWarnings } from './look/colors.ts';
import { readThemeFiles } from './look/theme-files.ts';
import { isAllowed } from './problems/allow.ts';
import { toProblems, type Problem } from './problems/problem.ts';
import { loadFoundation, type Foundation } from './read/foundation.ts';
import { refusal } from './read/settings.ts';
import { createDirectories, type Directories } from './resolve/directories.ts';
import type { Environment } from './resolve/recipient.ts';
import { blockFaults } from './site/block-faults.ts';
import { launchChecklist } from './site/launch.ts';
import { linkPages, reportOfPage } from './site/link.ts';
import { partsOf } from './site/paging.ts';
import { referenceChecker, tagsByLanguage } from './site/references.ts';
import { assembleSite, type Site } from './site/site.ts';
import { usedContexts } from './site/used-contexts.ts';

export interface CompileOptions {
  /** The blocks that pages may use. Without it they are those of `previous`, or else the built-in ones. */
  catalog?: Catalog | undefined;
  /** Replaces the path in the site's `url`. */
  base?: string | undefined;
  /** Also refuses what must not go live. The environment may hold the mail keys. */
  launch?: Environment | undefined;
  /** An earlier result for the same folder, whose work is reused for the files that have not changed. */
  previous?: Compilation | undefined;
  /** Decides which pages are out. Threads must agree on it. */
  now?: Date;
  /** Takes the place of `summarisePages`, in order to share that stage among threads. */
  summarise?: (source: SiteSource, foundation: Foundation) => Promise<PageFile[]>;
  /** Awaited between pages and steps, for a server that has others to answer. */
  pause?: () => Promise<void>;
}

export interface Compilation {
  problems: Problem[];
  catalog: Catalog;
  measurer: PictureMeasurer;
  /** Absent when the folder is no site, or one of a newer format. */
  foundation?: Foundation;
  /** Present whenever _site.json is sound, so that dev and the studio can show the pages that are. */
  site?: Site;
}

/** Compiles each page alone. */
async function summarisePages(
  { files }: SiteSource,
  { pages }: Foundation,
  pause: CompileOptions['pause'],
): Promise<PageFile[]> {
  const pageFiles: PageFile[] = [];
  for (const file of files.values()) {
    if (isPagePath(file.path)) pageFiles.push(pages.compile(file).summary);
    if (pause) await pause();
  }
  return pageFiles;
}

/** Compiles each page alone, then checks the site from their summaries. It writes nothing. */
export async function compile(source: SiteSource, options: CompileOptions = {}): Promise<Compilation> {
  const { previous, pause, catalog = previous?.catalog ?? builtInCatalog } = options;
  const measurer = previous?.measurer ?? createPictureMeasurer();
  const refused = refusal(source);
  if (refused) return { problems: toProblems([refused], locatorOf(source)), catalog, measurer };

  const foundation = loadFoundation(source, catalog, previous?.foundation, options.now);
  const { context } = foundation;
  const pageFiles = await (options.summarise?.(source, foundation) ?? summarisePages(source, foundation, pause));
  const layers = usedContexts(foundation.contexts, pageFiles);
  const findings = [...source.findings, ...foundation.findings, ...layers.findings, ...blockFaults(catalog, pageFiles)];
  const report: Report = (finding) => findings.push(finding);

  await pause?.();
  const linked = linkPages(source, foundation, pageFiles, report);
  await pause?.();
  const { pages, routes, index } = linked;
  checkStaleness(linked, (finding, { page }) => reportOfPage(finding, page, report));
  const shown = new Set<string>();
  for (const { references } of [foundation, layers, ...pageFiles])
    for (const { kind, target } of references) if (kind === 'picture') shown.add(target);
  const pictures = await measurer.measure(source, shown);
  undrawablePictures(pictures).forEach(report);
  (await measurer.checkUnshown(source, shown)).forEach(report);

  const themeFiles = context && (await readThemeFiles(source, context, previous?.site?.themeFiles, report));
  const site = themeFiles && assembleSite({ ...linked, context, pictures, themeFiles }, options.base);

  let directories: Directories | undefined;
  const faulty = pageFiles.filter(({ page }) => !page).map(({ file }) => file);
  if (!context || findings.some(({ code }) => code === 'redirect-loop')) faulty.push(settingsPath);
  const check = referenceChecker({
    routes,
    pictures,
    publicFiles: source.publicFiles,
    generatedFiles: new Set(['/sitemap.xml', '/robots.txt', ...index.feeds.values()]),
    uncertainRoutes: new Set(faulty.flatMap((path) => seemingRoutes(source.files.get(path)?.text ?? ''))),
    // A page with errors may hold the missing tag.
    tagsFor: pages.length === pageFiles.length ? tagsByLanguage(pages, index) : undefined,
    branches: foundation.contexts.branches,
    partsOf: (page) => {
      if (page.directories.length === 0) return partsOf(page, index);
      return site && partsOf(page, index, (directories ??= createDirectories(site)).pageCountOf(page));
    },
  });
  [...foundation.references, ...layers.references, ...routes.references]
    .flatMap((reference) => check(reference) ?? [])
    .forEach(report);
  for (const pageFile of pageFiles) {
    const dead = pageFile.references.flatMap((reference) => check(reference, pageFile) ?? []);
    for (const finding of [...pageFile.findings, ...dead]) reportOfPage(finding, pageFile, report);
    if (pause) await pause();
  }

  const isWhole = pageFiles.every(({ page, isDraft }) => page ?? isDraft);
  if (site) (await advise(site, isWhole, pause)).forEach(report);
  if (context) colorWarnings(context).forEach(report);
  layers.contexts.flatMap((used) => outsideNames(used, options.launch)).forEach(report);
  if (site && options.launch) launchChecklist(site, options.launch).forEach(report);
  const kept = findings.filter((finding) => !isAllowed(finding, context?.settings));
  return { problems: toProblems(kept, locatorOf(source)), catalog, measurer, foundation, site };
}
