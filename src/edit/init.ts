import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { editorSchemaFiles, editorSettings } from '../compiler/editor/files.ts';
import { UsageError } from '../messages/usage-error.ts';
import { readSite } from '../store/site-source.ts';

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
  if (existsSync(site) && readdirSync(site).length > 0) {
    throw new UsageError(`${site} already holds files, so nothing was written. Give init another folder.`);
  }
  mkdirSync(site, { recursive: true });
  cpSync(join(starter, siteName), site, { recursive: true });

  const files = {
    'README.md': readFileSync(join(starter, 'README.md'), 'utf8'),
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.gitignore': 'node_modules\n/dist\n/.dist.*\n*.bak\n',
    '.github/workflows/pages.yml': readFileSync(join(starter, 'workflow.yml'), 'utf8'),
    '.vscode/settings.json': editorSettings(siteName),
    ...editorSchemaFiles(readSite(site)),
  };
  const project: NewProject = { written: [`${siteName}/`], kept: [] };
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    if (lstatSync(path, { throwIfNoEntry: false })) {
      project.kept.push(name);
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
    project.written.push(name);
  }
  return project;
}
