import { LinkList, Section, useWords, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { prose } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

export function View({ block, level }: ViewProps<typeof prose>): ReactNode {
  const words = useWords(ownWords);
  const { html, headings } = block.paragraphs;
  return (
    <Section block={block} level={level}>
      <div className={styles.layout}>
        {block.showContents && headings.length > 0 && (
          <nav
            className={styles.contents}
            aria-label={block.heading ? `${words.contents}: ${block.heading}` : words.contents}
            data-print="no"
          >
            <p>{words.contents}</p>
            <LinkList links={headings.map(({ id, label }) => ({ label, href: `#${id}` }))} />
          </nav>
        )}
        <div className={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />
      </div>
    </Section>
  );
}
