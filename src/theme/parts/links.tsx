import { ArrowRight, ArrowUpRight } from 'lucide';
import type { AnchorHTMLAttributes, ReactNode } from 'react';
import type { Action, LabelledLink } from '../../format/fields.ts';
import { isExternal } from '../../format/html.ts';
import type { Resolved } from '../../format/resolved.ts';
import { Glyph, Icon } from './icon.tsx';
import * as styles from './links.styles.ts';

/** A plain anchor, which the app follows without a page load. Other sites open in a new tab. */
export function Link({
  href,
  children,
  ...rest
}: AnchorHTMLAttributes<HTMLAnchorElement> & { href: string }): ReactNode {
  return (
    <a href={href} {...(isExternal(href) && { target: '_blank', rel: 'noopener noreferrer' })} {...rest}>
      {children}
    </a>
  );
}

export function LinkList({
  links,
  className,
}: {
  links: readonly LabelledLink[] | undefined;
  className?: string;
}): ReactNode {
  if (!links?.length) return null;
  return (
    <ul className={className}>
      {links.map(({ label, href }, index) => (
        <li key={index}>
          <Link href={href}>{label}</Link>
        </li>
      ))}
    </ul>
  );
}

export function ActionLink({
  action: { label, href, icon, topic },
  isMain,
}: {
  action: Resolved<Action>;
  isMain: boolean;
}): ReactNode {
  const arrow = isExternal(href) ? ArrowUpRight : isMain && !icon && ArrowRight;
  return (
    <Link href={href} className={styles.button} data-main={isMain ? '' : undefined} data-topic={topic}>
      <Icon shapes={icon} />
      {label}
      {arrow && <Glyph of={arrow} mirrors />}
    </Link>
  );
}

/** A row of buttons. `quiet` leaves out the filled one, for a block that is not the page's main request. */
export function Actions({
  actions,
  quiet,
}: {
  actions: readonly Resolved<Action>[] | undefined;
  quiet?: boolean;
}): ReactNode {
  if (!actions?.length) return null;
  return (
    <div className={styles.actions} data-print="no">
      {actions.map((action, index) => (
        <ActionLink key={index} action={action} isMain={index === 0 && !quiet} />
      ))}
    </div>
  );
}
