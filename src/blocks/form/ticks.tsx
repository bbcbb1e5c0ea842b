import type { ReactNode } from 'react';
import { controlProps, FieldNotes, Optional, type FieldProps } from '../../forms/field.tsx';
import * as styles from './styles.ts';

/** One box, whose label stands beside it. */
export function Tick(props: FieldProps): ReactNode {
  const { label, choices } = props.field;
  return (
    <div className={styles.ticks}>
      <label>
        <input {...controlProps(props)} type="checkbox" value={choices?.[0]?.value} />
        <span>{label}</span>
      </label>
      <FieldNotes {...props} />
    </div>
  );
}

/** A question with a round or a square box for each choice. */
export function Ticks(props: FieldProps): ReactNode {
  const { label, control, required, choices } = props.field;
  return (
    <fieldset className={styles.ticks}>
      <legend>
        {label}
        <Optional {...props} />
      </legend>
      <div data-choices="">
        {choices?.map((choice, index) => (
          <label key={index}>
            {/* On a checkbox, `required` would ask for every one. */}
            <input
              {...controlProps(props)}
              type={control}
              value={choice.value}
              required={required && control === 'radio'}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      <FieldNotes {...props} />
    </fieldset>
  );
}
