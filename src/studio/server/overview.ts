import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Template } from '../../compiler/expand/template.ts';
import type { CompiledPage } from '../../compiler/page/compile-page.ts';
import type { PageFile } from '../../compiler/page/summary.ts';
import { cardTitle } from '../../compiler/site/page-index.ts';
import type { Site } from '../../compiler/site/site.ts';
import { branchParam } from '../../edit/branches.ts';
import { languagesOf, type Language } from '../../edit/translate/language.ts';
import { branchSchema } from '../../format/branch.ts';
import { isObject, valueAt } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { routeIn } from '../../format/language.ts';
import { latinSlug } from '../../format/latin.ts';
import { pageSchema } from '../../format/page.ts';
import { notFoundRoute, routeOfFile } from '../../format/route.ts';
import { onceFor } from '../../source/once-for.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, filesBehind } from '../../source/traced.ts';
import { branchesFolder, isPagePath, settingsPath } from '../../store/paths.ts';
import type { Overview, PageEntry, PartEntry, TemplateEntry } from '../protocol/calls.ts';
import { withGuardedSettingsNoted } from './boundaries.ts';
import { branchEntries } from './branch-calls.ts';
import type { Drafted } from './drafted.ts';
import { findLandings, schemaAt, withPickers, writtenPageSchema, type Landing } from './landings.ts';
import { languageFormSchema } from './language-form.ts';
import { siteValuesOf } from './site-values.ts';
import { blockEntries } from './starters.ts';

const mostListed = 300;

function pageEntry(
  { path, value }: SourceFile,
  pageFile: PageFile | undefined,
  saved: Site | undefined,
  languages: readonly Language[],
): PageEntry {
  const route = routeOfFile(path);
  // A page keeps its name while it has a mistake.
  const content = (pageFile?.page ?? saved?.routes.files.get(route)?.page)?.content;
  const [written, template] = [valueAt(value, ['title']), valueAt(value, ['template'])];
  const title =
    content?.card?.title ?? content?.title ?? (typeof written === 'string' && written !== '' ? written : route);
  const homeOf = languages.find(({ code }) => routeIn(code, '/') === route);
  return {
    file: path,
    route,
    title: route === '/' ? 'Home' : homeOf ? `Home in ${homeOf.name}` : title,
    isDraft: pageFile?.isDraft ?? false,
    publishOn: pageFile?.isDraft ? pageFile.publishOn : undefined,
    template: typeof template === 'string' ? template : undefined,
    branch: pageFile?.contextKey.branch,
    isInOtherLanguage: pageFile?.contextKey.languageCode ? true : undefined,
  };
}

/** A page's route, with * for its template's first required value. */
const ownPatternOf = onceFor(({ summary, page }: CompiledPage): { pattern?: string } => {
  const [key = ''] = page?.template?.valuesSchema.required ?? [];
  const name = page?.values && child(page.values, key)?.value;
  if (typeof name !== 'string') return {};
  return { pattern: summary.route.replace(new RegExp(`^(.*[/-])${latinSlug(name)}(?=[/-]|$)`), '$1*') };
});

function routePatternOf(template: Template, pages: readonly CompiledPage[]): string {
  const counts = new Map<string, number>();
  for (const compiled of pages) {
    const { pattern } = compiled.page?.template === template ? ownPatternOf(compiled) : {};
    if (pattern?.includes('*')) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return [...counts].toSorted(([, a], [, b]) => b - a)[0]?.[0] ?? '/*';
}

function templateEntry(template: Template, pages: readonly CompiledPage[], { catalog, site }: Drafted): TemplateEntry {
  const landings = new Map<string, Landing>();
  findLandings(template.page.value, writtenPageSchema, landings, catalog);
  const properties = Object.entries(template.params).map(
    ([key, param]) => [key, withPickers(param, schemaAt(landings.get(`{{${key}}}`), param.type === 'array'))] as const,
  );
  return {
    name: template.name,
    description: template.description,
    schema: { ...template.valuesSchema, properties: Object.fromEntries(properties) },
    routePattern: routePatternOf(template, pages),
    branchKey: branchParam(template),
    makesBranchPages: pages.some(
      ({ summary: { page } }) => page?.template === template.name && site?.contextOf(page).branch?.page === page.route,
    ),
  };
}

function partEntries(drafted: Drafted, pages: readonly CompiledPage[], languages: readonly Language[]): PartEntry[] {
  const { source, foundation, catalog, editor } = drafted;
  const languageAt = (path: string): Language | undefined => languages.slice(1).find(({ file }) => file === path);
  const landings = new Map<string, Landing>();
  for (const { path, value } of source.files.values()) {
    if (path === settingsPath) findLandings(value, catalog.settingsSchema, landings, catalog);
    else if (isPagePath(path)) findLandings(value, writtenPageSchema, landings, catalog);
    else if (path.startsWith('_templates/') && isObject(value))
      findLandings(value['page'], writtenPageSchema, landings, catalog);
  }
  const parts = [...source.files.values()].filter(
    ({ path }) => !isPagePath(path) && !path.startsWith(`${branchesFolder}/`),
  );
  const schemaOf = (path: string): Schema => {
    const language = languageAt(path);
    if (language) return languageFormSchema(drafted, language);
    if (path === settingsPath) return catalog.settingsSchema;
    return schemaAt(landings.get(path), Array.isArray(source.files.get(path)?.value));
  };
  for (const { path, value } of parts) findLandings(value, schemaOf(path), landings, catalog);

  const everywhere = foundation?.traced ? filesBehind(foundation.traced) : new Set();
  return parts.map(({ path }) => {
    const isEverywhere = path === settingsPath || everywhere.has(path);
    const language = languageAt(path);
    const users = pages.filter(({ summary }) =>
      language
        ? `${summary.route}/`.startsWith(`/${language.code}/`)
        : isEverywhere || summary.page?.reads.includes(path),
    );
    const name = path.replace(/^_\w+\/|\.json$/g, '');
    return {
      file: path,
      name,
      pageCount: users.length,
      shownOn: users.slice(0, mostListed).map(({ summary }) => summary.file),
      schema: editor && path === settingsPath ? withGuardedSettingsNoted(schemaOf(path)) : schemaOf(path),
    };
  });
}

function byRoute(a: SourceFile, b: SourceFile): number {
  const [first, second] = [routeOfFile(a.path), routeOfFile(b.path)];
  return Number(first === notFoundRoute) - Number(second === notFoundRoute) || (first < second ? -1 : 1);
}

/** All that the studio lists and builds its forms from. It is there even when the settings have errors. */
export function overviewOf(drafted: Drafted): Overview {
  const { source, site, foundation, saved } = drafted;
  const files = [...source.files.values()].filter(({ path }) => isPagePath(path)).toSorted(byRoute);
  const pages = foundation ? files.map(foundation.pages.compile) : [];
  // The studio keeps its name and colours while an edit to the settings is unfinished.
  const known = site ?? saved.site;
  const settings = known?.context.settings;
  const languages = known ? languagesOf(known) : [];
  return {
    id: createHash('sha256').update(source.store.folder).digest('hex').slice(0, 12),
    version: saved.version,
    name: settings?.name ?? basename(source.store.folder),
    base: site?.base ?? '/',
    theme: settings?.theme ?? {},
    pageSchema,
    pages: files.map((file, index) => pageEntry(file, pages[index]?.summary, saved.site, languages)),
    parts: partEntries(drafted, pages, languages),
    languages,
    originals: Object.fromEntries([...(known?.pairs.originals ?? [])].map(([file, original]) => [file, original.file])),
    branches: branchEntries(drafted),
    branchSchema: drafted.editor ? withGuardedSettingsNoted(branchSchema) : branchSchema,
    templates: [...(foundation?.templates.values() ?? [])].flatMap((template) =>
      template ? templateEntry(template, pages, drafted) : [],
    ),
    blocks: blockEntries(drafted),
    publicFiles: [...source.publicFiles],
    groups: [...(site?.index.tags ?? [])].toSorted().map((tag) => {
      const members = site?.pages.filter(({ content }) => content.tags?.includes(tag)) ?? [];
      return { tag, count: members.length, examples: members.slice(0, 2).map(cardTitle) };
    }),
    values: foundation ? siteValuesOf(foundation, foundation.contexts.branches.size > 0) : [],
  };
}
