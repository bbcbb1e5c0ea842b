import { createHash } from 'node:crypto';
import type { Site } from '../compiler/site/site.ts';
import { engineFolderName } from '../format/route.ts';
import type { Output } from './output.ts';

export const versionPath = `${engineFolderName}/version.json`;

/** Git may give each machine its own line endings, in the files that it takes for text. */
function withoutReturns(bytes: Buffer): Buffer | string {
  return bytes.subarray(0, 8000).includes(0) ? bytes : bytes.toString('latin1').replaceAll('\r', '');
}

/** Stands for a site's files and for which pages are out. It is the same wherever and however they are built. */
export function versionOf({ source, pages }: Site): string {
  const hash = createHash('sha256');
  for (const { path, text } of source.files.values())
    hash.update(`${path.normalize()}\0${text.replaceAll('\r', '')}\0`);
  for (const path of [...source.blockFiles, ...[...source.publicFiles].map((address) => `_public${address}`)])
    hash.update(`${path.normalize()}\0`).update(withoutReturns(source.store.read(path)));
  for (const { file, content } of pages) if (content.draft) hash.update(`\0${file}`);
  return hash.digest('hex').slice(0, 20);
}

/** Tells the studio which version a host is serving. */
export function versionFile(site: Site): Output {
  return new Map([[versionPath, () => JSON.stringify({ version: versionOf(site) })]]);
}
