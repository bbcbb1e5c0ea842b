import { Actions, Intro, Points, Section, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { schema } from './schema.ts';
import * as styles from './styles.ts';

// This runs only when the site is built, so visitors get its HTML and no script.
export function View({ block, level }: ViewProps<typeof schema>): ReactNode {
  return (
    <Section block={{}} level={level}>
      <div className={styles.frame}>
        <Intro block={block} level={level} />
        <Points points={block.points} />
        <Actions actions={block.actions} />
      </div>
    </Section>
  );
}
