import type { ReactNode } from 'react';
import type { ViewProps } from '../../format/block.ts';
import { phrase } from '../../format/words.ts';
import { SideSection } from '../../theme/parts/section.tsx';
import { useSite } from '../../theme/site-context.ts';
import type { coverageMap, CoverageMapExtras } from './schema.ts';
import * as styles from './styles.ts';

export function View({ block, level }: ViewProps<typeof coverageMap, CoverageMapExtras>): ReactNode {
  const { name: business, words } = useSite();
  const { size, counties, circle, home, places } = block.map;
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
            {places.map(
              ({ name, href, x, y, label }) =>
                label && (
                  <li key={href} style={{ left: percent(x), top: percent(y) }}>
                    <a href={href} data-label={label}>
                      {name}
                    </a>
                  </li>
                ),
            )}
          </ul>
        </div>
        {home && (
          <figcaption>
            <span>{business}</span>
            {circle && <span>{phrase(words.mapRadius, { miles: block.radiusMiles ?? 0 })}</span>}
          </figcaption>
        )}
      </figure>
    </SideSection>
  );
}
