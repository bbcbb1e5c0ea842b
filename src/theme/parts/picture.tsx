import type { ReactNode } from 'react';
import type { PictureShape } from '../../format/fields.ts';
import type { Picture } from '../../format/resolved.ts';
import { shaped } from './picture.styles.ts';

interface Props {
  picture: Picture | undefined;
  /** Its widest size on a desktop, in pixels. */
  width: number;
  /** Its size on a narrower screen, if that is less than the screen's. */
  narrow?: string;
  /** Makes it fill its width, cropped to this. */
  shape?: PictureShape | undefined;
  className?: string;
  /** For the picture at the top of a page. */
  eager?: boolean;
}

export function PictureView({ picture, width, narrow = '100vw', shape, className, eager }: Props): ReactNode {
  if (!picture) return null;
  const { src, srcSet, alt, position } = picture;
  return (
    // Inside <picture>, React adds no preload link of its own in the middle of the page.
    <picture
      className={shape ? `${shaped} ${className ?? ''}`.trim() : className}
      data-crop={shape}
      // A drawing with a focus is a whole scene, and is cropped as a photograph is.
      data-photograph={(srcSet ?? position) && ''}
    >
      <img
        src={src}
        srcSet={srcSet}
        sizes={srcSet && `(min-width: ${width + 80}px) ${width}px, ${narrow}`}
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
