import { Icon, SampleLabel, Section, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { stats } from './schema.ts';
import * as styles from './styles.ts';

export function View({ block, level }: ViewProps<typeof stats>): ReactNode {
  return (
    <Section block={block} level={level} slim={!block.heading}>
      <ul className={styles.stats} data-count={block.items.length}>
        {block.items.map(({ value, label, icon, sample }, index) => (
          <li key={index}>
            <strong>
              <Icon shapes={icon} />
              {value}
            </strong>{' '}
            {label} <SampleLabel sample={sample} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
