import { registry } from '../../blocks/registry.ts';
import { closest } from '../../messages/suggest.ts';
import { damagedText } from '../../source/damage.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child } from '../../source/traced.ts';
import { isPagePath, type SiteSource } from '../../store/site-source.ts';
import type { Templates } from '../expand/page-file.ts';
import type { Scope } from '../expand/scope.ts';
import { createSiteScope, namesIn } from '../expand/site-scope.ts';
import { expandUnfilled, loadTemplate, type Template } from '../expand/template.ts';
import { checkBlock, checkContent, loadPageFile, type PageFile } from '../page/page.ts';
import type { Finding, Report } from '../problems/problem.ts';
import { loadSettings, type LoadedSettings } from './settings.ts';

/** What every page rests on: settings, templates and shared parts. While it stands, an unchanged page is not loaded again. */
export interface Foundation extends LoadedSettings {
  files: readonly SourceFile[];
  templates: Templates;
  findings: readonly Finding[];
  pageFile: (file: SourceFile) => PageFile;
}

/** Checks templates and shared parts by themselves, so that a fault shows before any page uses them. */
function checkUnused(source: SiteSource, templates: Templates, scope: Scope): void {
  for (const name of namesIn(source, '_shared')) {
    const file = source.files.get(`_shared/${name}.json`);
    const part = file && scope.sharedPart(name, { file, path: [] }, scope.report);
    // Other things have a "type" too, such as the business in _site.json.
    const type = part && child(part, 'type')?.value;
    if (part && typeof type === 'string' && closest(type, Object.keys(registry)))
      checkBlock(part).findings.forEach(scope.report);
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

export function loadFoundation(source: SiteSource, previous?: Foundation): Foundation {
  const files = [...source.files.values()].filter((file) => !isPagePath(file.path));
  if (previous?.files.length === files.length && files.every((file, index) => file === previous.files[index]))
    return previous;

  const findings = files.flatMap((file) => [...file.findings, ...damagedText(file)]);
  const report: Report = (finding) => findings.push(finding);
  const scope = createSiteScope(source, report);
  const loaded = loadSettings(source, scope);
  const templates = new Map<string, Template | undefined>();
  for (const name of namesIn(source, '_templates')) {
    const file = source.files.get(`_templates/${name}.json`);
    templates.set(name, file && loadTemplate(name, file, report));
  }
  checkUnused(source, templates, scope);

  const pageFiles = new WeakMap<SourceFile, PageFile>();
  const pageFile = (file: SourceFile): PageFile => {
    const known = pageFiles.get(file) ?? loadPageFile(file, templates, scope, findings.length === 0);
    pageFiles.set(file, known);
    return known;
  };
  return { ...loaded, files, templates, findings, pageFile };
}
