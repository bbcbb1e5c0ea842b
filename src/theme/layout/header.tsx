import { memo, type ComponentType, type ReactNode } from 'react';
import { FaultBoundary } from '../fault-boundary.tsx';
import { ids } from '../ids.ts';
import { openStatus, wallClock } from '../opening-hours.ts';
import { Text } from '../parts/details.tsx';
import { useNow, useSite } from '../site-context.ts';
import { Brand } from './brand.tsx';
import { ContactLinks } from './contact-links.tsx';
import * as styles from './header.styles.ts';
import { LanguageSwitch } from './language-switch.tsx';
import { Menu, MenuButtons } from './menu.tsx';

function OpenStatus(): ReactNode {
  const { hours, language, words } = useSite();
  const now = useNow();
  if (!hours || !now) return null;
  const { isOpen, label } = openStatus(hours, now, language, words);
  return (
    <p className={styles.status} data-print="no" data-open={isOpen ? '' : undefined}>
      {label}
    </p>
  );
}

/** One with dates is shown by the browser, since a page may be read long after it was built. */
export function Announcement(): ReactNode {
  const { announcement, hours, words } = useSite();
  const now = useNow();
  if (!announcement) return null;
  const { text, start, end } = announcement;
  const today = now && wallClock(now, hours?.timeZone).date;
  const isDue = (!start && !end) || (today !== undefined && today >= (start ?? today) && today <= (end ?? today));
  return (
    isDue && (
      <aside className={styles.announcement} aria-label={words.announcement} data-print="no">
        <Text html={text} />
      </aside>
    )
  );
}

export const Header = memo(function Header({
  currentHref,
  Search,
}: {
  currentHref: string;
  Search: ComponentType;
}): ReactNode {
  const { address, phone, email, hours, look, words } = useSite();
  const hasTopBar = look.header === 'bar';
  const status = (
    <FaultBoundary fallback={null}>
      <OpenStatus />
    </FaultBoundary>
  );
  return (
    <header className={styles.header} data-tone="white" data-layout={look.header}>
      <a className={styles.skipLink} href={`#${ids.main}`} data-print="no">
        {words.skipToContent}
      </a>
      {hasTopBar && (address ?? phone ?? email ?? hours) && (
        <div className={styles.topBar} data-tone="ink">
          <div>
            <ContactLinks place="bar" />
            {status}
          </div>
        </div>
      )}
      <div
        className={look.header === 'centered' ? `${styles.bar} ${styles.centered}` : styles.bar}
        data-menu={look.menuLength}
      >
        <Brand place="header" />
        <Menu currentHref={currentHref} />
        <div className={styles.tools} data-part="tools">
          {!hasTopBar && (phone ?? hours) && (
            <div className={styles.reach} data-hours={hours && ''}>
              {phone && (
                <a href={phone.href} dir="ltr">
                  {phone.label}
                </a>
              )}
              {status}
            </div>
          )}
          <LanguageSwitch place="bar" />
          <FaultBoundary fallback={null}>
            <Search />
          </FaultBoundary>
          <MenuButtons />
        </div>
      </div>
    </header>
  );
});
