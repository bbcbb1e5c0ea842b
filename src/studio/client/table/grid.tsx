import { ArrowDown, ArrowUp } from 'lucide';
import { useState, type FocusEvent, type ReactNode } from 'react';
import type { PageEntry, Problem } from '../../protocol/calls.ts';
import { WithdrawDialog } from '../pages/page-dialogs.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { textOf, useStudio } from '../state/store.ts';
import type { CellReader, Column } from './cells.ts';
import { followArrows } from './grid-keys.ts';
import { Row } from './row.tsx';

export interface Sort {
  /** Without a key, the pages are in the order of their addresses. */
  key: string | undefined;
  direction: 1 | -1;
}

interface GridProps {
  pages: readonly PageEntry[];
  columns: readonly Column[];
  readCell: CellReader;
  problems: ReadonlyMap<string, Problem[]>;
  sort: Sort;
  onSort: (sort: Sort) => void;
}

/** The table is one stop for Tab, and the arrows move within it. */
export function Grid({ pages, columns, readCell, problems, sort, onSort }: GridProps): ReactNode {
  const work = useStudio((state) => state);
  const [active, setActive] = useState({ row: 1, column: 0 });
  const [leaving, setLeaving] = useState<PageEntry>();
  const activeRow = Math.min(active.row, pages.length);
  const followFocus = ({ target }: FocusEvent): void => {
    const [row, cell] = [target.closest('tr'), target.closest<HTMLTableCellElement>('td, th')];
    if (row && cell) setActive({ row: row.rowIndex, column: cell.cellIndex });
  };
  const heading = ({ key, title }: { key: string | undefined; title: string }, index: number): ReactNode => {
    const direction = sort.key === key ? sort.direction : undefined;
    return (
      <th key={index} scope="col" aria-sort={direction && (direction > 0 ? 'ascending' : 'descending')}>
        <button
          type="button"
          tabIndex={activeRow === 0 && active.column === index ? 0 : -1}
          onClick={() => onSort({ key, direction: direction === 1 ? -1 : 1 })}
        >
          {title} {direction && <Glyph of={direction > 0 ? ArrowUp : ArrowDown} />}
        </button>
      </th>
    );
  };
  return (
    <div className="page-grid">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA's grid pattern is a table with this role */}
      <table role="grid" aria-label="Pages" onFocus={followFocus} onKeyDown={followArrows}>
        <thead>
          <tr>
            {[{ key: undefined, title: 'Page' }, ...columns].map(heading)}
            <th scope="col" className="row-end">
              <span className="visually-hidden">Delete</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {pages.map((page, index) => (
            <Row
              key={page.file}
              page={page}
              text={textOf(work, page.file)}
              columns={columns}
              readCell={readCell}
              problems={problems.get(page.file)}
              activeColumn={activeRow === index + 1 ? active.column : undefined}
              onDelete={setLeaving}
            />
          ))}
        </tbody>
      </table>
      {leaving && <WithdrawDialog page={leaving} isDeleting onClose={() => setLeaving(undefined)} />}
    </div>
  );
}
