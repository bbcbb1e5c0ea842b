import { Menu as MenuIcon, X } from 'lucide';
import type { ReactNode } from 'react';
import type { MenuItem } from '../../format/page-data.ts';
import { Glyph } from '../parts/icon.tsx';
import { button } from '../parts/links.styles.ts';
import { Link } from '../parts/links.tsx';
import { useSite } from '../site-context.ts';
import { closeWhenLeft } from './close-when-left.ts';
import { ContactLinks } from './contact-links.tsx';
import * as styles from './menu.styles.ts';

interface ItemsProps {
  items: readonly MenuItem[];
  currentHref: string;
  /** In the row, a drop-down floats over the page. In the panel it unfolds in place. */
  floats?: boolean;
}

function DropDown({ item, currentHref, floats }: { item: MenuItem } & Omit<ItemsProps, 'items'>): ReactNode {
  const { label, href, links = [] } = item;
  const items = href && !links.some((link) => link.href === href) ? [{ label, href }, ...links] : links;
  return (
    // Those of one name close each other, also without script.
    <details ref={floats ? closeWhenLeft : undefined} name={floats ? 'menu' : undefined} suppressHydrationWarning>
      <summary data-current={items.some((link) => link.href === currentHref) ? '' : undefined}>{label}</summary>
      <Items items={items} currentHref={currentHref} />
    </details>
  );
}

function Items({ items, currentHref, floats }: ItemsProps): ReactNode {
  return (
    <ul className={floats ? styles.row : undefined}>
      {items.map((item, index) => (
        <li key={index}>
          {item.links ? (
            <DropDown item={item} currentHref={currentHref} floats={floats} />
          ) : (
            <Link href={item.href ?? ''} aria-current={item.href === currentHref ? 'page' : undefined}>
              {item.label}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The menu's items that are shown as buttons. */
export function MenuButtons(): ReactNode {
  return useSite().menu.map(
    ({ label, href = '', button: isButton }, index) =>
      isButton && (
        <Link key={index} href={href} className={button} data-main="" data-print="no">
          {label}
        </Link>
      ),
  );
}

/** The main menu: a row on a wide screen, and a panel on a narrow one. All that opens is a <details>, which needs no script. */
export function Menu({ currentHref }: { currentHref: string }): ReactNode {
  const { menu, words } = useSite();
  if (menu.length === 0) return null;
  // A drop-down of pages may have none yet.
  const items = menu.filter((item) => !item.button && (item.href ?? item.links));
  return (
    <nav aria-label={words.mainMenu} data-print="no">
      <Items items={items} currentHref={currentHref} floats />
      <details className={styles.toggle} ref={closeWhenLeft} suppressHydrationWarning>
        <summary aria-label={words.menu}>
          <Glyph of={MenuIcon} />
          <Glyph of={X} />
        </summary>
        <div className={styles.panel}>
          <MenuButtons />
          <Items items={items} currentHref={currentHref} />
          <ContactLinks place="menu" />
        </div>
      </details>
    </nav>
  );
}
