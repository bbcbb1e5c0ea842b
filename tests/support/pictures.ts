import { createCipheriv } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';

/** Written into each record that can hold a location, so that a search of a file's bytes finds any that survives. */
export const secretPlace = 'Behind-the-old-mill';

export function flatPicture(width: number, height: number, background = '#2266aa') {
  return sharp({ create: { width, height, channels: 3, background } });
}

export function drawing(color: string) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><rect width="40" height="30" fill="${color}"/></svg>`;
}

export function withLocation(picture: Sharp) {
  return picture
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '29/1 1/1 42/1', GPSMapDatum: secretPlace } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${secretPlace}</x:xmpmeta>`);
}

/** Grain that is the same on every run, and that a JPEG cannot make small. */
export function grain(width: number, height: number) {
  const pixels = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(
    Buffer.alloc(width * height * 3),
  );
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/** 12 megapixels, stored on its side, with a red band that is at the top when it is upright. */
export function phonePhotograph() {
  const band = { create: { width: 600, height: 3024, channels: 3, background: '#ff0000' } } as const;
  return withLocation(grain(4032, 3024).composite([{ input: band, left: 0, top: 0 }]))
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 98 })
    .toBuffer();
}

/**
 * As an iPhone stores it: on its side, in Display P3, and with its location. Upright it is 96 by 128, red above and
 * #2266aa below. It is a file because sharp cannot write HEIC; libheif's heif-enc coded it.
 */
export const phoneHeic = readFileSync(new URL('phone.heic', import.meta.url));
/** Its heading is whole, and its pixels are not. */
export const halfHeic = phoneHeic.subarray(0, phoneHeic.indexOf('mdat') + 60);

/** The colour at a point given as fractions of the width and height, with each channel rounded to off or on. */
export async function colorAt(bytes: Uint8Array, x: number, y: number) {
  const { width, height } = await sharp(bytes).metadata();
  const point = { left: Math.floor(x * width), top: Math.floor(y * height), width: 1, height: 1 };
  const pixel = await sharp(bytes).extract(point).removeAlpha().raw().toBuffer();
  return `#${[...pixel].map((value) => (value > 127 ? 'f' : '0')).join('')}`;
}
