import { builtInCatalog } from '../blocks/catalog.ts';
import { isRoute } from '../format/fields.ts';
import { limits } from '../format/limits.ts';
import { slugify } from '../format/route.ts';
import { isSystemError } from '../messages/system-error.ts';
import { blocksFolder } from '../store/paths.ts';
import type { SiteSource } from '../store/site-source.ts';
import { decodeText } from '../store/text-encoding.ts';
import { BlockFault, type CodeFiles } from './fault.ts';

/** The files that a block starts from, by their paths in the site. */
export interface BlockFolder {
  type: string;
  definition: string;
  view: string;
  isLive: boolean;
}

export function isBlockName(name: string): boolean {
  return /^[a-z][^/]{0,59}$/.test(name) && isRoute(`/${name}`);
}

export function nameAdvice(name: string): string {
  const likely = slugify(name);
  return `Use up to 60 lower-case letters and digits, joined by hyphens and starting with a letter${isBlockName(likely) ? `: ${likely}` : ''}.`;
}

/** A file that cannot be read is left out. The bundler names it if a block needs it. */
export function readCode({ store, blockFiles }: SiteSource): CodeFiles {
  const texts = blockFiles.flatMap((path): [string, string][] => {
    try {
      const isCode = /\.([cm]?[jt]sx?|json)$/.test(path) && store.describe(path).size <= limits.fileBytes;
      return isCode ? [[path, decodeText(store.read(path))]] : [];
    } catch (error) {
      if (isSystemError(error)) return [];
      throw error;
    }
  });
  return new Map(texts);
}

/** The names of the folders that are meant as blocks. One that starts with _ holds what blocks share. */
export function blockNamesIn(files: CodeFiles): string[] {
  const names = [...files.keys()].flatMap((path) => {
    const [, name = '', file = ''] = path.split('/');
    // Only a definition may take a built-in block's place.
    const isOfBlock = builtInCatalog.blocks.has(name)
      ? file === 'block.ts'
      : /^(block\.ts|(live-)?view\.tsx)$/.test(file);
    return isOfBlock && !name.startsWith('_') ? name : [];
  });
  return [...new Set(names)];
}

export function blockFolderOf(type: string, files: CodeFiles): BlockFolder {
  const pathOf = (name: string): string => `${blocksFolder}/${type}/${name}`;
  const definition = pathOf('block.ts');
  const [view, secondView] = [pathOf('view.tsx'), pathOf('live-view.tsx')].filter((path) => files.has(path));
  const fault = (message: string, hint: string): BlockFault =>
    new BlockFault(type, files, [{ file: secondView ?? view ?? definition, message, hint }]);
  if (!isBlockName(type)) throw fault(`"${type}" cannot be the name of a block.`, nameAdvice(type));
  if (!files.has(definition))
    throw fault('This folder has no block.ts.', 'Run "mainstreet block NAME" to see the files that a block needs.');
  if (!view) throw fault('This block has no view.', 'Add a view.tsx, or a live-view.tsx if it needs script.');
  if (secondView) throw fault('This block has both a view.tsx and a live-view.tsx.', 'Keep one of them.');
  return { type, definition, view, isLive: view === pathOf('live-view.tsx') };
}
