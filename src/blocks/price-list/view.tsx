import { Badge, Heading, innerLevel, Link, PictureView, Section, Text, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { priceList, PriceListExtras } from './schema.ts';
import * as styles from './styles.ts';

type Props = ViewProps<typeof priceList, PriceListExtras>;
type Item = Props['block']['groups'][number]['items'][number];

/** A name, and dots that lead from its last word to the price. */
function Line({
  of: { price, pricePrefix, period },
  children,
}: {
  of: Pick<Item, 'price' | 'pricePrefix' | 'period'>;
  children: ReactNode;
}): ReactNode {
  return (
    <p className={styles.line}>
      <span data-leads={price && ''}>{children}</span>{' '}
      {price && (
        <span className={styles.amount}>
          {pricePrefix && `${pricePrefix} `}
          <b dir="auto">{price}</b>
          {period && (period.startsWith('/') ? period : ` ${period}`)}
        </span>
      )}
    </p>
  );
}

function Entry({ item, id }: { item: Item; id: string | undefined }): ReactNode {
  const { title, text, prices = [], labels = [], badge, image, href } = item;
  return (
    <li id={id} className={styles.item}>
      <PictureView picture={image} width={144} narrow="144px" shape="square" />
      <div>
        <Line of={item}>
          <strong>{href ? <Link href={href}>{title}</Link> : title}</strong> <Badge label={badge} />
        </Line>
        <Text html={text} />
        {labels.length > 0 && (
          <ul className={styles.labels}>
            {labels.map((label, index) => (
              <li key={index}>{label}</li>
            ))}
          </ul>
        )}
        {prices.map((size, index) => (
          <Line key={index} of={size}>
            {size.label}
          </Line>
        ))}
      </div>
    </li>
  );
}

export function View({ block, level }: Props): ReactNode {
  const { groups, ids, layout = 'list', perRow = layout === 'menu' ? 2 : 1, showContents } = block;
  return (
    <div className={layout === 'menu' ? styles.menuCard : styles.plainList}>
      <Section block={block} level={level}>
        {showContents && groups.some(({ title }) => title) && (
          <ul className={styles.contents} data-print="no">
            {groups.map(
              ({ title }, index) =>
                title && (
                  <li key={index}>
                    <a href={`#${ids[index]?.group}`}>{title}</a>
                  </li>
                ),
            )}
          </ul>
        )}
        <div data-sheet={perRow}>
          {groups.map(({ title, text, items }, group) => (
            <div key={group} id={ids[group]?.group} data-group="">
              {(title ?? text) && (
                <div className={styles.groupHead}>
                  <Heading level={innerLevel(block, level)}>{title}</Heading>
                  <Text html={text} />
                </div>
              )}
              <ul className={styles.items}>
                {items.map((item, index) => (
                  <Entry key={index} item={item} id={ids[group]?.items[index]} />
                ))}
              </ul>
            </div>
          ))}
        </div>
      </Section>
    </div>
  );
}
