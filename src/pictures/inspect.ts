import type { Sharp } from 'sharp';
import { shareSize } from '../format/share-size.ts';
import { digest } from '../store/cache.ts';
import { brandDrawnIn } from './brand-colors.ts';
import { cachedPicture } from './cache.ts';
import { drawingSize, isOrdinaryDrawing } from './drawing.ts';
import { convertHeic, isHeic } from './heic.ts';

export interface PictureFacts {
  /** As it is seen, after any rotation that the camera recorded. */
  width: number;
  height: number;
  /** A still bitmap, which is published in several sizes. Drawings and animations are published as they are. */
  isPhotograph: boolean;
  /** It has no transparent parts, so it can be cropped to fill a frame. */
  isOpaque: boolean;
  /** Of the file's bytes, so that its variants can be cached for ever. */
  hash: string;
  /** A drawing that browsers may show, but of which no share picture or icon can be made. */
  isUndrawable?: boolean;
  /** The brand colour that a drawing which follows the theme was drawn in. */
  drawnIn?: string | undefined;
}

export function shortHash(content: string | Uint8Array): string {
  return digest(content).toString('hex', 0, 8);
}

/** Loads sharp, which takes longer than checking a small site. */
export async function openPicture(bytes: Buffer, animated = false): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // Results are cached on disk, so sharp's own cache would only hold memory.
  sharp.cache(false);
  // Many phones write JPEG files that draw a harmless warning. A drawing is rendered at the size wanted, not its own.
  const isDrawing = bytes.toString('utf8', 0, 100).trimStart().startsWith('<');
  const readable = isHeic(bytes)
    ? await cachedPicture({ heic: shortHash(bytes) }, () => convertHeic(bytes, sharp))
    : bytes;
  return sharp(readable, {
    autoOrient: true,
    animated,
    failOn: 'error',
    ...(isDrawing && { limitInputPixels: false }),
  });
}

export function isBitmap(address: string): boolean {
  return /\.(jpe?g|jpe|jfif|png|webp|avif|hei[cf]|tiff?)$/i.test(address);
}

/** How JPEG, PNG, WebP and HEIF files label their Exif, XMP and IPTC records, any of which can name a place. */
const cameraDataLabels = [
  'Exif',
  'eXIf',
  'EXIF',
  'adobe:ns:meta',
  'com.adobe.xmp',
  'ns.adobe.com',
  'Photoshop 3.0',
  'Raw profile type',
];

/** Scans the bytes, since a metadata reader sees nothing in a file that it cannot open, or in a record out of place. */
export function holdsCameraData(bytes: Buffer): boolean {
  const isTiff = ['II', 'MM'].includes(bytes.toString('latin1', 0, 2));
  return isTiff || cameraDataLabels.some((label) => bytes.includes(label));
}

async function decode(bytes: Buffer, hash: string): Promise<PictureFacts | null> {
  // An empty file is refused on opening, where it could not be told from a fault in sharp's installation.
  if (bytes.length === 0) return null;
  const picture = await openPicture(bytes);
  try {
    const { autoOrient, format, pages = 1, hasAlpha } = await picture.metadata();
    // A file that was cut short has a sound header: only reading all of it finds the fault.
    await picture.resize(16, 16, { fit: 'fill' }).raw().toBuffer();
    const isAnimation = pages > 1 && (format === 'gif' || format === 'webp');
    return { ...autoOrient, isPhotograph: format !== 'svg' && !isAnimation, isOpaque: !hasAlpha, hash };
  } catch {
    return null;
  }
}

async function decodeOnce(bytes: Buffer, hash: string): Promise<PictureFacts | undefined> {
  const facts = await cachedPicture({ factsOf: hash, isHeic: isHeic(bytes) }, async () =>
    Buffer.from(JSON.stringify(await decode(bytes, hash))),
  );
  return (JSON.parse(facts.toString()) as PictureFacts | null) ?? undefined;
}

async function isUndrawable(bytes: Buffer, hash: string): Promise<boolean> {
  const verdict = await cachedPicture({ trialOf: hash }, async () => {
    const trial = (await openPicture(bytes)).resize({ ...shareSize, fit: 'contain' }).raw();
    return Buffer.from(
      await trial.toBuffer().then(
        () => 'drawn',
        () => 'failed',
      ),
    );
  });
  return verdict.toString() === 'failed';
}

/** Nothing, if these bytes are not a picture that browsers show. */
export async function inspectPicture(bytes: Buffer, address: string): Promise<PictureFacts | undefined> {
  const hash = shortHash(bytes);
  const svg = /\.svg$/i.test(address) ? bytes.toString('utf8') : undefined;
  const size = svg === undefined ? undefined : drawingSize(svg);
  const facts = size
    ? { ...size, isPhotograph: false, isOpaque: false, hash, drawnIn: brandDrawnIn(svg ?? '') }
    : await decodeOnce(bytes, hash);
  const needsTrial = facts && svg !== undefined && !isOrdinaryDrawing(svg);
  return needsTrial && (await isUndrawable(bytes, hash)) ? { ...facts, isUndrawable: true } : facts;
}
