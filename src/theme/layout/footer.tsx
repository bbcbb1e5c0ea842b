import { memo, type ReactNode } from 'react';
import { phrase } from '../../format/words.ts';
import { Text } from '../parts/details.tsx';
import { OpeningHours } from '../parts/hours.tsx';
import { LinkList } from '../parts/links.tsx';
import { useNow, useSite } from '../site-context.ts';
import { Brand } from './brand.tsx';
import { ContactLinks } from './contact-links.tsx';
import * as styles from './footer.styles.ts';
import { LanguageSwitch } from './language-switch.tsx';

function Copyright({ builtIn }: { builtIn: number }): ReactNode {
  const { name, words } = useSite();
  return <p>{phrase(words.copyright, { year: useNow()?.getFullYear() ?? builtIn, name })}</p>;
}

export const Footer = memo(function Footer({ builtIn }: { builtIn: number }): ReactNode {
  const { footer, branch, address, phone, email, hours, look } = useSite();
  return (
    <footer className={styles.footer} data-tone={look.footerTone}>
      <div>
        <div className={styles.footerColumns}>
          <div>
            <Brand place="footer" />
            <Text html={footer.text} />
            {(address ?? phone ?? email) && (
              <address>
                {branch && <strong>{branch}</strong>}
                <ContactLinks place="footer" />
              </address>
            )}
            {hours && <OpeningHours />}
          </div>
          {footer.groups?.map(({ title, links }, index) => (
            <div key={index} data-print="no">
              <h2>{title}</h2>
              <LinkList links={links} />
            </div>
          ))}
        </div>
        <div className={styles.footerEnd} data-print="no">
          <Copyright builtIn={builtIn} />
          <LinkList links={footer.links} />
          <LanguageSwitch place="footer" />
        </div>
      </div>
    </footer>
  );
});
