import {
  Card,
  CardRow,
  Grid,
  LinkList,
  phrase,
  useSite,
  useWords,
  type PageCard,
  type PictureShape,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import { credit, links, meta } from '../../theme/parts/card.styles.ts';
import { ownWords } from './words.ts';

interface Props {
  cards: readonly PageCard[];
  layout: 'cards' | 'compact' | 'links';
  level: number;
  linkLabel?: string | undefined;
  perRow?: number | undefined;
  pictureShape?: PictureShape | undefined;
}

export function Cards({ cards, layout, level, linkLabel, perRow, pictureShape }: Props): ReactNode {
  const words = useWords(ownWords);
  const { language } = useSite();
  if (layout === 'links')
    return <LinkList className={links} links={cards.map(({ title, href }) => ({ label: title, href }))} />;
  return (
    <Grid
      count={cards.length}
      perRow={perRow}
      tight={layout === 'compact'}
      roomy={layout === 'compact' || cards.length > 4}
    >
      {cards.map((card) => {
        const { href, title, icon, image, featured, byline } = card;
        if (layout === 'compact')
          return (
            <CardRow
              key={href}
              card={{ href, title, icon, image, featured }}
              level={level}
              pictureShape={pictureShape}
            />
          );
        const facts =
          byline &&
          [byline.category, byline.minutes && phrase(words.minutes, { minutes: byline.minutes }, language)]
            .filter(Boolean)
            .join(' · ');
        return (
          <Card
            key={href}
            card={{ ...card, linkLabel, badge: featured ? words.featured : card.badge }}
            level={level}
            pictureShape={pictureShape}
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
