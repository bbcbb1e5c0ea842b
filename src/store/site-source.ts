import { limits } from '../format/limits.ts';
import { aboutFile, type Finding } from '../source/finding.ts';
import { createLocator, type Locator } from '../source/position.ts';
import { parseSource, type SourceFile } from '../source/source-file.ts';
import { settle } from './journal.ts';
import { isContentPath, isInBlocksFolder, isLayerPath, looksLikePage } from './paths.ts';
import { diskStore, type Store } from './store.ts';
import { decodeText, strayLetterIn } from './text-encoding.ts';

/** A site as read at one moment. Everything after this step is a pure function of it, pictures aside. */
export interface SiteSource {
  store: Store;
  /** _site.json, branches, languages, templates, shared parts and pages, by path. */
  files: ReadonlyMap<string, SourceFile>;
  /** The files in _public, by address: "/images/shop.jpg". */
  publicFiles: ReadonlySet<string>;
  /** The paths of the files in _blocks. */
  blockFiles: readonly string[];
  findings: readonly Finding[];
}

function cannotOpen(path: string): Finding {
  return aboutFile(
    path,
    'unreadable-file',
    'This cannot be opened.',
    'Check that it still exists and that you may read it.',
  );
}

function leadsOutside(path: string): Finding {
  const message = 'This is a link to a folder, or to something outside the site.';
  return aboutFile(path, 'unreadable-file', message, 'Replace it with a copy.');
}

function misnamed(path: string): Finding {
  const message = 'This file is not published, because its name does not end in .json.';
  return aboutFile(path, 'ignored-file', message, `Rename it to ${path.replace(/(\.[^./]+(\.txt)?)?$/i, '.json')}.`);
}

function tooLarge(path: string): Finding {
  const message = `This file is larger than ${limits.fileBytes / 1e6} MB.`;
  return aboutFile(path, 'limit-exceeded', message, 'Split it into several pages, and keep pictures in _public.');
}

function mixedEncoding(file: string, offset: number): Finding {
  return {
    code: 'mixed-encoding',
    at: { file, path: [], offset },
    message: 'This letter was saved in another encoding than the rest of the file, and cannot be shown.',
    hint: 'Type it again, and save the file as UTF-8.',
  };
}

function unread(finding: Finding, text = ''): SourceFile {
  return { path: finding.at.file, text, value: undefined, findings: [finding] };
}

export function readSourceFile(store: Store, path: string): SourceFile {
  try {
    if (store.describe(path).size > limits.fileBytes) return unread(tooLarge(path));
    const bytes = store.read(path);
    const file = parseSource(path, decodeText(bytes));
    const stray = strayLetterIn(bytes);
    if (stray !== undefined) file.findings.push(mixedEncoding(path, stray));
    return file;
  } catch (error) {
    if (error instanceof Error && 'code' in error) return unread(cannotOpen(path));
    throw error;
  }
}

/** Reads a site folder, once no write to it is half done. `unchanged` supplies files that a watcher knows need no second reading. */
export function readSite(folder: string, unchanged?: (path: string) => SourceFile | undefined): SiteSource {
  const store = diskStore(folder);
  settle(store.realFolder());
  return readStore(store, unchanged);
}

export function readStore(store: Store, unchanged?: (path: string) => SourceFile | undefined): SiteSource {
  const listing = store.list();
  const files = new Map<string, SourceFile>();
  const publicFiles = new Set<string>();
  const blockFiles: string[] = [];
  // What is wrong in _blocks, _branches or _languages counts only once a page needs it.
  const findings = [...listing.links.map(leadsOutside), ...listing.unreadable.map(cannotOpen)].filter(
    ({ at }) => !isInBlocksFolder(at.file) && !isLayerPath(at.file),
  );
  for (const path of listing.files) {
    if (path.startsWith('_public/')) publicFiles.add(path.slice('_public'.length));
    else if (isInBlocksFolder(path)) blockFiles.push(path);
    else if (isContentPath(path)) files.set(path, unchanged?.(path) ?? readSourceFile(store, path));
    else if (looksLikePage(path) && !isLayerPath(path)) findings.push(misnamed(path));
  }
  return { store, files, publicFiles, blockFiles, findings };
}

export function readPublicFile({ store }: SiteSource, address: string): Buffer {
  return store.read(`_public${address}`);
}

export function locatorOf({ store, files, blockFiles }: SiteSource): Locator {
  return createLocator(
    (path) => files.get(path) ?? (blockFiles.includes(path) ? readSourceFile(store, path) : undefined),
  );
}

function unsavedFile(path: string, text: string): SourceFile {
  return Buffer.byteLength(text) > limits.fileBytes ? unread(tooLarge(path), text) : parseSource(path, text);
}

/** The site as it would be after some edits; `null` removes a file. A file that `earlier` has already is not parsed again. */
export function withEdits(
  source: SiteSource,
  edits: ReadonlyMap<string, string | null>,
  earlier?: SiteSource,
): SiteSource {
  const files = new Map(source.files);
  for (const [path, text] of edits) {
    const known = earlier?.files.get(path);
    if (text === null) files.delete(path);
    else files.set(path, known?.text === text ? known : unsavedFile(path, text));
  }
  const isInOrder = [...edits.keys()].every((path) => source.files.has(path));
  return { ...source, files: isInOrder ? files : new Map([...files].toSorted(([a], [b]) => (a < b ? -1 : 1))) };
}

/** The site with these files put into _public, or with `null` taken out of it, by address. */
export function withPublicEdits(source: SiteSource, edits: ReadonlyMap<string, Buffer | null>): SiteSource {
  const { store } = source;
  const added = (path: string): Buffer | undefined => edits.get(path.replace(/^_public/, '')) ?? undefined;
  const describe: Store['describe'] = (path) => {
    const size = added(path)?.length;
    return size === undefined ? store.describe(path) : { size, version: `unsaved:${size}` };
  };
  return {
    ...source,
    store: { ...store, describe, read: (path) => added(path) ?? store.read(path) },
    publicFiles: new Set([...source.publicFiles, ...edits.keys()].filter((address) => edits.get(address) !== null)),
  };
}

/** A site that also has the files in another's _public, where it has none of that name. */
export function withPublicFilesOf(source: SiteSource, other: SiteSource): SiteSource {
  const storeOf = (path: string): Store =>
    (source.publicFiles.has(path.slice('_public'.length)) ? source : other).store;
  return {
    ...source,
    store: {
      ...source.store,
      describe: (path) => storeOf(path).describe(path),
      read: (path) => storeOf(path).read(path),
    },
    publicFiles: new Set([...source.publicFiles, ...other.publicFiles]),
  };
}
