import { refersTo, type FieldRules } from './rules.ts';

export const linkField: FieldRules = {
  note: refersTo('link'),
  resolve: ({ value }, { href }) => href(value as string),
};

/** A page named by its route, such as one that a list pins. */
export const routeField: FieldRules = { note: refersTo('route') };
