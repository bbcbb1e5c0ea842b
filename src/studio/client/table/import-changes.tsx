import type { ReactNode } from 'react';
import { own, type Json, type JsonPath, type Schema } from '../../../format/json.ts';
import { figure, plural } from '../../../messages/counts.ts';
import type { ImportPreview, RowError, Some, ValueChange } from '../../protocol/table.ts';
import { inOwnersWords } from '../problems/wording.ts';
import { labelOf, nameOfPath } from '../state/names.ts';
import { useOverview } from '../state/store.ts';
import { createCellReader } from './cells.ts';

interface ChangesProps {
  preview: ImportPreview | undefined;
  schema: Schema;
  isWaiting: boolean;
}

function summaryOf({ created, updated, unchanged, errors }: ImportPreview): string {
  if (errors.count > 0)
    return `Nothing can be imported yet. Mend ${errors.count === 1 ? 'this' : 'these'}, then choose the spreadsheet again.`;
  if (created.count + updated.count === 0)
    return 'Nothing would change: the pages already say what the spreadsheet says.';
  return `${plural(created.count, 'new page')}, ${figure(updated.count)} changed, ${figure(unchanged.count)} unchanged.`;
}

function listOf<Item>(
  title: string,
  { count, first }: Some<Item>,
  show: (item: Item) => ReactNode,
  isOpen = true,
): ReactNode {
  return (
    count > 0 && (
      <details open={isOpen}>
        <summary>
          {title} ({figure(count)})
        </summary>
        <ul>
          {first.map((item, index) => (
            <li key={index}>{show(item)}</li>
          ))}
          {count > first.length && <li>And {figure(count - first.length)} more.</li>}
        </ul>
      </details>
    )
  );
}

/** What an import would do. */
export function ImportChanges({ preview, schema, isWaiting }: ChangesProps): ReactNode {
  const readCell = createCellReader({}, useOverview().values);
  const titleOf = ([key = '', ...rest]: JsonPath): string =>
    [labelOf(String(key), own(schema.properties ?? {}, String(key))), nameOfPath(rest)].filter(Boolean).join(' › ');
  const shown = (value: Json | undefined): string =>
    value === undefined
      ? '(empty)'
      : readCell({ value }, { key: 'value', title: '', schema: {}, isRequired: false }).text;
  const change = ({ path, before, after }: ValueChange, index: number): ReactNode => (
    <p key={index}>
      {titleOf(path)}: from <del>{shown(before)}</del> to <ins>{shown(after)}</ins>
    </p>
  );
  const error = ({ line, message, problem }: RowError): ReactNode => {
    const isInCell = problem?.path[0] === 'values' && problem.path.length > 1;
    const isOwnWording = !problem || (line !== undefined && problem.code === 'missing-value');
    return (
      <p data-severity="error">
        {line !== undefined && <strong>Line {line}: </strong>}
        {isInCell && !isOwnWording && `${titleOf(problem.path.slice(1))}: `}
        {isOwnWording ? message : inOwnersWords(problem).message}
      </p>
    );
  };
  return (
    <>
      <p role="status" className="import-summary">
        {isWaiting ? 'Reading the spreadsheet…' : preview && summaryOf(preview)}
      </p>
      {preview && (
        <div className="import-changes" aria-busy={isWaiting}>
          {listOf('Errors', preview.errors, error)}
          {listOf('Notes', { count: preview.notes.length, first: preview.notes }, (note) => note)}
          {listOf('Changed pages', preview.updated, ({ route, changes }) => (
            <>
              <strong>{route}</strong>
              {changes.map(change)}
            </>
          ))}
          {listOf('New pages', preview.created, (route) => route)}
          {listOf('Unchanged', preview.unchanged, (route) => route, false)}
        </div>
      )}
    </>
  );
}
