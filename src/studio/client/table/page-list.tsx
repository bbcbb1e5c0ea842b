import { group } from 'd3-array';
import { useMemo, useState, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { figure } from '../../../messages/counts.ts';
import type { PageEntry, TemplateEntry } from '../../protocol/calls.ts';
import { matches, SearchBox } from '../parts/search-box.tsx';
import { sourceOf } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { columnsOf, compareCells, createCellReader } from './cells.ts';
import { Grid, type Sort } from './grid.tsx';
import { pageSize, Pager } from './pager.tsx';

interface View {
  query: string;
  onlyErrors: boolean;
  sort: Sort;
  start: number;
}

const firstView: View = { query: '', onlyErrors: false, sort: { key: undefined, direction: 1 }, start: 0 };
/** Opening a page leaves this screen, and coming back should find the table as it was. */
let latest: { template: string; view: View } | undefined;

/** The filter, the table and its pager. The pages' files must have been read. */
export function PageList({ template, pages }: { template: TemplateEntry; pages: readonly PageEntry[] }): ReactNode {
  const { name, schema } = template;
  const { values: siteValues } = useOverview();
  const found = useStudio(({ preview }) => preview?.problems);
  const [view, setView] = useState(latest?.template === name ? latest.view : firstView);
  const { query, onlyErrors, sort } = view;
  const change = (part: Partial<View>): void => {
    latest = { template: name, view: { ...view, start: 0, ...part } };
    setView(latest.view);
  };
  const columns = useMemo(() => columnsOf(schema), [schema]);
  const readCell = useMemo(() => createCellReader(schema, siteValues), [schema, siteValues]);
  const problems = useMemo(
    () => group(found?.toSorted((a, b) => a.severity.localeCompare(b.severity)) ?? [], ({ file }) => file),
    [found],
  );
  const hasErrors = ({ file }: PageEntry): boolean => problems.get(file)?.[0]?.severity === 'error';

  const arranged = (): string[] => {
    const column = columns.find(({ key }) => key === sort.key);
    const rows = pages
      .filter((page) => !onlyErrors || hasErrors(page))
      .flatMap(({ file, route, title }) => {
        const values = column || query !== '' ? valueAt(sourceOf(file), ['values']) : undefined;
        // A default is on every page, and would tell none from another.
        const ownTexts = (): string[] =>
          columns.filter(({ key }) => valueAt(values, [key]) !== undefined).map((one) => readCell(values, one).text);
        if (query !== '' && !matches(query, [route, title, ...ownTexts()].join(' '))) return [];
        return { file, cell: column ? readCell(values, column) : { value: route, text: route } };
      });
    return rows.toSorted((a, b) => compareCells(a.cell, b.cell, sort.direction)).map(({ file }) => file);
  };
  // A row stays where it is while its cells are edited, even if it would now be sorted or filtered elsewhere.
  const arrangement = useMemo(
    () => JSON.stringify([query, onlyErrors, sort, pages.map(({ file }) => file)]),
    [query, onlyErrors, sort, pages],
  );
  const [order, setOrder] = useState(() => ({ arrangement, files: arranged() }));
  if (order.arrangement !== arrangement) setOrder({ arrangement, files: arranged() });

  const byFile = useMemo(() => new Map(pages.map((page) => [page.file, page])), [pages]);
  const count = order.files.length;
  const start = view.start < count ? view.start : 0;
  const shown = order.files.slice(start, start + pageSize).flatMap((file) => byFile.get(file) ?? []);
  const faulty = pages.filter(hasErrors).length;
  return (
    <>
      <div className="table-tools">
        <SearchBox label="Filter pages" query={query} onChange={(typed) => change({ query: typed })} />
        {(faulty > 0 || onlyErrors) && (
          <label>
            <input
              type="checkbox"
              checked={onlyErrors}
              onChange={({ target }) => change({ onlyErrors: target.checked })}
            />
            Only with errors ({figure(faulty)})
          </label>
        )}
        <Pager start={start} count={count} none="No page matches." onTurn={(to) => change({ start: to })} />
      </div>
      <Grid
        key={start}
        pages={shown}
        columns={columns}
        readCell={readCell}
        problems={problems}
        sort={sort}
        onSort={(next) => change({ sort: next })}
      />
      <p className="hint">
        Click a cell, or use the arrows and Enter, to change it. Faint values are the template’s usual ones.
      </p>
    </>
  );
}
