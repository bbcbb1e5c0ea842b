import {
  classes,
  Heading,
  IconTile,
  innerLevel,
  phrase,
  Section,
  useSite,
  useWords,
  type PageListing,
  type ViewProps,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import { Cards } from './cards.tsx';
import type { pageList, PageListExtras } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

type Props = ViewProps<typeof pageList, PageListExtras>;

function Pager({
  pager: { page, pages, links },
  name,
  hash,
}: {
  pager: NonNullable<PageListing['pager']>;
  name: string | undefined;
  hash: string;
}): ReactNode {
  const { words } = useSite();
  const neighbour = (number: number, rel: string, label: string): ReactNode => {
    const link = links.find((candidate) => candidate.page === number);
    return (
      link && (
        <a href={link.href + hash} rel={rel}>
          {label}
        </a>
      )
    );
  };
  return (
    <nav aria-label={[name, phrase(words.pageOf, { page, pages })].filter(Boolean).join(': ')}>
      <div className={styles.chips}>
        {neighbour(page - 1, 'prev', words.previous)}
        {links.map((link) => (
          <a
            key={link.page}
            href={link.href + hash}
            aria-label={phrase(words.pageNumber, { page: link.page })}
            aria-current={link.page === page ? 'page' : undefined}
          >
            {link.page}
          </a>
        ))}
        {neighbour(page + 1, 'next', words.next)}
      </div>
    </nav>
  );
}

function Groups({ block, level }: Props): ReactNode {
  const words = useWords(ownWords);
  const { pages, layout = 'cards' } = block;
  const groupLevel = innerLevel(block, level);
  if (pages.groups.length === 0) return <p>{words.emptyList}</p>;
  return (
    <div className={layout === 'links' ? styles.linkColumns : undefined}>
      {pages.groups.map(({ title, description, icon, cards }, index) => (
        <div key={index} className={styles.group} data-short={title && cards.length <= 12 ? '' : undefined}>
          {title && (
            <div className={styles.groupHead}>
              <IconTile shapes={icon} />
              <div>
                <Heading level={groupLevel}>{title}</Heading>
                {description && <p>{description}</p>}
              </div>
            </div>
          )}
          <Cards
            cards={cards}
            layout={layout}
            level={title ? groupLevel + 1 : groupLevel}
            linkLabel={block.linkLabel}
            perRow={block.perRow}
            pictureShape={block.pictureShape}
          />
        </div>
      ))}
    </div>
  );
}

function Chips({ pages: { filters, groups }, hash }: { pages: PageListing; hash: string }): ReactNode {
  const words = useWords(ownWords);
  const { language } = useSite();
  if (!filters) return null;
  return (
    <>
      <div className={styles.chips} role="group" aria-label={words.filters} data-print="no">
        {filters.map(({ label, tag, href, isChosen }, index) => (
          <a
            key={index}
            href={href + hash}
            aria-current={isChosen || undefined}
            data-stays-put=""
            data-answers={tag && `category=${tag}`}
          >
            {label}
          </a>
        ))}
      </div>
      <p className={classes.visuallyHidden}>
        {phrase(words.showing, { count: groups.flatMap(({ cards }) => cards).length }, language)}
      </p>
    </>
  );
}

export function View({ block, level }: Props): ReactNode {
  const { id, pages, position, heading } = block;
  // The links between a list's pages lead to the list, unless it stands at the top anyway.
  const needsAnchor = position > 0 && (pages.pager ?? pages.filters) !== undefined;
  const ownId = needsAnchor && !id ? `ms-list-${position}` : undefined;
  const hash = needsAnchor ? `#${id ?? ownId}` : '';
  return (
    <Section block={block} level={level}>
      <div id={ownId}>
        <Chips pages={pages} hash={hash} />
        <Groups block={block} level={level} />
        {pages.pager && <Pager pager={pages.pager} name={heading} hash={hash} />}
      </div>
    </Section>
  );
}
