import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { isIgnored } from './paths.ts';

interface Listing {
  files: string[];
  /** Links to a folder, or to something outside the site. */
  links: string[];
  unreadable: string[];
}

/** Where a site's files are kept. Reading a file that is not there throws. */
export interface Store {
  folder: string;
  /** The same once links are followed, as a bundler sees it. */
  realFolder: () => string;
  list: () => Listing;
  /** `version` differs whenever the content may have. */
  describe: (path: string) => { size: number; version: string };
  read: (path: string) => Buffer;
}

function listFolder(folder: string): Listing {
  const root = realpathSync(folder) + sep;
  const listing: Listing = { files: [], links: [], unreadable: [] };
  const leadsToOwnFile = (path: string): boolean => realpathSync(path).startsWith(root) && statSync(path).isFile();
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (isIgnored(path)) continue;
      try {
        if (entry.isDirectory()) visit(`${path}/`);
        else listing[entry.isFile() || leadsToOwnFile(join(folder, path)) ? 'files' : 'links'].push(path);
      } catch {
        listing.unreadable.push(path);
      }
    }
  };
  visit('');
  return { ...listing, files: listing.files.toSorted() };
}

export function diskStore(path: string): Store {
  const folder = resolve(path);
  return {
    folder,
    realFolder: () => realpathSync(folder),
    list: () => listFolder(folder),
    describe: (file) => {
      const { size, mtimeMs } = statSync(join(folder, file));
      return { size, version: `${size}:${mtimeMs}` };
    },
    read: (file) => readFileSync(join(folder, file)),
  };
}
