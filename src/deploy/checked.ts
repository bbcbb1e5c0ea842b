import type { Problem } from '../compiler/problems/problem.ts';
import { errorsOf } from '../edit/plan.ts';
import { codes, type CodeEntry } from '../format/codes.ts';
import { own } from '../format/json.ts';
import { compileSite, type SiteCompilation } from '../own-blocks/compile-site.ts';
import { commitAt, type Repository } from '../store/git/repository.ts';
import { ignoredFiles, snapshot } from '../store/git/trees.ts';
import { readSite, type SiteSource } from '../store/site-source.ts';
import { Obstructed } from './obstacles.ts';

/** A site as its host would get it. */
export interface Checked extends SiteCompilation {
  /** These stop a publish. */
  errors: Problem[];
  /** What `--launch` refuses besides. */
  checklist: Problem[];
}

/** The same, known to be exactly what a tree holds. */
export interface CheckedTree extends Checked {
  tree: string;
}

export async function checkSource(source: SiteSource): Promise<Checked> {
  const compilation = await compileSite(source, { launch: process.env });
  const isOfLaunch = ({ code }: Problem): boolean => own<CodeEntry>(codes, code)?.launch === true;
  const all = errorsOf(compilation);
  return { ...compilation, errors: all.filter((problem) => !isOfLaunch(problem)), checklist: all.filter(isOfLaunch) };
}

async function checkCommittable(repository: Repository, source: SiteSource): Promise<Checked> {
  const ignored = ignoredFiles(repository);
  const checked = await checkSource({
    ...source,
    files: new Map([...source.files].filter(([path]) => !ignored.has(path))),
    publicFiles: new Set([...source.publicFiles].filter((address) => !ignored.has(`_public${address}`))),
    blockFiles: source.blockFiles.filter((path) => !ignored.has(path)),
  });
  const leftOut = [...ignored].filter(
    (path) =>
      source.files.has(path) ||
      source.publicFiles.has(path.replace(/^_public/, '')) ||
      source.blockFiles.includes(path),
  );
  if (checked.errors.length > 0 && leftOut.length > 0 && (await checkSource(source)).errors.length === 0)
    throw new Obstructed('ignored-files', leftOut.slice(0, 20).join('\n'));
  return checked;
}

/** Every time zone starts its day on a quarter of an hour, and a new day may bring out a scheduled page. */
const quarterHour = 15 * 60_000;
const mostTries = 5;

/** Checks the site folder as it is now. The result is kept for as long as the folder is unchanged. */
export function createChecker(folder: string): (repository: Repository) => Promise<CheckedTree> {
  let latest: { checked: CheckedTree; period: number } | undefined;
  return async (repository) => {
    const period = Math.floor(Date.now() / quarterHour);
    for (let tries = 0; tries < mostTries; tries++) {
      const tree = snapshot(repository, commitAt(repository, 'HEAD'));
      if (latest?.checked.tree === tree && latest.period === period) return latest.checked;
      const checked = { ...(await checkCommittable(repository, readSite(folder))), tree };
      // Something may have been saved meanwhile.
      if (snapshot(repository, commitAt(repository, 'HEAD')) === tree) return (latest = { checked, period }).checked;
    }
    throw new Obstructed('failed', 'The site’s files keep changing.');
  };
}
