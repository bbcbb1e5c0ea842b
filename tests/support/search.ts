import { createFinder } from '../../src/app/search/find.ts';
import type { Compilation } from '../../src/compiler/compile.ts';
import type { Site } from '../../src/compiler/site/site.ts';
import { searchFolder } from '../../src/format/search.ts';
import { searchFiles } from '../../src/publish/search/files.ts';

/** Searches a site as its visitors do. `paths` gives each result's address, or the name of its fact. */
export function searchOf({ site }: Compilation) {
  const files = searchFiles(site as Site);
  const read = async (name: string) => JSON.parse((await files.get(`${searchFolder}/${name}`)?.()) as string);
  const find = createFinder(read);
  const paths = async (query: string) =>
    (await find(query)).map((result) => ('fact' in result ? result.fact : result.path));
  return { read, find, paths };
}
