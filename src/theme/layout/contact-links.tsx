import { Mail, MapPin, Phone } from 'lucide';
import type { ReactNode } from 'react';
import { Glyph } from '../parts/icon.tsx';
import { Link } from '../parts/links.tsx';
import { useSite } from '../site-context.ts';

/** The address, phone and email as links. A narrow top bar hides those marked `data-wide`. */
export function ContactLinks({ place }: { place: 'bar' | 'menu' | 'footer' }): ReactNode {
  const { address, phone, email, look } = useSite();
  const wide = place === 'bar' ? '' : undefined;
  return (
    <>
      {address && (
        <Link href={address.href} data-wide={wide}>
          <Glyph of={MapPin} />
          <bdi>{place === 'footer' ? address.lines.join(', ') : address.short}</bdi>
        </Link>
      )}
      {phone && (place !== 'menu' || look.header !== 'bar') && (
        <a href={phone.href}>
          <Glyph of={Phone} />
          {phone.label}
        </a>
      )}
      {email && (
        <a href={email.href} data-wide={phone && wide}>
          <Glyph of={Mail} />
          {email.label}
        </a>
      )}
    </>
  );
}
