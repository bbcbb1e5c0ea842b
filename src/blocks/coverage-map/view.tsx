import { phrase, SideSection, useSite, useWords, writtenNumber, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { coverageMap, CoverageMapExtras } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

export function View({ block, level }: ViewProps<typeof coverageMap, CoverageMapExtras>): ReactNode {
  const { name: business, language } = useSite();
  const words = useWords(ownWords);
  const { size, counties, circle, home, places } = block.map;
  const { radius } = block;
  const caption =
    radius &&
    ('miles' in radius
      ? phrase(words.mapRadius, { miles: writtenNumber(radius.miles, language) }, language)
      : phrase(words.mapRadiusKilometers, { kilometers: writtenNumber(radius.kilometers, language) }, language));
  const percent = (units: number): string => `${((units / size) * 100).toFixed(1)}%`;
  return (
    <SideSection block={block} level={level} shape="halves">
      <figure className={styles.map}>
        <div>
          <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
            <path data-part="counties" d={counties} />
            {circle && <path data-part="circle" d={circle} />}
            {places.map(({ name, href, x, y }) => (
              // The names above the drawing are the links for keyboards and screen readers.
              <a key={href} href={href} tabIndex={-1} aria-label={name}>
                <circle cx={x} cy={y} r={8} />
              </a>
            ))}
            {home && <circle data-part="home" cx={home.x} cy={home.y} r={10} pointerEvents="none" />}
          </svg>
          <ul>
            {places.map(({ name, href, x, y, label }) => (
              <li key={href} style={{ left: percent(x), top: percent(y) }}>
                {/* A name with no room shows while it has the focus, on the side that faces the middle. */}
                <a
                  href={href}
                  data-label={label ?? (x > size / 2 ? 'left' : 'right')}
                  data-crowded={label ? undefined : ''}
                >
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </div>
        {home && (
          <figcaption>
            <span>{business}</span>
            {caption && <span>{caption}</span>}
          </figcaption>
        )}
      </figure>
    </SideSection>
  );
}
