import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { settle, writeWhole } from './journal.ts';
import { settingsPath } from './paths.ts';
import { removeEmptyFolders } from './places.ts';

/** Contents by path. */
type NewFiles = ReadonlyMap<string, Uint8Array>;

/** Takes away what a killed `init` left half done. */
export function settleProject(folder: string, siteName: string): void {
  for (const part of [folder, resolve(folder, siteName)]) if (existsSync(part)) settle(realpathSync(part));
}

export function holdsFiles(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).length > 0;
}

function addFiles(folder: string, files: NewFiles): void {
  const writes = [...files].map(([path, after]) => ({ path, before: undefined, after }));
  writeWhole(realpathSync(folder), writes);
}

/**
 * Writes a project's own files and then its site, or nothing. The site has a journal of its own, so that every command
 * finds it. A kill between the two leaves files that a second `init` keeps.
 */
export function writeProject(folder: string, siteName: string, siteFiles: NewFiles, ownFiles: NewFiles): void {
  const site = resolve(folder, siteName);
  const firstMade = mkdirSync(site, { recursive: true });
  let written: string[] = [];
  try {
    addFiles(folder, ownFiles);
    written = [...ownFiles.keys()].map((path) => resolve(folder, path));
    addFiles(site, siteFiles);
  } catch (error) {
    for (const file of written) {
      rmSync(file);
      removeEmptyFolders(resolve(folder), file);
    }
    if (firstMade) removeEmptyFolders(dirname(firstMade), resolve(site, settingsPath));
    throw error;
  }
}
