import { classes, phrase, Section, useIsLive, useWords, type ViewProps } from 'mainstreet/block';
import { useState, type ReactNode } from 'react';
import type { schema } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

// This is drawn to HTML when the site is built, and carries on in the visitor's browser.
export function View({ block, level }: ViewProps<typeof schema>): ReactNode {
  const { step = 1 } = block;
  const words = useWords(ownWords);
  const isLive = useIsLive();
  const [total, setTotal] = useState(0);
  return (
    <Section block={block} level={level}>
      <div className={styles.counter}>
        <button type="button" className={classes.button} disabled={!isLive} onClick={() => setTotal(total + step)}>
          {phrase(words.countButton, { step })}
        </button>
        <output>{phrase(words.countTotal, { total })}</output>
      </div>
    </Section>
  );
}
