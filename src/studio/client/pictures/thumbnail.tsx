import type { ComponentProps, ReactNode } from 'react';
import type { LibraryPicture } from '../../protocol/pictures.ts';
import { inWords } from '../state/names.ts';
import { useOverview } from '../state/store.ts';
import './pictures.css';

/** Drawings and animations are usually shown whole, so the library asks for no focus. */
export function isCropped(src: string): boolean {
  return !/\.(svg|gif)$/i.test(src);
}

/** "/images/shop-front.jpg" is "Shop front". */
export function nameOfPicture(src: string): string {
  return inWords(src.replace(/^.*\/|\.\w+$/g, '').replaceAll('_', ' '));
}

/** What a picture is said to show, the commonest first. One that is filled in for each page suits no other place. */
export function descriptionsOf(picture: LibraryPicture | undefined): string[] {
  const all = picture?.uses.flatMap(({ alt }) => (alt?.trim() && !alt.includes('{{') ? alt : [])) ?? [];
  const count = (text: string): number => all.filter((other) => other === text).length;
  return [...new Set(all)].toSorted((a, b) => count(b) - count(a));
}

export function focusOf(picture: LibraryPicture | undefined): number[] | undefined {
  return picture?.uses.find(({ focus }) => focus)?.focus;
}

/** The address at which the studio serves a file of _public. */
export function servedAt(base: string, src: string): string {
  return base + src.slice(1).split('/').map(encodeURIComponent).join('/');
}

export function Thumbnail({ src, ...attributes }: ComponentProps<'img'> & { src: string }): ReactNode {
  const { base } = useOverview();
  const url = servedAt(base, src);
  return <img className="picture-thumbnail" loading="lazy" draggable={false} {...attributes} src={url} alt="" />;
}
