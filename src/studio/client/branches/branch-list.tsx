import { group } from 'd3-array';
import { Plus, Upload } from 'lucide';
import { useMemo, useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { fileOfBranch, templateForBranches, type BranchEntry } from '../../protocol/branches.ts';
import { ProblemMark } from '../form/field-problems.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { matches, SearchBox } from '../parts/search-box.tsx';
import { hashOf } from '../state/places.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { ImportDialog } from '../table/import-dialog.tsx';
import { pageSize, Pager } from '../table/pager.tsx';
import { NewBranchDialog } from './branch-dialogs.tsx';
import './branches.css';

/** Opening a branch leaves this screen, and coming back should find the list as it was. */
let latestView = { query: '', start: 0 };

export function searchedWords({ name, address, phone, code }: BranchEntry): string {
  return [name, address, phone, code].join(' ');
}

function Row({
  branch: { id, name, address, phone },
  pageCount,
}: {
  branch: BranchEntry;
  pageCount: number;
}): ReactNode {
  const file = fileOfBranch(id);
  const isUnsaved = useStudio(({ drafts }) => file in drafts);
  return (
    <li>
      <a href={hashOf(file)}>
        <strong>
          {name}{' '}
          {isUnsaved ? (
            <span className="mark" role="img" aria-label="unsaved" />
          ) : (
            <ProblemMark file={file} path={[]} />
          )}
        </strong>
        <span>{address ?? <em>The business’s address</em>}</span>
        <span>{phone ?? <em>The business’s phone</em>}</span>
        <small>{pageCount === 0 ? 'No page yet' : plural(pageCount, 'page')}</small>
      </a>
    </li>
  );
}

export function BranchList(): ReactNode {
  const overview = useOverview();
  const { branches, pages } = overview;
  const [importing, setImporting] = useState<{ file?: File }>();
  const [view, setView] = useState(latestView);
  const [isAdding, setAdding] = useState(false);
  const { query } = view;
  const pagesOf = useMemo(() => group(pages, ({ branch }) => branch), [pages]);
  const found = useMemo(() => branches.filter((branch) => matches(query, searchedWords(branch))), [branches, query]);
  const start = view.start < found.length ? view.start : 0;
  return (
    <div className="table-screen">
      <div className="table-title">
        <h1>Branches</h1>
        <button type="button" className="button" data-look="primary" onClick={() => setAdding(true)}>
          <Glyph of={Plus} /> Add a branch
        </button>
        <button type="button" className="button" onClick={() => setImporting({})}>
          <Glyph of={Upload} /> Import a spreadsheet
        </button>
      </div>
      {branches.length === 0 ? (
        <p className="callout">
          Does your business have more than one address? Add each as a branch. Its pages then show its own phone number,
          address and opening hours.
        </p>
      ) : (
        <>
          <div className="table-tools">
            <SearchBox
              label="Filter branches"
              query={query}
              onChange={(typed) => setView((latestView = { query: typed, start: 0 }))}
            />
            <Pager
              start={start}
              count={found.length}
              none="No branch matches."
              onTurn={(to) => setView((latestView = { query, start: to }))}
            />
          </div>
          <ul key={start} className="branch-list" aria-label="Branches">
            {found.slice(start, start + pageSize).map((branch) => (
              <Row key={branch.id} branch={branch} pageCount={pagesOf.get(branch.id)?.length ?? 0} />
            ))}
          </ul>
        </>
      )}
      {importing && (
        <ImportDialog
          kind="branch"
          template={templateForBranches(overview)}
          file={importing.file}
          onFile={(file) => setImporting({ file })}
          onClose={() => setImporting(undefined)}
        />
      )}
      {isAdding && <NewBranchDialog onClose={() => setAdding(false)} />}
    </div>
  );
}
