import { dialable, parseLink } from '../../fields/link.ts';
import type { Picture } from '../../format/resolved.ts';
import { canonicalPath, engineFolderName, slugify } from '../../format/route.ts';
import type { PictureFacts } from '../../pictures/inspect.ts';
import { addressOf, type Site } from '../site/site.ts';

/** The address that a browser needs for a link that an editor wrote. */
export function resolveHref(site: Site, written: string): string {
  const link = parseLink(written);
  if (link.kind === 'outside') return link.href;
  if (link.kind === 'phone') return `tel:${dialable(link.number, site.settings.address?.country)}`;
  // Only a preview of a page with errors gets here.
  if (link.kind === 'invalid') return '#';
  const rest = link.query.replaceAll(' ', '%20') + (link.anchor ? `#${link.anchor}` : '');
  if (link.path === '') return rest;
  const route = canonicalPath(link.path);
  const { redirects } = site.routes;
  return (
    addressOf(
      site,
      site.source.publicFiles.has(link.path) ? link.path : (redirects.get(link.path) ?? redirects.get(route) ?? route),
    ) + rest
  );
}

const variantWidths = [400, 800, 1200, 1600];
const tallestWebp = 16_383;

/** The sized copies of a photograph. None is wider than the original. */
export function variantsOf(src: string, { width, height, hash }: PictureFacts): { path: string; width: number }[] {
  const name = slugify(src.slice(src.lastIndexOf('/') + 1).replace(/\.\w+$/, '')) || 'picture';
  const widest = Math.max(1, Math.min(width, Math.floor((width * tallestWebp) / height)));
  const widths = new Set(variantWidths.map((wanted) => Math.min(wanted, widest)));
  return [...widths].map((variant) => ({
    path: `/${engineFolderName}/pictures/${name}-${hash}-${variant}.webp`,
    width: variant,
  }));
}

export function resolvePicture(site: Site, src: string, alt: string): Picture {
  const facts = site.pictures.get(src);
  if (!facts?.isPhotograph)
    return { src: addressOf(site, src), alt, width: facts?.width ?? 640, height: facts?.height ?? 480 };
  const variants = variantsOf(src, facts);
  const largest = variants.at(-1) ?? { path: src, width: facts.width };
  return {
    src: addressOf(site, largest.path),
    alt,
    width: largest.width,
    height: Math.max(1, Math.round((facts.height * largest.width) / facts.width)),
    srcSet: variants.map(({ path, width }) => `${addressOf(site, path)} ${width}w`).join(', '),
  };
}
