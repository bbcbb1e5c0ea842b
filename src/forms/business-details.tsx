import { Clock, Mail, MapPin, Phone, type IconNode } from 'lucide';
import { classes, Glyph, OpeningHours, useSite } from 'mainstreet/block';
import type { ReactNode } from 'react';
import { details } from './styles.ts';

function Detail({ icon, label, children }: { icon: IconNode; label: string; children: ReactNode }): ReactNode {
  return children ? (
    <div>
      <dt>
        <span className={classes.iconTile}>
          <Glyph of={icon} />
        </span>
        {label}
      </dt>
      <dd>{children}</dd>
    </div>
  ) : null;
}

export function BusinessDetails(): ReactNode {
  const { name, branch, address, phone, email, hours, words } = useSite();
  return (
    <dl className={details}>
      <Detail icon={MapPin} label={branch ?? name}>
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
