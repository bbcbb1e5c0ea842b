import { Navigation, Phone } from 'lucide';
import { classes, Glyph, Heading, Link, phrase, useNow, useSite, useWords } from 'mainstreet/block';
import type { ReactNode } from 'react';
import { milesBetween, type Point } from '../../fields/geography.ts';
import { writtenDistance, type DistanceUnit } from '../../format/locale.ts';
import { openStatus } from '../../theme/opening-hours.ts';
import type { Entry, Pager } from './listing.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

interface Props {
  entries: readonly Entry[];
  isNumbered: boolean;
  origin: Point | undefined;
  unit: DistanceUnit;
  level: number;
}

export function Entries({ entries, isNumbered, origin, unit, level }: Props): ReactNode {
  const { language } = useSite();
  const words = useWords(ownWords);
  const now = useNow();
  return (
    <ol className={styles.entries} data-numbered={isNumbered ? '' : undefined}>
      {entries.map(({ name, href, branch, lines, hours, phone, directions, point }, index) => {
        const status = hours && now && openStatus(hours, now, language, words);
        const whose = <span className={classes.visuallyHidden}>{` ${name}`}</span>;
        return (
          <li key={index}>
            <div data-part="name">
              <Heading level={level}>{href ? <Link href={href}>{name}</Link> : name}</Heading>
              {origin && point && <span>{writtenDistance(milesBetween(origin, point), unit, language)}</span>}
            </div>
            {branch && <p>{phrase(words.locatorServedBy, { name: branch })}</p>}
            {lines && <p dir="auto">{lines.join(', ')}</p>}
            {hours && <p data-status={status ? (status.isOpen ? 'open' : 'closed') : ''}>{status?.label}</p>}
            <div data-part="ways">
              {phone && (
                <a href={phone.href} className={classes.button}>
                  <Glyph of={Phone} />
                  <span className={classes.visuallyHidden}>{`${words.call} ${name} `}</span>
                  <bdi>{phone.label}</bdi>
                </a>
              )}
              {directions && (
                <Link href={directions} className={classes.button} data-print="no">
                  <Glyph of={Navigation} />
                  {words.directions}
                  {whose}
                </Link>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** The way to the rest of the plain list. `hash` leads to the block. */
export function ListPager({ pager, hash }: { pager: Pager; hash: string }): ReactNode {
  const words = useWords(ownWords);
  const where = phrase(words.locatorContents, { page: pager.number, pages: pager.count });
  const step = (href: string | undefined, rel: string, label: string): ReactNode =>
    href && (
      <a href={href + hash} rel={rel} className={classes.button}>
        {label}
      </a>
    );
  return (
    <div className={styles.pager} data-print="no">
      {step(pager.earlier, 'prev', words.previous)}
      {step(pager.later, 'next', words.next)}
      {pager.ranges.length > 0 && (
        <details>
          <summary>{where}</summary>
          <ul>
            {pager.ranges.map(({ label, href, isShown }) => (
              <li key={href}>
                <a href={href + hash} aria-current={isShown && 'page'}>
                  {label}
                </a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
