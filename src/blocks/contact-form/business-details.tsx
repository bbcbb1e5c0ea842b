import { Clock, Mail, MapPin, Phone, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { iconTile } from '../../theme/parts/details.styles.ts';
import { OpeningHours } from '../../theme/parts/hours.tsx';
import { Glyph } from '../../theme/parts/icon.tsx';
import { useSite } from '../../theme/site-context.ts';
import { details } from './styles.ts';

function Detail({ icon, label, children }: { icon: IconNode; label: string; children: ReactNode }): ReactNode {
  return children ? (
    <div>
      <dt>
        <span className={iconTile}>
          <Glyph of={icon} />
        </span>
        {label}
      </dt>
      <dd>{children}</dd>
    </div>
  ) : null;
}

export function BusinessDetails(): ReactNode {
  const { name, address, phone, email, hours, words } = useSite();
  return (
    <dl className={details}>
      <Detail icon={MapPin} label={name}>
        {address?.lines.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </Detail>
      <Detail icon={Phone} label={words.phone}>
        {phone && <a href={phone.href}>{phone.label}</a>}
      </Detail>
      <Detail icon={Mail} label={words.email}>
        {email && <a href={email.href}>{email.label}</a>}
      </Detail>
      <Detail icon={Clock} label={words.hours}>
        {hours && <OpeningHours />}
      </Detail>
    </dl>
  );
}
