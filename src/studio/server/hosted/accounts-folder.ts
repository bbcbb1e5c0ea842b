import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../../../messages/usage-error.ts';
import { digest } from '../../../store/cache.ts';

function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** Where the accounts of a site's editors are kept: never where a commit or a build could pick them up. */
export function accountsFolderOf(siteFolder: string): string {
  const site = realpathSync(siteFolder);
  const usual = join(homedir(), '.local/state/mainstreet', digest(site).toString('hex').slice(0, 12));
  const folder = resolve(process.env['MAINSTREET_ACCOUNTS'] || usual);
  const repository = foldersUpFrom(site).find((above) => existsSync(join(above, '.git'))) ?? site;
  const existing = foldersUpFrom(folder).find((above) => existsSync(above)) ?? folder;
  if ((realpathSync(existing) + sep).startsWith(repository + sep))
    throw new UsageError(
      `Accounts would be kept in ${folder}, which is inside ${repository}. Set MAINSTREET_ACCOUNTS to a folder outside it.`,
    );
  return folder;
}
