import type { ComponentType, InputHTMLAttributes, ReactNode } from 'react';
import type { MailParameters } from './message.ts';
import type { FormWords } from './words.ts';

/** One question of a form: how it is asked, and where its answer goes. */
export interface FormField {
  /** Its name in the page and in a draft. */
  name: string;
  label: ReactNode;
  /** An input's type, or "textarea" or "select". */
  control: string;
  required: boolean;
  /** It has an answer while it is empty, so it is not called optional. */
  isAnswered?: boolean;
  /** Takes half a row where there is room. */
  isHalf?: boolean;
  hint?: string;
  placeholder?: string;
  attributes?: InputHTMLAttributes<HTMLInputElement>;
  choices?: { value: string; label: string }[];
  /** A menu's options, where `choices` cannot describe them. */
  options?: ReactNode;
  /** The mail parameter that takes its answer. */
  fills?: Exclude<keyof MailParameters, 'message' | 'to_email'>;
  /** What stands before its answer in the message. Without one, the answer is not listed there. */
  caption?: string;
  /** Rules of its own: why an answer is of no use, or ''. */
  objectTo?: (typed: string, validity: ValidityState) => string;
  /** Draws it in place of `Field`. */
  View?: ComponentType<FieldProps>;
}

export interface FieldProps {
  field: FormField;
  id: string;
  words: FormWords;
  objection: string | undefined;
}

/** The controls are uncontrolled, so that hydration leaves alone whatever has been typed. */
export function controlProps({ field: { name, required, hint }, id, objection }: FieldProps): object {
  return {
    name,
    required,
    'data-field': '',
    'aria-invalid': objection ? true : undefined,
    'aria-describedby': hint || objection ? `${id}-notes` : undefined,
  };
}

export function Optional({ field, words }: FieldProps): ReactNode {
  return !field.required && !field.isAnswered && <span data-optional="">{words.optional}</span>;
}

/** They stand under the control, so that two fields in a row stay level. */
export function FieldNotes({ field: { hint }, id, objection }: FieldProps): ReactNode {
  return (
    (hint || objection) && (
      <div id={`${id}-notes`}>
        {objection && <p data-objection="">{objection}</p>}
        {hint && <p data-hint="">{hint}</p>}
      </div>
    )
  );
}

export function Field(props: FieldProps): ReactNode {
  const { label, control, isHalf, placeholder, attributes, choices, options } = props.field;
  const shared = { id: props.id, ...controlProps(props) };
  return (
    <div data-half={isHalf ? '' : undefined}>
      <label htmlFor={props.id}>{label}</label>
      <Optional {...props} />
      {control === 'select' ? (
        <select {...shared}>
          <option value="">{placeholder}</option>
          {options ??
            choices?.map((choice, index) => (
              <option key={index} value={choice.value}>
                {choice.label}
              </option>
            ))}
        </select>
      ) : control === 'textarea' ? (
        <textarea {...shared} rows={4} placeholder={placeholder} />
      ) : (
        <input {...shared} type={control} placeholder={placeholder} {...attributes} />
      )}
      <FieldNotes {...props} />
    </div>
  );
}
