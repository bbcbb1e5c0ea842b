import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isObject } from '../format/json.ts';
import { engineFolderName } from '../format/route.ts';
import type { HeaderList } from './hosts/headers.ts';

/** Marks a folder as a build, which the next build may replace, and tells preview how to serve it. */
const manifestPath = `${engineFolderName}/build.json`;

/** How a site is to be served. Preview and every host's configuration are made from this alone. */
export interface Manifest {
  base: string;
  /** Old addresses and their targets, encoded, and without the base. */
  redirects: Record<string, string>;
  /** The folders that hold a language, and so a not-found page of their own. */
  languages?: string[];
  headers: HeaderList;
}

/** The files of a build that are for its host, not for visitors. */
export const hostFilePaths = {
  headers: '_headers',
  redirects: '_redirects',
  vercel: 'vercel.json',
  vercelIgnore: '.vercelignore',
  nginx: `${engineFolderName}/nginx.conf`,
  /** Without it, a host that runs Jekyll drops the engine's folder for its underscore. */
  noJekyll: '.nojekyll',
  manifest: manifestPath,
};

export function readManifest(folder: string): Manifest | undefined {
  try {
    const read: unknown = JSON.parse(readFileSync(join(folder, manifestPath), 'utf8'));
    return isObject(read) && typeof read['base'] === 'string'
      ? { base: read['base'], redirects: {}, headers: {}, ...read }
      : undefined;
  } catch {
    return undefined;
  }
}
