import { engineFolderName, slugify } from '../format/route.ts';
import type { PictureFacts } from './inspect.ts';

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
