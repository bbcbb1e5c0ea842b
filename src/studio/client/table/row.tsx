import { ArrowUpRight, Trash } from 'lucide';
import { memo, useId, useMemo, type ReactNode } from 'react';
import { isSameJson } from '../../../edit/json-text.ts';
import { valueAt } from '../../../format/json.ts';
import type { PageEntry, Problem } from '../../protocol/calls.ts';
import { canLeave } from '../pages/tree.ts';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { inOwnersWords } from '../problems/wording.ts';
import { setField } from '../state/edits.ts';
import { hashOf, open } from '../state/places.ts';
import { parseText, usedPart } from '../state/source.ts';
import { textOfChoice, type CellReader, type Column } from './cells.ts';
import { TypedCell, type CellProps } from './typed-cell.tsx';

function FlagCell({ file, column, cell, shared }: CellProps): ReactNode {
  const flip = (): void => setField(file, ['values', column.key], cell.value !== true, false);
  return (
    <label>
      <input
        type="checkbox"
        {...shared}
        checked={cell.value === true}
        onChange={flip}
        onKeyDown={({ key }) => key === 'Enter' && flip()}
      />
    </label>
  );
}

function ChoiceCell({ file, column: { key, schema, isRequired }, cell, shared }: CellProps): ReactNode {
  const choices = schema.enum ?? [];
  const chosen = choices.findIndex((choice) => isSameJson(choice, cell.written));
  const usual = schema.default === undefined ? '' : `${textOfChoice(schema.default, schema)} (usual)`;
  return (
    <select
      {...shared}
      value={chosen}
      onChange={({ target }) => setField(file, ['values', key], choices[Number(target.value)], false)}
    >
      {(!isRequired || chosen < 0) && (
        <option value={-1}>{chosen < 0 && cell.written !== undefined ? cell.text : usual}</option>
      )}
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {textOfChoice(choice, schema)}
        </option>
      ))}
    </select>
  );
}

function RichCell({ file, column, cell, shared }: CellProps): ReactNode {
  return (
    <button
      type="button"
      {...shared}
      aria-label={`${shared['aria-label']}: ${cell.text || 'empty'}. Opens the page.`}
      title="Change this on the page"
      onClick={() => open(file, ['values', column.key])}
    >
      <span>{cell.text}</span>
      <Glyph of={ArrowUpRight} />
    </button>
  );
}

const controls = { flag: FlagCell, choice: ChoiceCell, number: TypedCell, text: TypedCell, rich: RichCell };

function Remark({ id, problem }: { id: string; problem: Problem | undefined }): ReactNode {
  return (
    problem && (
      <small id={id} data-severity={problem.severity}>
        {inOwnersWords(problem).message}
      </small>
    )
  );
}

interface RowProps {
  page: PageEntry;
  /** The text of its file. */
  text: string | undefined;
  columns: readonly Column[];
  readCell: CellReader;
  /** Errors first. */
  problems: readonly Problem[] | undefined;
  /** The cell that Tab comes to, if it is in this row. */
  activeColumn: number | undefined;
  onDelete: (page: PageEntry) => void;
}

export const Row = memo(function PageRow({
  page,
  text,
  columns,
  readCell,
  problems = [],
  activeColumn,
  onDelete,
}: RowProps): ReactNode {
  const id = useId();
  const { file, title, route, isDraft } = page;
  const values = useMemo(() => valueAt(parseText(text), ['values']), [text]);
  const isAt = ({ path }: Problem, { key }: Column): boolean => path[0] === 'values' && path[1] === key;
  const isLacking = ({ key, isRequired }: Column): boolean =>
    isRequired && valueAt(values, [key]) === undefined && usedPart(values) === undefined;
  const ofPage = problems.find(
    (problem) =>
      problem.severity === 'error' &&
      !columns.some((column) => isAt(problem, column) || (problem.code === 'missing-value' && isLacking(column))),
  );
  const cellOf = (column: Column, index: number): ReactNode => {
    const cell = readCell(values, column);
    const problem = problems.find((one) => isAt(one, column));
    const severity = isLacking(column) ? 'error' : problem?.severity;
    const remarkId = `${id}-${index}`;
    const Control = controls[cell.control];
    const shared = {
      tabIndex: activeColumn === index + 1 ? 0 : -1,
      'aria-label': `${column.title} of ${route}`,
      'aria-describedby': severity && remarkId,
    };
    return (
      <td key={column.key} data-control={cell.control} data-usual={cell.written === undefined} data-severity={severity}>
        <Control file={file} column={column} cell={cell} shared={shared} />
        {isLacking(column) ? (
          <small id={remarkId} data-severity="error">
            Every page needs this.
          </small>
        ) : (
          <Remark id={remarkId} problem={problem} />
        )}
      </td>
    );
  };
  return (
    <tr>
      <th scope="row">
        <a href={hashOf(file)} tabIndex={activeColumn === 0 ? 0 : -1} aria-describedby={ofPage && id}>
          <strong>
            {isDraft && <span className="badge">Draft</span>} {title}
          </strong>
          <span>{route}</span>
        </a>
        <Remark id={id} problem={ofPage} />
      </th>
      {columns.map(cellOf)}
      <td className="row-end">
        {canLeave(page) && (
          <IconButton
            icon={Trash}
            label={`Delete ${route}`}
            tabIndex={activeColumn === columns.length + 1 ? 0 : -1}
            onClick={() => onDelete(page)}
          />
        )}
      </td>
    </tr>
  );
});
