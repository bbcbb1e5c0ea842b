import { useCallback, useState, type ReactNode } from 'react';
import { figure, plural } from '../../../messages/counts.ts';
import { ProblemList } from '../parts/problem-list.tsx';
import { useReply } from '../parts/use-reply.ts';
import { asRefused, call, type Refused } from '../state/api.ts';
import { announce, applyPlan } from '../state/edits.ts';
import { showNotice } from '../state/notices.ts';
import { openScreen } from '../state/places.ts';
import { useStudio } from '../state/store.ts';
import './find.css';
import { Results } from './results.tsx';

/** Opening a result leaves this screen, and coming back should find the search as it was. */
let latestForm = { phrase: '', replacement: '', matchCase: false, wholeWord: false, isReplacing: false };

/** Stands among the skipped matches for all those that are not listed. */
const unlisted = 'unlisted';

export function searchFor(phrase: string, replacement: string): void {
  latestForm = { phrase, replacement, matchCase: true, wholeWord: true, isReplacing: true };
  openScreen('find');
}

export function FindScreen(): ReactNode {
  const [form, setForm] = useState(latestForm);
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set());
  const [failure, setFailure] = useState<Refused>();
  const [isBusy, setBusy] = useState(false);
  const { phrase, replacement, matchCase, wholeWord, isReplacing } = form;
  const drafts = useStudio((state) => state.drafts);
  const version = useStudio(({ overview }) => overview?.version);
  const { answer, refused, isCurrent } = useReply(
    useCallback(
      async () => ({ ...(await call('find', { phrase, matchCase, wholeWord }, drafts)), version }),
      [phrase, matchCase, wholeWord, drafts, version],
    ),
  );

  const change = (part: Partial<typeof form>): void => {
    setForm((latestForm = { ...form, ...part }));
    setFailure(undefined);
    if (!('replacement' in part)) setSkipped(new Set());
  };
  const tick = (ids: readonly string[], isTicked: boolean): void =>
    setSkipped(new Set(isTicked ? [...skipped].filter((id) => !ids.includes(id)) : [...skipped, ...ids]));
  const option = (key: 'matchCase' | 'wholeWord' | 'isReplacing', label: string): ReactNode => (
    <label className="find-tick">
      <input type="checkbox" checked={form[key]} onChange={({ target }) => change({ [key]: target.checked })} /> {label}
    </label>
  );

  const hasPhrase = phrase.trim() !== '';
  const { count = 0, first = [] } = (hasPhrase && answer) || {};
  const more = count - first.length;
  const chosen = first.filter(({ id }) => !skipped.has(id)).length + (skipped.has(unlisted) ? 0 : more);
  const canReplace = isCurrent && !isBusy && chosen > 0;
  const replace = async (): Promise<void> => {
    setBusy(true);
    try {
      const search = { phrase, matchCase, wholeWord };
      const input = { search, replacement, skipped: [...skipped], skipsUnlisted: skipped.has(unlisted) };
      const { replaced, notes, edits } = await applyPlan('replace', input);
      if (Object.keys(edits).length > 0) announce([`Replaced in ${plural(replaced, 'place')}.`, ...notes].join(' '));
      else showNotice(['Nothing changed.', ...notes].join(' '));
      setSkipped(new Set());
    } catch (error) {
      setFailure(asRefused(error));
    }
    setBusy(false);
  };

  const fault = failure ?? (hasPhrase ? refused : undefined);
  const status = (): string => {
    if (!hasPhrase) return 'Looks through the words of every page, template and shared section, and the site settings.';
    if (!isCurrent) return 'Looking…';
    if (refused) return '';
    return count === 0 ? `“${phrase}” was not found.` : `Found in ${plural(count, 'place')}.`;
  };
  return (
    <div className="find-screen">
      <h1>Find and replace</h1>
      <div className="find-form" role="search" aria-label="The site's words">
        <label className="field">
          <span className="field-label">Find</span>
          <input type="search" value={phrase} onChange={({ target }) => change({ phrase: target.value })} />
        </label>
        <div className="find-options">
          {option('matchCase', 'Match case')}
          {option('wholeWord', 'Whole words')}
          {option('isReplacing', 'Replace')}
        </div>
        {isReplacing && (
          <div className="find-replacement">
            <label className="field">
              <span className="field-label">Replace with</span>
              <input
                type="search"
                value={replacement}
                onChange={({ target }) => change({ replacement: target.value })}
              />
            </label>
            <button
              type="button"
              className="button"
              data-look="primary"
              aria-disabled={!canReplace}
              onClick={() => canReplace && void replace()}
            >
              {isBusy ? 'Replacing…' : `${replacement === '' ? 'Remove' : 'Replace'} in ${plural(chosen, 'place')}`}
            </button>
          </div>
        )}
      </div>
      <div className="find-status">
        <p role="status">{status()}</p>
        {isReplacing && count > 1 && (
          <label className="find-tick">
            <input
              type="checkbox"
              checked={chosen === count}
              onChange={({ target }) => tick([unlisted, ...first.map(({ id }) => id)], target.checked)}
            />
            Tick all
          </label>
        )}
      </div>
      {fault && (
        <div className="fault" role="alert">
          {fault.message}
          {fault.problems.length > 0 && <ProblemList problems={fault.problems} />}
        </div>
      )}
      <Results
        found={first}
        phrase={phrase}
        replacement={isReplacing ? replacement : undefined}
        skipped={skipped}
        onTick={tick}
      />
      {more > 0 && !isReplacing && <p>{figure(more)} more are not listed. Type a longer phrase to see them.</p>}
      {more > 0 && isReplacing && (
        <label className="find-tick">
          <input
            type="checkbox"
            checked={!skipped.has(unlisted)}
            onChange={({ target }) => tick([unlisted], target.checked)}
          />
          Also replace in the {plural(more, 'place')} not listed
        </label>
      )}
    </div>
  );
}
