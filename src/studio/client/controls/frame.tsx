import { Plus, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { FieldProblems, useProblemsAt } from '../form/field-problems.tsx';
import type { FieldProps } from '../form/shape.ts';
import { Glyph } from '../parts/glyph.tsx';
import { helpOf } from '../state/names.ts';
import { fieldKey } from '../state/source.ts';
import './controls.css';

interface FrameProps {
  field: FieldProps;
  children: ReactNode;
}

/** What ties an input to the label, the problems and the help of its `Labelled`. */
export function useInputAttributes(
  { file, path }: FieldProps,
  id: string,
): { id: string; 'aria-describedby': string; 'aria-invalid': boolean } {
  const isInvalid = useProblemsAt(file, path).some(({ severity }) => severity === 'error');
  return { id, 'aria-describedby': `${id}-problems ${id}-hint`, 'aria-invalid': isInvalid };
}

/** A field with one main input, which has this `id`. */
export function Labelled({ field, id, help, children }: FrameProps & { id: string; help?: string }): ReactNode {
  const { file, path, label, schema, isBare } = field;
  return (
    <div className="field special-field" data-field={fieldKey(file, path)}>
      <label htmlFor={id} className={isBare ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children}
      <FieldProblems id={`${id}-problems`} file={file} path={path} />
      <p id={`${id}-hint`} className="hint">
        {!isBare && (help ?? helpOf(schema))}
      </p>
    </div>
  );
}

/** A field of several controls. */
export function Grouped({ field: { file, path, label, schema, isBare }, children }: FrameProps): ReactNode {
  return (
    <div className="field-group special-field" role="group" aria-label={label} data-field={fieldKey(file, path)}>
      {!isBare && <div className="field-label">{label}</div>}
      {!isBare && <p className="hint">{helpOf(schema)}</p>}
      <FieldProblems file={file} path={path} />
      {children}
    </div>
  );
}

export function TextButton({
  icon = Plus,
  onClick,
  children,
}: {
  icon?: IconNode;
  onClick: () => void;
  children: string;
}): ReactNode {
  return (
    <button type="button" className="add-button" onClick={onClick}>
      <Glyph of={icon} /> {children}
    </button>
  );
}
