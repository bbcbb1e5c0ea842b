import type { Region, Sharp } from 'sharp';
import type { PageSummary } from '../../compiler/page/summary.ts';
import { urlOf, type Site } from '../../compiler/site/site.ts';
import type { Image } from '../../format/fields.ts';
import { cropRegion } from '../../format/focus.ts';
import type { Head } from '../../format/page-data.ts';
import { engineFolderName } from '../../format/route.ts';
import { shareSize } from '../../format/share-size.ts';
import type { Theme } from '../../format/theme.ts';
import { draw, framed, originalAt, ownDrawing, type Original } from '../../pictures/draw.ts';
import { shortHash } from '../../pictures/inspect.ts';
import { surfacesOf } from '../../theme/palette.ts';
import type { Output } from '../output.ts';

export interface SharePictures {
  /** The picture that social networks show beside a link to this page. Asking for it adds it to `files`. */
  of: (page: PageSummary | undefined) => Head['image'];
  files: Output;
}

const { width, height } = shareSize;
const jpeg = { quality: 84, chromaSubsampling: '4:4:4' };
const margins = { drawing: 24, logo: 150 };

/** It holds no words, because each machine would set them in its own fonts. */
function plainPicture({ ink, brand, brandOnInk, action }: Theme): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" fill="${ink}"/>
    <circle cx="960" cy="560" r="440" fill="${brand}"/>
    <circle cx="960" cy="560" r="540" fill="none" stroke="${brandOnInk}" stroke-width="3" opacity=".5"/>
    <circle cx="528" cy="236" r="56" fill="${action}"/>
  </svg>`;
}

export function createSharePictures(site: Site): SharePictures {
  const { theme } = site;
  const { name, image: siteImage, logo } = site.context.settings;
  const background = surfacesOf(theme).white.tint;
  const files: Output = new Map();

  /** Without a margin, the picture is cropped to fill the frame. */
  const add = (original: Original, margin?: number, region?: Region): string => {
    const recipe = { shareSize, jpeg, margin, background, region };
    const path = `${engineFolderName}/pictures/share-${shortHash(original.hash + JSON.stringify(recipe))}.jpg`;
    const cropped = (picture: Sharp): Sharp => (region ? picture.extract(region) : picture).resize(shareSize);
    const steps = (picture: Sharp): Sharp =>
      (margin === undefined ? cropped(picture) : framed(picture, width, height, margin, background))
        .flatten({ background })
        .jpeg(jpeg);
    files.set(path, () => draw(original, recipe, steps));
    return urlOf(site, `/${path}`);
  };

  const urls = new Map<string, string>();
  const fromImage = (image: Image | undefined): Head['image'] => {
    const original = originalAt(site, image?.src);
    if (!image || !original) return undefined;
    const { src, alt, focus } = image;
    const facts = site.pictures.get(src);
    const key = JSON.stringify([src, focus]);
    const url =
      urls.get(key) ??
      (facts?.isOpaque
        ? add(original, undefined, cropRegion(facts, shareSize, focus))
        : add(original, margins.drawing));
    urls.set(key, url);
    return { url, alt };
  };

  let fallback: Head['image'];
  const fromLogo = (): Head['image'] => {
    const original = originalAt(site, logo);
    return { url: original ? add(original, margins.logo) : add(ownDrawing(plainPicture(theme))), alt: name };
  };

  return {
    of: (page) =>
      fromImage(page?.content.card?.image) ??
      fromImage(page?.sharePicture) ??
      (fallback ??= fromImage(siteImage) ?? fromLogo()),
    files,
  };
}
