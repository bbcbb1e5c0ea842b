import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../compiler/problems/problem.ts';
import { unreadableFile } from '../source/source-file.ts';
import type { SiteSource } from '../store/site-source.ts';
import { holdsCameraData, inspectPicture, isBitmap, type PictureFacts } from './inspect.ts';

export function publicPath(source: SiteSource, address: string): string {
  return join(source.folder, '_public', address);
}

/** Examines each version of a file in _public once, however often dev compiles. A file that is gone yields nothing. */
function oncePerVersion<Result>(
  examine: (bytes: Buffer, address: string) => Promise<Result>,
): (source: SiteSource, address: string) => Promise<Result | undefined> {
  const known = new Map<string, { stamp: string; result: Promise<Result> }>();
  return async (source, address) => {
    if (!source.publicFiles.has(address)) return undefined;
    const path = publicPath(source, address);
    try {
      const { size, mtimeMs } = statSync(path);
      const stamp = `${size}:${mtimeMs}`;
      if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, result: examine(readFileSync(path), address) });
    } catch {
      return undefined;
    }
    return known.get(path)?.result;
  };
}

const factsOf = oncePerVersion(inspectPicture);
const cannotBeCleaned = oncePerVersion(
  async (bytes, address) => holdsCameraData(bytes) && !(await inspectPicture(bytes, address)),
);

/** Measures the pictures among these addresses. One that is missing or unreadable is left out. */
export async function measurePictures(
  source: SiteSource,
  addresses: Iterable<string>,
): Promise<Map<string, PictureFacts>> {
  const pictures = new Map<string, PictureFacts>();
  for (const address of addresses) {
    // One at a time, so that a folder of large photographs is never in memory at once.
    const facts = await factsOf(source, address);
    if (facts) pictures.set(address, facts);
  }
  return pictures;
}

export function unreadablePicture(address: string): readonly Finding[] {
  return unreadableFile(
    `_public${address}`,
    'invalid-picture',
    `${address} cannot be read as a picture, so it cannot be resized or cleared of location data.`,
    'Save it again as JPEG, PNG, WebP or SVG, or move it out of _public.',
  ).findings;
}

/** A photograph that no page shows is published too, and so must be one whose location data can be removed. */
export async function checkUnshownPictures(source: SiteSource, shown: ReadonlySet<string>): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const address of source.publicFiles) {
    if (isBitmap(address) && !shown.has(address) && (await cannotBeCleaned(source, address)))
      findings.push(...unreadablePicture(address));
  }
  return findings;
}
