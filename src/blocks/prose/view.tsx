import type { ReactNode } from 'react';
import type { ViewProps } from '../../format/block.ts';
import { LinkList } from '../../theme/parts/links.tsx';
import { Section } from '../../theme/parts/section.tsx';
import { useSite } from '../../theme/site-context.ts';
import type { prose } from './schema.ts';
import * as styles from './styles.ts';

export function View({ block, level }: ViewProps<typeof prose>): ReactNode {
  const { words } = useSite();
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
