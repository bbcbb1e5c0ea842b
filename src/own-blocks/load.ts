import { builtInCatalog, createCatalog, type Catalog } from '../blocks/catalog.ts';
import { evaluateBlock } from './evaluate.ts';
import { BlockFault, type CodeFiles } from './fault.ts';
import { blockFolderOf, blockNamesIn } from './folders.ts';
import { keptBundle } from './kept-bundle.ts';
import { provided } from './provisions.ts';

/** The catalog with one block marked as faulty. Its last good version stands in, if `earlier` has one. */
export function withFault(catalog: Catalog, { type, findings }: BlockFault, earlier: Catalog | undefined): Catalog {
  const own = new Map(catalog.own);
  const lastGood = earlier?.own.get(type);
  if (lastGood && lastGood !== own.get(type)) own.set(type, lastGood);
  else own.delete(type);
  return createCatalog(own, new Map([[type, findings], ...catalog.faults]));
}

/** The built-in blocks, and those of a site's _blocks folder. */
export async function loadCatalog(
  siteFolder: string,
  files: CodeFiles,
  earlier: Catalog | undefined,
): Promise<Catalog> {
  let catalog = builtInCatalog;
  for (const type of blockNamesIn(files)) {
    try {
      const order = { siteFolder, files, block: blockFolderOf(type, files), provided };
      const block = evaluateBlock(order, await keptBundle(order));
      catalog = createCatalog(new Map([...catalog.own, [type, block]]), catalog.faults);
    } catch (error) {
      if (!(error instanceof BlockFault)) throw error;
      catalog = withFault(catalog, error, earlier);
    }
  }
  return catalog;
}
