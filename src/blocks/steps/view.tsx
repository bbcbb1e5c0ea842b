import { Heading, innerLevel, Points, Section, SideSection, Text, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { steps } from './schema.ts';
import * as styles from './styles.ts';

export function View({ block, level }: ViewProps<typeof steps>): ReactNode {
  // A few short steps run across the page; more or longer ones run down it, beside the heading.
  const across =
    block.items.length <= 5 &&
    block.items.every(({ text = '', points }) => !points && text.length * block.items.length < 900);
  const list = (
    <ol className={styles.steps} data-across={across ? '' : undefined}>
      {block.items.map(({ title, text, points }, index) => (
        <li key={index}>
          <Heading level={innerLevel(block, level)}>{title}</Heading>
          <Text html={text} />
          <Points points={points} />
        </li>
      ))}
    </ol>
  );
  return across ? (
    <Section block={block} level={level}>
      {list}
    </Section>
  ) : (
    <SideSection block={block} level={level} shape="beside">
      {list}
    </SideSection>
  );
}
