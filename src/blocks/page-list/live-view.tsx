import {
  classes,
  Heading,
  IconTile,
  innerLevel,
  phrase,
  Section,
  useQueryParameter,
  useSite,
  useWords,
  type PageListing,
  type ViewProps,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import { Cards } from './cards.tsx';
import type { pageList } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

type Props = ViewProps<typeof pageList>;

const filterParameter = 'category';

export function needsScript({ pages }: Props['block']): boolean {
  return pages.filters !== undefined;
}

function Pager({
  pager: { page, pages, links },
  name,
}: {
  pager: NonNullable<PageListing['pager']>;
  name: string | undefined;
}): ReactNode {
  const { words } = useSite();
  const neighbour = (number: number, rel: string, label: string): ReactNode => {
    const link = links.find((candidate) => candidate.page === number);
    return (
      link && (
        <a href={link.href} rel={rel}>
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
            href={link.href}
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
    <>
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
            />
          </div>
        ))}
      </div>
      {pages.pager && <Pager pager={pages.pager} name={block.heading} />}
    </>
  );
}

function Filtered({ block, level }: Props): ReactNode {
  const words = useWords(ownWords);
  const { groups, filters = [], moreCards = [] } = block.pages;
  const [chosenTag, setChosenTag] = useQueryParameter(filterParameter);
  const chosen = chosenTag === undefined ? undefined : filters.find(({ tag }) => tag === chosenTag);
  const shown = groups.flatMap(({ cards }) => cards);
  const cards = chosen?.hrefs.flatMap((href) => [...shown, ...moreCards].find((card) => card.href === href) ?? []);
  const choose = (tag: string | undefined): void => {
    if (tag !== chosen?.tag) setChosenTag(tag);
  };
  return (
    <>
      <div className={styles.chips} role="group" aria-label={words.filters}>
        {filters.map(({ label, tag }, index) => (
          <button key={index} type="button" aria-pressed={tag === chosen?.tag} onClick={() => choose(tag)}>
            {label}
          </button>
        ))}
      </div>
      <p className={classes.visuallyHidden} aria-live="polite">
        {phrase(words.showing, { count: (cards ?? shown).length })}
      </p>
      {cards ? (
        <Groups block={{ ...block, pages: { groups: cards.length > 0 ? [{ cards }] : [] } }} level={level} />
      ) : (
        <Groups block={block} level={level} />
      )}
      {moreCards.length > 0 && (
        <noscript>
          <div className={styles.rest}>
            <Cards cards={moreCards} layout="links" level={level} />
          </div>
        </noscript>
      )}
    </>
  );
}

export function View({ block, level }: Props): ReactNode {
  return (
    <Section block={block} level={level}>
      {needsScript(block) ? <Filtered block={block} level={level} /> : <Groups block={block} level={level} />}
    </Section>
  );
}
