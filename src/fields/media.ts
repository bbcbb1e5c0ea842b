import { refersTo, type FieldRules } from './rules.ts';

/** A file, unless it is on another site. */
function isFile(value: unknown): value is string {
  return typeof value === 'string' && /^\/(?!\/)/.test(value);
}

export const footageField: FieldRules = {
  note: (traced, ...rest) => (isFile(traced.value) ? refersTo('footage')?.(traced, ...rest) : undefined),
  resolve: ({ value }, { file }) => (isFile(value) ? file(value) : value),
};

export const captionsField: FieldRules = {
  note: refersTo('captions'),
  resolve: ({ value }, { file }) => file(value as string),
};
