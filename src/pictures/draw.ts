import pLimit from 'p-limit';
import type { Sharp } from 'sharp';
import type { Theme } from '../format/theme.ts';
import { UsageError } from '../messages/usage-error.ts';
import { readPublicFile, type SiteSource } from '../store/site-source.ts';
import { followBrand } from './brand-colors.ts';
import { cachedPicture } from './cache.ts';
import { openPicture, shortHash, type PictureFacts } from './inspect.ts';

/** A file in _public that could not be drawn from. The build reports it as a problem in that file. */
export class PictureFault extends UsageError {
  readonly address: string;

  constructor(address: string, cause: unknown) {
    super(`${address} cannot be read as a picture.`, { cause });
    this.address = address;
  }
}

/** What a picture is drawn from. Its bytes are not read when the cache has the result. */
export interface Original {
  /** In _public. Absent for the engine's own drawings. */
  address?: string;
  hash: string;
  read: () => Buffer;
  animated?: boolean;
}

export function originalAt(
  { source, pictures, theme }: { source: SiteSource; pictures: ReadonlyMap<string, PictureFacts>; theme: Theme },
  address: string | undefined,
): Original | undefined {
  const facts = address === undefined ? undefined : pictures.get(address);
  if (address === undefined || !facts || facts.isUndrawable) return undefined;
  const read = (): Buffer => {
    const bytes = readPublicFile(source, address);
    // The cache would otherwise keep a drawing of the new picture under the hash of the old one.
    if (shortHash(bytes) !== facts.hash) throw new UsageError(`${address} changed while it was being read. Try again.`);
    return facts.drawnIn ? followBrand(bytes, theme.brand) : bytes;
  };
  return { address, hash: facts.drawnIn ? shortHash(facts.hash + theme.brand) : facts.hash, read };
}

export function ownDrawing(svg: string): Original {
  return { hash: shortHash(svg), read: () => Buffer.from(svg) };
}

/** Four drawings at a time keep the cores busy without holding a folder of photographs in memory. */
const inTurn = pLimit(4);

/** Draws a picture, unless an earlier run has. It comes out upright and without camera data. */
export function draw(original: Original, recipe: object, steps: (picture: Sharp) => Sharp): Promise<Buffer> {
  return cachedPicture({ from: original.hash, ...recipe }, () =>
    inTurn(async () => {
      const picture = await openPicture(original.read(), original.animated);
      try {
        return await steps(picture).toBuffer();
      } catch (error) {
        throw original.address === undefined ? error : new PictureFault(original.address, error);
      }
    }),
  );
}

/** Fits the whole of a picture into a frame, with a margin on each side. */
export function framed(picture: Sharp, width: number, height: number, margin: number, background: string): Sharp {
  return picture
    .resize(width - 2 * margin, height - 2 * margin, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background });
}
