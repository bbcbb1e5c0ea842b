import { Menu as MenuIcon, X } from 'lucide';
import { useEffect, useRef, type ReactNode } from 'react';
import { Glyph } from '../parts/icon.tsx';
import { Link } from '../parts/links.tsx';
import { useSite } from '../site-context.ts';
import { ContactLinks } from './contact-links.tsx';
import { panel } from './header.styles.ts';

/** The main menu: a row on a wide screen, and a <details> panel, which needs no script, on a narrow one. */
export function Menu({ currentHref }: { currentHref: string }): ReactNode {
  const { menu, words } = useSite();
  const toggle = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const details = toggle.current;
    if (!details) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const closeIf = (condition: boolean): void => {
      details.open &&= !condition;
    };
    document.addEventListener(
      'click',
      ({ target }) => closeIf(target instanceof Element && (!details.contains(target) || target.closest('a') !== null)),
      options,
    );
    document.addEventListener(
      'focusin',
      ({ target }) => closeIf(target instanceof Element && !details.contains(target)),
      options,
    );
    window.addEventListener('popstate', () => closeIf(true), options);
    details.addEventListener(
      'keydown',
      ({ key }) => {
        if (key === 'Escape') details.querySelector('summary')?.focus();
        closeIf(key === 'Escape');
      },
      options,
    );
    return () => listening.abort();
  }, []);

  if (menu.length === 0) return null;
  const links = (
    <ul>
      {menu.map(({ label, href }, index) => (
        <li key={index}>
          <Link href={href} aria-current={href === currentHref ? 'page' : undefined}>
            {label}
          </Link>
        </li>
      ))}
    </ul>
  );
  return (
    <nav aria-label={words.mainMenu} data-print="no">
      {links}
      <details ref={toggle} suppressHydrationWarning>
        <summary aria-label={words.menu}>
          <Glyph of={MenuIcon} />
          <Glyph of={X} />
        </summary>
        <div className={panel}>
          {links}
          <ContactLinks place="menu" />
        </div>
      </details>
    </nav>
  );
}
