import { existsSync, lstatSync, readdirSync, realpathSync, rmdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { UsageError } from '../messages/usage-error.ts';

/** Where a path really is, once links are followed. `root` is a real path. */
export function placeOf(root: string, path: string): string {
  const outside = (): Error => new UsageError(`${path} is not inside the site folder.`);
  if (path.split('/').some((name) => /^\.{0,2}$|[\\:\p{Cc}]/u.test(name))) throw outside();
  const full = join(root, path);
  let existing = full;
  while (!existsSync(existing)) existing = dirname(existing);
  const real = join(realpathSync(existing), relative(existing, full));
  if (!real.startsWith(root + sep)) throw outside();
  return real;
}

/** Removes the folders between `root` and a file that is gone, as far as they are empty. */
export function removeEmptyFolders(root: string, file: string): void {
  for (let folder = dirname(file); folder !== root; folder = dirname(folder)) {
    if (!existsSync(folder)) continue;
    if (!lstatSync(folder).isDirectory() || readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

/** Those of these paths that pass through a link, or that one of `others` leads to by a link. */
export function linkedAmong(root: string, paths: readonly string[], others: readonly string[]): string[] {
  const isLink = (path: string): boolean => placeOf(root, path) !== join(root, path);
  const targets = new Set(others.filter(isLink).map((path) => placeOf(root, path)));
  return paths.filter((path) => isLink(path) || targets.has(join(root, path)));
}
