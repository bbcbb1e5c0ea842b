import type { Catalog } from '../../blocks/catalog.ts';
import { closest } from '../../messages/suggest.ts';
import { damagedText } from '../../source/damage.ts';
import type { Finding, Report } from '../../source/finding.ts';
import { child } from '../../source/traced.ts';
import { isLayerPath, settingsPath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import type { Scope } from '../expand/scope.ts';
import { createSiteScopes, namesIn } from '../expand/site-scope.ts';
import { expandUnfilled, loadTemplate, type Template } from '../expand/template.ts';
import { wordsVersion } from '../languages/own-words.ts';
import { createPageCompiler, type Groundwork, type PageCompiler } from '../page/compile-page.ts';
import { createBlockReader, createContentChecker } from '../page/content.ts';
import { todayIn } from '../page/schedule.ts';
import { typedDetailFinder } from '../page/typed-details.ts';
import { checkAllow } from '../problems/allow.ts';
import { checkBlock } from '../validate/block.ts';
import { readBranches } from './branches.ts';
import { createContexts, layersOf } from './contexts.ts';
import { readLanguages } from './languages.ts';
import { loadSettings, type LoadedSettings } from './settings.ts';

/** What every page rests on. While it stands, an unchanged page is not compiled again. */
export interface Foundation extends LoadedSettings, Omit<Groundwork, 'isSound'> {
  catalog: Catalog;
  /** The scope of _site.json alone. */
  scope: Scope;
  findings: readonly Finding[];
  pages: PageCompiler;
}

/** Checks templates and shared parts by themselves, so that a fault shows before any page uses them. */
function checkUnused(
  { files, templates, contexts, checkContent }: Omit<Groundwork, 'isSound'>,
  scope: Scope,
  catalog: Catalog,
): void {
  for (const name of namesIn({ files }, '_shared')) {
    const part = scope.sharedPart(name, { file: `_shared/${name}.json`, path: [] }, scope.report);
    // Other things have a "type" too, such as the business in _site.json.
    const type = part && child(part, 'type')?.value;
    if (part && typeof type === 'string' && closest(type, catalog.blocks.keys()))
      checkBlock(part, catalog, contexts.branches.size > 0).findings.forEach(scope.report);
  }
  for (const template of templates.values()) {
    const page = template && expandUnfilled(template, scope);
    if (!page) continue;
    // A template may leave one of a page's own keys, such as its title, for each page to give.
    checkContent(page, (finding) => {
      if (finding.code !== 'missing-key' || finding.at.path.length > 1) scope.report(finding);
    });
  }
}

/** `now` decides which pages are out. */
function layFoundation(files: Groundwork['files'], catalog: Catalog, now = new Date()): Foundation {
  // The faults of a branch or a language belong to its contexts.
  const ownFiles = [...files.values()].filter(({ path }) => !isLayerPath(path));
  const findings = ownFiles.flatMap((file) => [...file.findings, ...damagedText(file)]);
  const report: Report = (finding) => findings.push(finding);
  const layers = { languages: readLanguages({ files }, catalog.settingsSchema), branches: readBranches({ files }) };
  const given = layersOf(layers).map(({ gives }) => gives);
  const scopes = createSiteScopes({ files }, catalog.settingsSchema, given, report);
  const scope = scopes.under([]);
  const settings = loadSettings(files.get(settingsPath), catalog.settingsSchema, scope);
  if (settings.context) checkAllow(settings.context.traced, catalog, report);
  const site = { scope, context: settings.context, findings: [], references: [] };
  const contexts = createContexts(layers, scopes, catalog.settingsSchema, site);
  const templates = new Map<string, Template | undefined>();
  for (const name of namesIn({ files }, '_templates')) {
    const file = files.get(`_templates/${name}.json`);
    templates.set(name, file && loadTemplate(name, file, report));
  }
  const typedDetails = typedDetailFinder(scope, layers.branches);
  ownFiles.flatMap((file) => typedDetails(file)).forEach(report);
  const today = todayIn(settings.context, now);
  const checkContent = createContentChecker(catalog, contexts.branches.size > 0);
  const readBlocks = createBlockReader(catalog);
  const versionOf: Groundwork['versionOf'] = (file) =>
    layers.languages.layers.size > 0 ? wordsVersion(file, { catalog, templates }) : undefined;
  const groundwork = { today, files, templates, contexts, checkContent, readBlocks, typedDetails, versionOf };
  checkUnused(groundwork, scopes.anywhere(), catalog);
  const pages = createPageCompiler({ ...groundwork, isSound: findings.length === 0 });
  return { ...settings, ...groundwork, scope, catalog, findings, pages };
}

export function loadFoundation(source: SiteSource, catalog: Catalog, previous?: Foundation, now?: Date): Foundation {
  // Each keystroke in the studio comes by here, so the pages are passed over by their first letter.
  const files = [...source.files.values()].filter(({ path }) => path.startsWith('_'));
  const stands =
    previous?.catalog === catalog &&
    previous.today === todayIn(previous.context, now) &&
    previous.files.size === files.length &&
    files.every((file) => file === previous.files.get(file.path));
  return stands ? previous : layFoundation(new Map(files.map((file) => [file.path, file])), catalog, now);
}

/** A scope that reports nothing, in which to expand a template or a shared part by itself. */
export function quietScope({ files, catalog, contexts }: Foundation): Scope {
  const given = layersOf(contexts).map(({ gives }) => gives);
  return createSiteScopes({ files }, catalog.settingsSchema, given, () => undefined).anywhere();
}
