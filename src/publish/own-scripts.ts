import type { Catalog } from '../blocks/catalog.ts';
import { engineFolderName } from '../format/route.ts';
import { shortHash } from '../pictures/inspect.ts';

/** The script of each of a site's own live blocks, with its path in a build. */
export function ownScripts({ own }: Catalog): { type: string; path: string; text: string }[] {
  return [...own].flatMap(([type, { view }]) =>
    view.script === undefined
      ? []
      : { type, path: `${engineFolderName}/app/block-${type}-${shortHash(view.script)}.js`, text: view.script },
  );
}
