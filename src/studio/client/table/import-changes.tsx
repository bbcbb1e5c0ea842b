import type { ReactNode } from 'react';
import { own, type Json, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { figure, plural } from '../../../messages/counts.ts';
import type { ImportPreview, RowError, Some, ValueChange } from '../../protocol/table.ts';
import { inOwnersWords } from '../problems/wording.ts';
import { labelOf, nameOfPath } from '../state/names.ts';
import { useOverview } from '../state/store.ts';
import { createCellReader } from './cells.ts';

export const nouns = { page: ['page', 'pages'], branch: ['branch', 'branches'] } as const;

interface ChangesProps {
  /** What each row is. */
  kind: keyof typeof nouns;
  preview: ImportPreview | undefined;
  schema: Schema;
  isWaiting: boolean;
}

function summaryOf(
  { created, updated, unchanged, errors, pages }: ImportPreview,
  [one, many]: readonly [string, string],
): string {
  if (errors.count > 0)
    return `Nothing can be imported yet. Mend ${errors.count === 1 ? 'this' : 'these'}, then choose the spreadsheet again.`;
  if (created.count + updated.count + (pages?.count ?? 0) === 0)
    return `Nothing would change: the ${many} already say what the spreadsheet says.`;
  return `${plural(created.count, `new ${one}`, `new ${many}`)}, ${figure(updated.count)} changed, ${figure(unchanged.count)} unchanged.`;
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
export function ImportChanges({ kind, preview, schema, isWaiting }: ChangesProps): ReactNode {
  const { values } = useOverview();
  const [, many] = nouns[kind];
  const readCell = createCellReader({}, values);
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
    const cell = problem?.path[0] === 'values' ? problem.path.slice(1) : kind === 'branch' ? (problem?.path ?? []) : [];
    const isOwnWording = !problem || (line !== undefined && problem.code === 'missing-value');
    return (
      <p data-severity="error">
        {line !== undefined && <strong>Line {line}: </strong>}
        {cell.length > 0 && !isOwnWording && `${titleOf(cell)}: `}
        {isOwnWording ? message : inOwnersWords(problem).message}
      </p>
    );
  };
  return (
    <>
      <p role="status" className="import-summary">
        {isWaiting ? 'Reading the spreadsheet…' : preview && summaryOf(preview, nouns[kind])}
      </p>
      {preview && (
        <div className="import-changes" aria-busy={isWaiting}>
          {listOf('Errors', preview.errors, error)}
          {listOf('Notes', { count: preview.notes.length, first: preview.notes }, (note) => note)}
          {listOf(`Changed ${many}`, preview.updated, ({ route, changes }) => (
            <>
              <strong>{route}</strong>
              {changes.map(change)}
            </>
          ))}
          {listOf(`New ${many}`, preview.created, String)}
          {preview.pages && listOf('Their new or changed pages', preview.pages, String, false)}
          {listOf('Unchanged', preview.unchanged, String, false)}
        </div>
      )}
    </>
  );
}
