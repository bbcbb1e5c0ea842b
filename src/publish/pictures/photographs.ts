import type { Site } from '../../compiler/site/site.ts';
import { draw, originalAt } from '../../pictures/draw.ts';
import { isHeic } from '../../pictures/heic.ts';
import { holdsCameraData, shortHash } from '../../pictures/inspect.ts';
import { variantsOf } from '../../pictures/variants.ts';
import type { Output } from '../output.ts';

/** The sized copies of every photograph that a page shows. */
export function photographFiles(site: Site): Output {
  const files: Output = new Map();
  for (const [src, facts] of site.pictures) {
    const original = facts.isPhotograph && originalAt(site, src);
    if (!original) continue;
    for (const { path, width } of variantsOf(src, facts)) {
      const webp = { quality: 78 };
      files.set(path.slice(1), () =>
        draw(original, { width, webp }, (picture) => picture.resize({ width }).webp(webp)),
      );
    }
  }
  return files;
}

/** A bitmap as it is published under its own address: unchanged, unless it may say where it was taken, or browsers could not show it. */
export function withoutCameraData(address: string, bytes: Buffer, isShown: boolean): Buffer | Promise<Buffer> {
  if (!holdsCameraData(bytes) && !(isShown && isHeic(bytes))) return bytes;
  const original = {
    address,
    hash: shortHash(bytes),
    read: () => bytes,
    animated: /\.webp$/i.test(address),
  };
  const size = { width: 2560, height: 2560, fit: 'inside', withoutEnlargement: true } as const;
  // With no format named, sharp writes the one that it read.
  return draw(original, { size, animated: original.animated }, (picture) => picture.resize(size));
}
