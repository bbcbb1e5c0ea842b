import type { ReactNode } from 'react';
import type { PageCard } from '../../format/resolved.ts';
import { phrase } from '../../format/words.ts';
import { credit, links, meta } from '../../theme/parts/card.styles.ts';
import { Card, CardRow } from '../../theme/parts/card.tsx';
import { LinkList } from '../../theme/parts/links.tsx';
import { Grid } from '../../theme/parts/section.tsx';
import { useSite } from '../../theme/site-context.ts';

interface Props {
  cards: readonly PageCard[];
  layout: 'cards' | 'compact' | 'links';
  level: number;
  linkLabel?: string | undefined;
}

export function Cards({ cards, layout, level, linkLabel }: Props): ReactNode {
  const { words } = useSite();
  if (layout === 'links')
    return <LinkList className={links} links={cards.map(({ title, href }) => ({ label: title, href }))} />;
  return (
    <Grid count={cards.length} tight={layout === 'compact'} roomy={layout === 'compact' || cards.length > 4}>
      {cards.map((card) => {
        const { href, title, icon, image, featured, byline } = card;
        if (layout === 'compact')
          return <CardRow key={href} card={{ href, title, icon, image, featured }} level={level} />;
        const facts =
          byline &&
          [byline.category, byline.minutes && phrase(words.minutes, { minutes: byline.minutes })]
            .filter(Boolean)
            .join(' · ');
        return (
          <Card
            key={href}
            card={{ ...card, linkLabel, badge: featured ? words.featured : card.badge }}
            level={level}
            above={
              facts && (
                <p className={meta}>
                  <b>{facts}</b>
                </p>
              )
            }
          >
            <p>{card.text}</p>
            {byline && (
              <p className={credit}>
                {`${byline.author} `}
                <span>{byline.published}</span>
              </p>
            )}
          </Card>
        );
      })}
    </Grid>
  );
}
