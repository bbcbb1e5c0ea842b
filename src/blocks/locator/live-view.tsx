import { classes, innerLevel, Section, useWords, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import { Entries, ListPager } from './entries.tsx';
import type { LocatorExtras } from './listing.ts';
import { LocatorMap } from './map.tsx';
import type { locator } from './schema.ts';
import { SearchForm } from './search-form.tsx';
import * as styles from './styles.ts';
import { useSearch } from './use-search.ts';
import { ownWords } from './words.ts';

/** More pins than this would cover each other, so a longer list is drawn as points until it is searched. */
const mostPins = 12;

export function View({ block, level }: ViewProps<typeof locator, LocatorExtras>): ReactNode {
  const { id, position, folder, unit, pager, overview, limit = 5 } = block;
  const words = useWords(ownWords);
  const search = useSearch(folder, limit);
  const found = search.found?.entries.length ? search.found : undefined;
  const entries = found?.entries ?? block.entries;
  const isNumbered = overview !== undefined && (found !== undefined || (!pager && entries.length <= mostPins));
  // The links between the list's pages lead to the list, unless it stands at the top anyway.
  const ownId = pager && position > 0 && !id ? `ms-list-${position}` : undefined;
  return (
    <Section block={block} level={level}>
      <div id={ownId} className={styles.layout} data-mapped={overview && ''}>
        <div data-part="search">
          <SearchForm search={search} canLocate={overview !== undefined} />
        </div>
        {overview && (
          <LocatorMap folder={folder} overview={overview} numbered={isNumbered ? entries : undefined} found={found} />
        )}
        <div data-part="list" aria-busy={search.state.kind === 'loading' || undefined}>
          <Entries
            entries={entries}
            isNumbered={isNumbered}
            origin={found?.origin}
            unit={unit}
            level={innerLevel(block, level)}
          />
          {found?.hasMore && (
            <button type="button" className={classes.button} onClick={search.extend} data-print="no">
              {words.locatorMore}
            </button>
          )}
          {!found && pager && <ListPager pager={pager} hash={position > 0 ? `#${id ?? ownId}` : ''} />}
        </div>
      </div>
    </Section>
  );
}
