import { join } from 'node:path';
import { builtInCatalog } from '../blocks/catalog.ts';
import { editorSchemaFiles, editorSettings } from '../compiler/editor/files.ts';
import { UsageError } from '../messages/usage-error.ts';
import { copyFolder, holdsFiles, writeIfAbsent } from '../store/project-files.ts';
import { readSite } from '../store/site-source.ts';
import { diskStore } from '../store/store.ts';

const siteName = 'pages-json';

const manifest = {
  private: true,
  scripts: { start: 'mainstreet dev', check: 'mainstreet check', build: 'mainstreet build' },
};

export interface NewProject {
  written: string[];
  /** Files that were there already, and are as they were. */
  kept: string[];
}

/** Writes the starter site into a folder, with editor help and a CI workflow. It overwrites nothing. */
export function createProject(folder: string, starter: string): NewProject {
  const site = join(folder, siteName);
  // Starter pages mixed into someone's own site would be published with it.
  if (holdsFiles(site)) {
    throw new UsageError(`${site} already holds files, so nothing was written. Give init another folder.`);
  }
  copyFolder(join(starter, siteName), site);
  const starterText = (name: string): string => diskStore(starter).read(name).toString();

  const files = {
    'README.md': starterText('README.md'),
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.gitignore': 'node_modules\n/dist\n/.dist.*\n*.bak\n',
    '.github/workflows/pages.yml': starterText('workflow.yml'),
    '.vscode/settings.json': editorSettings(siteName),
    ...editorSchemaFiles(readSite(site), builtInCatalog),
  };
  const project: NewProject = { written: [`${siteName}/`], kept: [] };
  for (const [name, text] of Object.entries(files))
    project[writeIfAbsent(join(folder, name), text) ? 'written' : 'kept'].push(name);
  return project;
}
