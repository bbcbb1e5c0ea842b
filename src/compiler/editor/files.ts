import { basename, dirname, join } from 'node:path';
import type { Catalog } from '../../blocks/catalog.ts';
import { exists, writeIfChanged } from '../../store/project-files.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { editorSchemas } from './schemas.ts';

/** Relative to the folder that holds the site, which is the one that an editor opens. */
function schemaFolderOf(siteName: string): string {
  return `.vscode/schema/${siteName}`;
}

/** The text of .vscode/settings.json, for a project whose site is in the folder of this name. */
export function editorSettings(siteName = 'pages-json'): string {
  const site = `/${siteName}`;
  const matches = {
    page: [`${site}/**/*.json`, `!${site}/_*.json`, `!${site}/_*/**`],
    site: [`${site}/_site.json`],
    branch: [`${site}/_branches/**/*.json`],
    language: [`${site}/_languages/*.json`],
    template: [`${site}/_templates/**/*.json`],
    shared: [`${site}/_shared/**/*.json`],
  };
  const settings = {
    'files.associations': { [`**${site}/**/*.json`]: 'jsonc' },
    'json.schemas': Object.entries(matches).map(([kind, fileMatch]) => ({
      fileMatch,
      url: `./${schemaFolderOf(siteName)}/${kind}.schema.json`,
    })),
  };
  return `${JSON.stringify(settings, null, 2)}\n`;
}

/** The text of each of a site's editor schemas, by its path from the folder that holds the site. */
export function editorSchemaFiles(
  source: SiteSource,
  catalog: Catalog,
  siteName = basename(source.store.folder),
): Record<string, string> {
  const folder = schemaFolderOf(siteName);
  return Object.fromEntries(
    Object.entries(editorSchemas(source, catalog)).map(([name, schema]) => [
      `${folder}/${name}`,
      `${JSON.stringify(schema, null, 2)}\n`,
    ]),
  );
}

/** Brings the editor schemas beside a site up to date. A site that has none is never given them unasked. */
export function refreshEditorSchemas(source: SiteSource, catalog: Catalog): void {
  const { folder } = source.store;
  if (!exists(join(dirname(folder), schemaFolderOf(basename(folder))))) return;
  for (const [name, text] of Object.entries(editorSchemaFiles(source, catalog)))
    writeIfChanged(join(dirname(folder), name), text);
}
