import { isDeepStrictEqual } from 'node:util';
import { builtInCatalog, type Catalog } from '../blocks/catalog.ts';
import { compile, type Compilation, type CompileOptions } from '../compiler/compile.ts';
import type { SiteSource } from '../store/site-source.ts';
import { BlockFault, type CodeFiles } from './fault.ts';
import { blockNamesIn, readCode } from './folders.ts';

export interface SiteCompilation extends Compilation {
  /** The site's own code, and the catalog that it gave before any page was tried with it. */
  loaded?: { files: CodeFiles; catalog: Catalog };
}

/** Compiles a site with the blocks of its own. With `previous`, a block with a mistake keeps its last good version. */
export async function compileSite(
  source: SiteSource,
  options: Omit<CompileOptions, 'catalog'> & { previous?: SiteCompilation | undefined } = {},
): Promise<SiteCompilation> {
  const files = readCode(source);
  if (blockNamesIn(files).length === 0) return compile(source, { ...options, catalog: builtInCatalog });

  // These bring React with them, which checking a site without code does not need.
  const [{ loadCatalog, withFault }, { tryOwnBlocks }] = await Promise.all([import('./load.ts'), import('./trial.ts')]);
  const { previous } = options;
  const loaded =
    previous?.loaded && isDeepStrictEqual(previous.loaded.files, files)
      ? previous.loaded
      : { files, catalog: await loadCatalog(source.store.realFolder(), files, previous?.catalog) };
  // Each fault takes a version of a block out of the catalog, so this ends.
  for (let { catalog } = loaded; ;) {
    try {
      const compilation = await compile(source, { ...options, catalog });
      if (compilation.site) tryOwnBlocks(compilation.site, previous?.site);
      return { ...compilation, loaded };
    } catch (error) {
      if (!(error instanceof BlockFault)) throw error;
      catalog = withFault(catalog, error, previous?.catalog);
    }
  }
}
