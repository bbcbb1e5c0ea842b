import type { ReactNode } from 'react';
import { PictureView } from '../parts/picture.tsx';
import { useSite } from '../site-context.ts';
import { brand } from './brand.styles.ts';

/** The tallest that a logo is shown, in pixels. */
const logoHeight = 56;

export function Brand({ place }: { place: 'header' | 'footer' }): ReactNode {
  const { name, logo, logoOnInk, homeHref, look } = useSite();
  const isOnInk = place === 'footer' && look.footerTone === 'ink';
  // A name spelt for a light header would be lost in a dark footer, so it is then set in type.
  const usual = isOnInk && look.scheme === 'light' && !look.showName ? undefined : logo;
  const shown = ((isOnInk || look.scheme === 'dark') && logoOnInk) || usual;
  const standsAlone = shown && !look.showName;
  const Tag = homeHref ? 'a' : 'div';
  return (
    <Tag className={brand} href={homeHref} data-part="brand" data-wordmark={standsAlone ? '' : undefined}>
      {shown && (
        <PictureView
          picture={standsAlone ? { ...shown, alt: name + shown.alt } : shown}
          width={Math.ceil((logoHeight * shown.width) / shown.height)}
          eager={place === 'header'}
        />
      )}
      {!standsAlone && name}
    </Tag>
  );
}
