import { fileTypeFromBuffer } from 'file-type';
import { latinSlug } from '../../format/latin.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { cleanSvg, largestDrawing } from '../../pictures/clean-svg.ts';
import { inspectFont } from '../../pictures/font.ts';
import { openPicture } from '../../pictures/inspect.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { decodeText } from '../../store/text-encoding.ts';
import type { UploadKind } from '../protocol/pictures.ts';
import { asWebVtt } from './upload-captions.ts';
import { prepareFootage } from './upload-footage.ts';

/** Wider than any size that a page asks for, and far smaller than what a camera makes. */
const longestSide = 2400;
const extensions = new Map(Object.entries({ jpeg: 'jpg', png: 'png', webp: 'webp', gif: 'gif', heif: 'avif' }));

/** What is taken besides pictures, and the folder that each goes to. */
const otherFolders = new Map(
  Object.entries({
    pdf: 'files',
    mp4: 'videos',
    webm: 'videos',
    vtt: 'videos',
    woff2: 'fonts',
    woff: 'fonts',
    ttf: 'fonts',
    otf: 'fonts',
  }),
);

const unknownFile =
  'This file is not a PDF, a picture, an MP4 or WebM video, WebVTT captions or a font. Save a document as a PDF, and try again.';
const unreadable =
  'This file cannot be read as a JPEG, HEIC, PNG, WebP, AVIF, GIF or SVG picture. Save it as one of those, and try again.';

const unreadableFont =
  'This file cannot be read as a font. Choose a WOFF2, WOFF, TTF or OTF font, unpacking it first if it came as a ZIP.';

class NoPicture extends UsageError {}

interface Prepared {
  bytes: Buffer;
  extension: string;
}

async function prepareDrawing(text: string): Promise<Prepared> {
  if (text.length > largestDrawing)
    throw new UsageError(`This drawing is larger than ${largestDrawing / 1e6} MB. Save it as a PNG, and try again.`);
  const cleaned = cleanSvg(text);
  if (cleaned === undefined) throw new NoPicture(unreadable);
  const bytes = Buffer.from(cleaned);
  const sample = (await openPicture(bytes)).resize(256, 256, { fit: 'inside' }).ensureAlpha().extractChannel('alpha');
  if ((await sample.raw().toBuffer()).every((opacity) => opacity === 0))
    throw new UsageError('This drawing is empty, or needs files that are not in it. Save it as a PNG, and try again.');
  return { bytes, extension: 'svg' };
}

async function prepareBitmap(bytes: Buffer): Promise<Prepared> {
  const picture = await openPicture(bytes, true);
  const extension = extensions.get((await picture.metadata()).format);
  if (!extension) throw new NoPicture(unreadable);
  const fitted = picture.resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true });
  return { bytes: await (extension === 'jpg' ? fitted.jpeg({ quality: 90 }) : fitted).toBuffer(), extension };
}

/**
 * Makes an upload fit to publish. A photograph comes out upright, of a sensible size, and without the camera's notes,
 * which hold the place where it was taken. A drawing comes out unable to run script or fetch anything.
 */
export async function preparePicture(bytes: Buffer): Promise<Prepared> {
  const isMarkup = decodeText(bytes.subarray(0, 200)).trimStart().startsWith('<');
  try {
    return await (isMarkup ? prepareDrawing(decodeText(bytes)) : prepareBitmap(bytes));
  } catch (error) {
    throw error instanceof UsageError ? error : new NoPicture(unreadable, { cause: error });
  }
}

/** The ending comes from the content, so that no file is ever served as something that it is not. */
export async function prepareUpload(bytes: Buffer, kind: UploadKind): Promise<Prepared> {
  if (kind === 'picture') return preparePicture(bytes);
  if (kind === 'captions') return { bytes: Buffer.from(asWebVtt(decodeText(bytes))), extension: 'vtt' };
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (kind === 'footage') return prepareFootage(bytes, found?.ext);
  const isFont = otherFolders.get(found?.ext ?? '') === 'fonts';
  if ((isFont || kind === 'font') && !(isFont && (await inspectFont(bytes)))) throw new UsageError(unreadableFont);
  if (found && otherFolders.has(found.ext)) return { bytes, extension: found.ext };
  return preparePicture(bytes).catch((error: unknown) => {
    throw error instanceof NoPicture ? new UsageError(unknownFile) : error;
  });
}

/** An address that no file has, even on a disk that ignores case. */
export function freeAddress({ publicFiles }: SiteSource, name: string, extension: string): string {
  const taken = new Set([...publicFiles].map((address) => address.toLowerCase()));
  const folder = otherFolders.get(extension);
  const stem = latinSlug(name.replace(/\.[^.]*$/, '').slice(0, 80)) || (folder ? 'file' : 'picture');
  for (let count = 1; ; count++) {
    const address = `/${folder ?? 'images'}/${stem}${count === 1 ? '' : `-${count}`}.${extension}`;
    if (!taken.has(address)) return address;
  }
}
