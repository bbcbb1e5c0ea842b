import type { ReactNode } from 'react';
import type { LabelledLink, PictureShape } from '../../format/fields.ts';
import type { Html, Picture } from '../../format/resolved.ts';
import { useSite } from '../site-context.ts';
import * as styles from './card.styles.ts';
import { Badge, IconTile, Points, SampleLabel, Specs } from './details.tsx';
import { Link, LinkList } from './links.tsx';
import { PictureView } from './picture.tsx';
import { Heading } from './section.tsx';

interface CardFields {
  title: string;
  href?: string;
  linkLabel?: string;
  icon?: Html;
  image?: Picture;
  badge?: string;
  badgeColor?: string;
  points?: string[];
  specs?: { label: string; value: string }[];
  links?: LabelledLink[];
  featured?: boolean;
  sample?: boolean;
}

interface Props {
  card: CardFields;
  level: number;
  pictureShape?: PictureShape | undefined;
  /** The card's own words, under its title. */
  children?: ReactNode;
}

function Words({ card: { title, href, points, specs, links }, level, children }: Props): ReactNode {
  return (
    <>
      <Heading level={level}>
        {href ? (
          <Link href={href} className={styles.coverLink}>
            {title}
          </Link>
        ) : (
          title
        )}
      </Heading>
      {children}
      <Points points={points} />
      <Specs specs={specs} />
      <LinkList links={links} className={styles.links} />
    </>
  );
}

/** It only shows that the card can be clicked; the title is the link. */
function Invitation({ card: { href, linkLabel } }: { card: CardFields }): ReactNode {
  const { words } = useSite();
  return (
    href && (
      <p className={styles.invitation} aria-hidden="true">
        {linkLabel ?? words.learnMore}
      </p>
    )
  );
}

export function Card({ card, level, pictureShape, children, above }: Props & { above?: ReactNode }): ReactNode {
  const icon = card.image ? undefined : card.icon;
  return (
    <li
      className={styles.box}
      data-pictured={card.image && ''}
      data-tone="white"
      data-featured={card.featured ? '' : undefined}
    >
      <PictureView picture={card.image} width={600} shape={pictureShape} className={styles.picture} />
      <div className={styles.body}>
        {Boolean(icon ?? card.badge ?? card.sample) && (
          <div className={styles.top}>
            <IconTile shapes={icon} />
            <Badge label={card.badge} color={card.badgeColor} />
            <SampleLabel sample={card.sample} />
          </div>
        )}
        {above}
        <Words card={card} level={level}>
          {children}
        </Words>
        <Invitation card={card} />
      </div>
    </li>
  );
}

/** A card with its icon beside its words: small and boxed, or `plain` without the box. */
export function CardRow({ card, level, pictureShape, children, plain }: Props & { plain?: boolean }): ReactNode {
  return (
    <li
      className={styles.row}
      data-tone={plain ? undefined : 'white'}
      data-plain={plain ? '' : undefined}
      data-linked={card.href && !plain ? '' : undefined}
      data-featured={card.featured && !plain ? '' : undefined}
    >
      {card.icon ? (
        <IconTile shapes={card.icon} />
      ) : (
        <PictureView picture={card.image} width={72} narrow="144px" shape={pictureShape} />
      )}
      <div>
        <Words card={card} level={level}>
          {children}
        </Words>
        <Badge label={card.badge} color={card.badgeColor} />
        <SampleLabel sample={card.sample} />
        {plain && <Invitation card={card} />}
      </div>
    </li>
  );
}
