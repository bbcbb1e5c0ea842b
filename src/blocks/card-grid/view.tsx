import { Card, CardRow, Grid, innerLevel, Section, SideSection, Text, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { cardGrid } from './schema.ts';
import { plainGrid, plainList } from './styles.ts';

export function View({ block, level }: ViewProps<typeof cardGrid>): ReactNode {
  const { items, layout = 'cards', perRow, pictureShape } = block;
  const Item = layout === 'cards' ? Card : CardRow;
  const cards = items.map((item, index) => (
    <Item
      key={index}
      card={item}
      level={innerLevel(block, level)}
      pictureShape={pictureShape}
      plain={layout === 'plain'}
    >
      <Text html={item.text} />
    </Item>
  ));
  const roomy = items.some(
    ({ specs, links, points, text = '' }) =>
      Boolean(specs ?? links ?? points) || text.length > (layout === 'compact' ? 0 : 150),
  );
  const isEven = items.length % 2 === 0 && items.length > 2;
  // A heading alone would leave the column beside the items empty, so they run across the page under it.
  if (layout === 'plain' && (perRow !== undefined || (!block.text && items.length >= 3))) {
    return (
      <Section block={block} level={level}>
        <div className={plainGrid}>
          <Grid count={items.length} perRow={perRow}>
            {cards}
          </Grid>
        </div>
      </Section>
    );
  }
  if (layout === 'plain') {
    return (
      <SideSection block={block} level={level} shape="beside">
        <ul className={plainList} data-brief={isEven ? '' : undefined}>
          {cards}
        </ul>
      </SideSection>
    );
  }
  return (
    <Section block={block} level={level}>
      <Grid count={items.length} perRow={perRow} roomy={roomy} tight={layout === 'compact'}>
        {cards}
      </Grid>
    </Section>
  );
}
