import { slugify } from '../../format/route.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { SiteSource } from '../../store/site-source.ts';

/** Wider than any size that a page asks for, and far smaller than what a camera makes. */
const longestSide = 2400;
const extensions = new Map(Object.entries({ jpeg: 'jpg', png: 'png', webp: 'webp', gif: 'gif', heif: 'avif' }));

/**
 * Makes an upload fit to publish: upright, of a sensible size, and without the camera's notes, which hold the place
 * where it was taken. Drawings are refused, since an SVG file can carry script.
 */
export async function preparePicture(bytes: Buffer): Promise<{ bytes: Buffer; extension: string }> {
  const { default: sharp } = await import('sharp');
  const refusal = new UsageError(
    'This file cannot be read as a JPEG, PNG, WebP, AVIF or GIF picture. Save it as one of those, and try again.',
  );
  try {
    const picture = sharp(bytes, { animated: true });
    const extension = extensions.get((await picture.metadata()).format);
    if (!extension) throw refusal;
    const fitted = picture.autoOrient().resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true });
    return { bytes: await (extension === 'jpg' ? fitted.jpeg({ quality: 90 }) : fitted).toBuffer(), extension };
  } catch {
    throw refusal;
  }
}

/** An address under /images that no file has, even on a disk that ignores case. */
export function freeAddress({ publicFiles }: SiteSource, name: string, extension: string): string {
  const taken = new Set([...publicFiles].map((address) => address.toLowerCase()));
  const stem = slugify(name.replace(/\.[^.]*$/, '').slice(0, 80)) || 'picture';
  for (let count = 1; ; count++) {
    const address = `/images/${stem}${count === 1 ? '' : `-${count}`}.${extension}`;
    if (!taken.has(address)) return address;
  }
}
