import { ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import { nameOf, reachInWords, type Change, type Changes } from '../../../deploy/sentences.ts';
import { capitalised } from '../../../format/words.ts';
import { plural } from '../../../messages/counts.ts';
import { Glyph } from '../parts/glyph.tsx';
import { nameOfFile } from '../state/names.ts';
import { useOverview } from '../state/store.ts';

function Where({ change }: { change: Change }): ReactNode {
  const overview = useOverview();
  const [words, { reach }] = [reachInWords(change), change];
  if (!reach || words === '') return null;
  const names = reach.isEverywhere ? [] : reach.files.map((file) => nameOfFile(overview, file));
  if (names.length > 0 && reach.count > names.length) names.push('…');
  return <small>{[capitalised(words), names.join(', ')].filter(Boolean).join(': ')}</small>;
}

function Row({ change }: { change: Change }): ReactNode {
  const { kind, before, after } = change;
  const isReplaced = before !== undefined && after !== undefined;
  return (
    <li>
      <p>
        <strong>{nameOf(change)}</strong> {!(isReplaced && kind === 'changed') && <em>{kind}</em>}
      </p>
      {(before ?? after) !== undefined && (
        <p>
          {before !== undefined && <del>{before}</del>}
          {isReplaced && (
            <>
              {' '}
              <Glyph of={ArrowRight} />
              <span className="visually-hidden">to</span>{' '}
            </>
          )}
          {after !== undefined && <ins>{after}</ins>}
        </p>
      )}
      <Where change={change} />
    </li>
  );
}

export function ChangeList({ changes: { first, more } }: { changes: Changes }): ReactNode {
  return (
    <ul className="change-list" aria-label="Changes">
      {first.map((change, index) => (
        <Row key={index} change={change} />
      ))}
      {more > 0 && <li>And {plural(more, 'more change')}</li>}
    </ul>
  );
}
