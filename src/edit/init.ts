import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtInCatalog } from '../blocks/catalog.ts';
import { editorSchemaFiles, editorSettings } from '../compiler/editor/files.ts';
import { UsageError } from '../messages/usage-error.ts';
import { packageRoot } from '../store/engine-files.ts';
import { holdsFiles, settleProject, writeProject } from '../store/new-project.ts';
import { exists } from '../store/project-files.ts';
import { readSite } from '../store/site-source.ts';
import { diskStore } from '../store/store.ts';

const siteName = 'pages-json';
const starter = fileURLToPath(new URL('starter', packageRoot));

const manifest = {
  private: true,
  scripts: { start: 'mainstreet dev', check: 'mainstreet check', build: 'mainstreet build' },
};

interface NewProject {
  written: string[];
  /** Files that were there already, and are as they were. */
  kept: string[];
}

/** Writes one of the starter sites into a folder, with editor help and its workflows. It writes all or nothing, and overwrites nothing. */
export function createProject(folder: string, starterName: string): NewProject {
  const site = join(folder, siteName);
  settleProject(folder, siteName);
  // Starter pages mixed into someone's own site would be published with it.
  if (holdsFiles(site)) {
    throw new UsageError(`${site} already holds files, so nothing was written. Give init another folder.`);
  }
  const source = readSite(join(starter, 'sites', starterName));
  const siteFiles = new Map(source.store.list().files.map((path) => [path, source.store.read(path)]));
  const starterText = (name: string): string => diskStore(starter).read(name).toString();

  const files = {
    'README.md': starterText('README.md'),
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.gitignore': 'node_modules\n/dist\n/.dist.*\n*.bak\n',
    '.github/workflows/pages.yml': starterText('workflow.yml'),
    '.github/workflows/deploy.yml': starterText('deploy.yml'),
    '.vscode/settings.json': editorSettings(siteName),
    ...editorSchemaFiles(source, builtInCatalog, siteName),
  };
  const kept = Object.keys(files).filter((name) => exists(join(folder, name)));
  const absent = Object.entries(files).filter(([name]) => !kept.includes(name));
  writeProject(folder, siteName, siteFiles, new Map(absent.map(([name, text]) => [name, Buffer.from(text)])));
  return { written: [`${siteName}/`, ...absent.map(([name]) => name)], kept };
}
