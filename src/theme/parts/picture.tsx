import type { ReactNode } from 'react';
import type { Picture } from '../../format/resolved.ts';

interface Props {
  picture: Picture | undefined;
  /** Its widest size on a desktop, in pixels. */
  width: number;
  className?: string;
  /** For the picture at the top of a page. */
  eager?: boolean;
}

export function PictureView({ picture, width, className, eager }: Props): ReactNode {
  if (!picture) return null;
  const { src, srcSet, alt, position } = picture;
  return (
    // Inside <picture>, React adds no preload link of its own in the middle of the page.
    <picture className={className} data-photograph={srcSet && ''}>
      <img
        src={src}
        srcSet={srcSet}
        sizes={srcSet && `(min-width: ${width + 80}px) ${width}px, 100vw`}
        alt={alt}
        width={picture.width}
        height={picture.height}
        style={position ? { objectPosition: position } : undefined}
        loading={eager ? undefined : 'lazy'}
        fetchPriority={eager ? 'high' : undefined}
      />
    </picture>
  );
}
