import { memo, type ComponentType, type ReactNode } from 'react';
import { FaultBoundary } from '../fault-boundary.tsx';
import { ids } from '../ids.ts';
import { openStatus, wallClock } from '../opening-hours.ts';
import { Text } from '../parts/details.tsx';
import { useNow, useSite } from '../site-context.ts';
import { Brand } from './brand.tsx';
import { ContactLinks } from './contact-links.tsx';
import * as styles from './header.styles.ts';
import { Menu } from './menu.tsx';

/** A menu with more characters than this needs a wide screen to stand in one row. */
const longMenu = 40;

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
  const { address, phone, email, hours, menu, words } = useSite();
  return (
    <header className={styles.header} data-tone="white">
      <a className={styles.skipLink} href={`#${ids.main}`} data-print="no">
        {words.skipToContent}
      </a>
      {(address ?? phone ?? email ?? hours) && (
        <div className={styles.topBar} data-tone="ink">
          <div>
            <ContactLinks place="bar" />
            <FaultBoundary fallback={null}>
              <OpenStatus />
            </FaultBoundary>
          </div>
        </div>
      )}
      <div
        className={styles.bar}
        data-long={menu.map(({ label }) => label).join('').length > longMenu ? '' : undefined}
      >
        <Brand eager />
        <Menu currentHref={currentHref} />
        <FaultBoundary fallback={null}>
          <Search />
        </FaultBoundary>
      </div>
    </header>
  );
});
