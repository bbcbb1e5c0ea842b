import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Template } from '../../compiler/expand/template.ts';
import type { PageFile } from '../../compiler/page/page.ts';
import { isObject, type Schema } from '../../format/json.ts';
import { pageSchema } from '../../format/page.ts';
import { notFoundRoute, routeOfFile, slugify } from '../../format/route.ts';
import { siteSchema } from '../../format/site.ts';
import type { Snapshot } from '../../server/workspace.ts';
import { child } from '../../source/traced.ts';
import { isPagePath, settingsPath } from '../../store/site-source.ts';
import type { Overview, PageEntry, PartEntry, TemplateEntry } from '../protocol/calls.ts';
import { filesBehind } from './files-behind.ts';
import { findLandings, schemaAt, withPickers, writtenPageSchema, type Landing } from './landings.ts';
import { blockEntries } from './starters.ts';

function pageEntry(path: string, pageFile: PageFile | undefined): PageEntry {
  const route = routeOfFile(path);
  const content = pageFile?.page?.content;
  const written = isObject(pageFile?.file.value) ? pageFile.file.value['title'] : undefined;
  const title =
    content?.card?.title ?? content?.title ?? (typeof written === 'string' && written !== '' ? written : route);
  return { file: path, route, title: route === '/' ? 'Home' : title, isDraft: pageFile?.isDraft ?? false };
}

function routePatternOf(template: Template, pageFiles: readonly PageFile[]): string {
  const [key = ''] = template.valuesSchema.required ?? [];
  const counts = new Map<string, number>();
  for (const { route, page } of pageFiles) {
    const name = page?.template === template && page.values ? child(page.values, key)?.value : undefined;
    if (typeof name !== 'string') continue;
    const names = route.split('/');
    const pattern = names.with(names.lastIndexOf(slugify(name)), '*').join('/');
    counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return [...counts].toSorted(([, a], [, b]) => b - a).find(([pattern]) => pattern.startsWith('/'))?.[0] ?? '/*';
}

function templateEntry(template: Template, pageFiles: readonly PageFile[]): TemplateEntry {
  const landings = new Map<string, Landing>();
  findLandings(template.page.value, writtenPageSchema, landings);
  const properties = Object.entries(template.params).map(
    ([key, param]) => [key, withPickers(param, schemaAt(landings.get(`{{${key}}}`), param.type === 'array'))] as const,
  );
  return {
    name: template.name,
    description: template.description,
    schema: { ...template.valuesSchema, properties: Object.fromEntries(properties) },
    routePattern: routePatternOf(template, pageFiles),
  };
}

function partEntries({ source, foundation }: Snapshot, pageFiles: readonly PageFile[]): PartEntry[] {
  const landings = new Map<string, Landing>();
  for (const { path, value } of source.files.values()) {
    if (path === settingsPath) findLandings(value, siteSchema, landings);
    else if (isPagePath(path)) findLandings(value, writtenPageSchema, landings);
    else if (path.startsWith('_templates/') && isObject(value))
      findLandings(value['page'], writtenPageSchema, landings);
  }
  const parts = [...source.files.values()].filter(({ path }) => !isPagePath(path));
  const schemaOf = (path: string): Schema =>
    path === settingsPath ? siteSchema : schemaAt(landings.get(path), Array.isArray(source.files.get(path)?.value));
  for (const { path, value } of parts) findLandings(value, schemaOf(path), landings);

  return parts.map(({ path }) => {
    const isEverywhere = path === settingsPath || filesBehind(foundation?.traced).has(path);
    const users = pageFiles.filter(({ page }) => isEverywhere || filesBehind(page?.traced).has(path));
    const name = path.replace(/^_\w+\/|\.json$/g, '');
    return { file: path, name, pageCount: users.length, shownOn: users[0]?.file.path, schema: schemaOf(path) };
  });
}

function byRoute(a: string, b: string): number {
  const [first, second] = [routeOfFile(a), routeOfFile(b)];
  return Number(first === notFoundRoute) - Number(second === notFoundRoute) || (first < second ? -1 : 1);
}

/** All that the studio lists and builds its forms from. It is there even when the settings have errors. */
export function overviewOf(snapshot: Snapshot): Overview {
  const { source, site, foundation, version } = snapshot;
  const paths = [...source.files.keys()].filter(isPagePath).toSorted(byRoute);
  const pageFiles = paths.flatMap((path) => {
    const file = source.files.get(path);
    return file && foundation ? [foundation.pageFile(file)] : [];
  });
  return {
    id: createHash('sha256').update(source.folder).digest('hex').slice(0, 12),
    version,
    name: site?.settings.name ?? basename(source.folder),
    base: site?.base ?? '/',
    theme: site?.settings.theme ?? {},
    pageSchema,
    pages: paths.map((path, index) => pageEntry(path, pageFiles[index])),
    parts: partEntries(snapshot, pageFiles),
    templates: [...(foundation?.templates.values() ?? [])].flatMap((template) =>
      template ? templateEntry(template, pageFiles) : [],
    ),
    blocks: blockEntries(site),
    publicFiles: [...source.publicFiles],
  };
}
