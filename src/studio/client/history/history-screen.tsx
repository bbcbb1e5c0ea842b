import { useCallback, useId, useState, type ReactNode } from 'react';
import type { Version } from '../../protocol/publishing.ts';
import { useAnswer } from '../parts/use-answer.ts';
import { ChangeList } from '../publishing/change-list.tsx';
import { call } from '../state/api.ts';
import { nameOfFile } from '../state/names.ts';
import { hashOf, hashOfScreen } from '../state/places.ts';
import { useOverview, useStudio } from '../state/store.ts';
import './history.css';
import { restore, timeOf } from './restore.ts';
import { VersionDialog } from './version-dialog.tsx';

const atATime = 15;
const most = 1000;

function Entry({ version, page }: { version: Version; page: string | undefined }): ReactNode {
  const id = useId();
  const [isViewing, setViewing] = useState(false);
  const { author, time, note, changes, file } = version;
  const part = page !== undefined && file !== undefined ? { from: file, to: page } : undefined;
  const isDeletion = part && changes.first.some(({ kind, field }) => kind === 'removed' && field === '');
  return (
    <article className="version" aria-labelledby={id}>
      <header>
        <div id={id}>
          <h2>
            <time dateTime={time}>{timeOf(version)}</time>
          </h2>
          <p>{note ? `${author}: ${note}` : author}</p>
        </div>
        {!isDeletion && (
          <div>
            <button type="button" className="button" aria-describedby={id} onClick={() => setViewing(true)}>
              View
            </button>
            <button type="button" className="button" aria-describedby={id} onClick={() => void restore(version, part)}>
              Restore
            </button>
          </div>
        )}
      </header>
      <ChangeList changes={changes} />
      {isViewing && <VersionDialog version={version} page={page} onClose={() => setViewing(false)} />}
    </article>
  );
}

/** The published versions of the site, or of one page, newest first. */
export function HistoryScreen({ page }: { page: string | undefined }): ReactNode {
  const overview = useOverview();
  const [count, setCount] = useState(atATime);
  const attempts = useStudio((state) => state.publishAttempts);
  const request = JSON.stringify([{ count, file: page }, overview.version, attempts]);
  const history = useAnswer(
    useCallback(() => call('history', (JSON.parse(request) as [{ count: number }])[0]), [request]),
  );
  return (
    <div className="history">
      <h1>{page === undefined ? 'History' : `History of ${nameOfFile(overview, page)}`}</h1>
      {page === undefined ? (
        <p>
          Each time the site was published. Restore makes the whole site as it was just after that, as a new change.
        </p>
      ) : (
        <p>
          Each time <a href={hashOf(page)}>this page</a> was changed and published. What it shares with other pages,
          such as a price, is in <a href={hashOfScreen('history')}>the site’s history</a>.
        </p>
      )}
      {!history && <p role="status">Reading the history…</p>}
      {history?.versions.length === 0 && (
        <p className="callout">
          {history.isKept
            ? 'Nothing has been published yet.'
            : 'No history is kept until the site is connected to a place where it is published.'}
        </p>
      )}
      {history?.versions.map((version) => (
        <Entry key={version.id} version={version} page={page} />
      ))}
      {history?.hasMore && count + atATime <= most && (
        <button type="button" className="button" onClick={() => setCount(count + atATime)}>
          Show earlier versions
        </button>
      )}
    </div>
  );
}
