import {
  ActionLink,
  Badge,
  Heading,
  innerLevel,
  phrase,
  Points,
  Price,
  SampleLabel,
  Section,
  Stars,
  Text,
  useSite,
  useWords,
  writtenNumber,
  type ViewProps,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { rankedList } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

export function View({ block, level }: ViewProps<typeof rankedList>): ReactNode {
  const words = useWords(ownWords);
  const { language } = useSite();
  return (
    <Section block={block} level={level}>
      <ol className={styles.ranking}>
        {block.items.map((item, index) => (
          <li key={index} data-tone="white">
            <div>
              <Heading level={innerLevel(block, level)}>
                <span>{`${index + 1}. `}</span>
                {item.title}
              </Heading>
              <div className={styles.line}>
                <Stars rating={item.rating} whole={block.wholeStars} />
                {item.rating !== undefined && (
                  <span aria-hidden="true">
                    {phrase(words.rating, { rating: writtenNumber(item.rating, language) }, language)}
                  </span>
                )}
                <Badge label={item.badge} />
                <SampleLabel sample={item.sample} />
              </div>
              <Price of={item} />
              <Text html={item.text} />
              {item.action && <ActionLink action={item.action} isMain={index === 0} />}
            </div>
            <div>
              {Boolean(item.points?.length) && <p className={styles.label}>{words.features}</p>}
              <Points points={item.points} />
            </div>
            <div>
              {Boolean(item.pros?.length) && <p className={styles.label}>{words.pros}</p>}
              <Points points={item.pros} />
              {Boolean(item.cons?.length) && <p className={styles.label}>{words.cons}</p>}
              <Points points={item.cons} kind="cons" />
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
