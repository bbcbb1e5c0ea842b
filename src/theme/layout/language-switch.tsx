import { Globe } from 'lucide';
import { createContext, use, type ReactNode } from 'react';
import type { LanguageLink } from '../../format/page-data.ts';
import { Glyph } from '../parts/icon.tsx';
import { useSite } from '../site-context.ts';
import { closeWhenLeft } from './close-when-left.ts';
import * as styles from './language-switch.styles.ts';

/** Where the page that is shown can be read in each language. */
export const PageLanguages = createContext<LanguageLink[] | undefined>(undefined);

function Choice({ language, name, href }: LanguageLink): ReactNode {
  return (
    <a href={href} lang={language} hrefLang={href && language} aria-current={!href || undefined}>
      {name}
    </a>
  );
}

/** In the header, one other language is a link, and more are a list that drops down. The footer lists them all. */
export function LanguageSwitch({ place }: { place: 'bar' | 'footer' }): ReactNode {
  const { words } = useSite();
  const languages = use(PageLanguages);
  if (!languages) return null;
  const listOf = (listed: LanguageLink[]): ReactNode => (
    <ul className={styles.languageSwitch}>
      {listed.map((language, index) => (
        <li key={index}>
          <Choice {...language} />
        </li>
      ))}
    </ul>
  );
  const group = { role: 'group', 'aria-label': words.language };
  if (place === 'footer') return <div {...group}>{listOf(languages)}</div>;
  return (
    <div {...group} className={styles.inHeader} data-print="no">
      {languages.length > 2 ? (
        <details ref={closeWhenLeft} suppressHydrationWarning>
          <summary>
            <Glyph of={Globe} />
            <span>{languages.find(({ href }) => !href)?.name}</span>
          </summary>
          {listOf(languages)}
        </details>
      ) : (
        <>
          <Glyph of={Globe} />
          {listOf(languages.filter(({ href }) => href))}
        </>
      )}
    </div>
  );
}
