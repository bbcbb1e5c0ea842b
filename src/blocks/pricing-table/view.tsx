import {
  ActionLink,
  Badge,
  Grid,
  Heading,
  IconTile,
  innerLevel,
  PictureView,
  Points,
  Price,
  SampleLabel,
  Section,
  Specs,
  Text,
  type ViewProps,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import * as card from '../../theme/parts/card.styles.ts';
import type { pricingTable } from './schema.ts';
import * as styles from './styles.ts';

export function View({ block, level }: ViewProps<typeof pricingTable>): ReactNode {
  return (
    <Section block={block} level={level}>
      <Grid count={block.items.length} perRow={block.perRow} roomy={block.items.some(({ specs }) => specs)}>
        {block.items.map((plan, index) => (
          <li
            key={index}
            className={card.box}
            data-pictured={plan.image && ''}
            data-tone={plan.featured ? 'ink' : 'white'}
          >
            <PictureView picture={plan.image} width={600} shape={block.pictureShape} className={card.picture} />
            <div className={card.body}>
              <IconTile shapes={plan.image ? undefined : plan.icon} />
              <div className={styles.title}>
                <Heading level={innerLevel(block, level)}>{plan.title}</Heading>
                {plan.badge && (
                  <p className={styles.flag}>
                    <Badge label={plan.badge} />
                  </p>
                )}
                <SampleLabel sample={plan.sample} />
              </div>
              <Price of={plan} />
              <Text html={plan.text} />
              <Specs specs={plan.specs} />
              <Points points={plan.points} />
              {plan.action && (
                <div className={styles.foot}>
                  <ActionLink action={{ topic: plan.title, ...plan.action }} isMain={plan.featured === true} />
                </div>
              )}
            </div>
          </li>
        ))}
      </Grid>
    </Section>
  );
}
