import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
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
export function editorSchemaFiles(source: SiteSource): Record<string, string> {
  const folder = schemaFolderOf(basename(source.folder));
  return Object.fromEntries(
    Object.entries(editorSchemas(source)).map(([name, schema]) => [
      `${folder}/${name}`,
      `${JSON.stringify(schema, null, 2)}\n`,
    ]),
  );
}

/** Whether a site has editor schemas beside it. One that has none is never given them unasked. */
export function hasEditorSchemas(siteFolder: string): boolean {
  const folder = resolve(siteFolder);
  return existsSync(join(dirname(folder), schemaFolderOf(basename(folder))));
}

/** Writes a site's editor schemas beside it, leaving alone those that are up to date. */
export function writeEditorSchemas(source: SiteSource): void {
  for (const [name, text] of Object.entries(editorSchemaFiles(source))) {
    const path = join(dirname(source.folder), name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
