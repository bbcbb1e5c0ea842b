import type { Static, TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { isEditable, type EditableSite, type Plan } from '../../edit/plan.ts';
import { UsageError } from '../../messages/usage-error.ts';
import type { Planned } from '../protocol/calls.ts';
import type { Drafted } from './drafted.ts';
import { ContentRefusal } from './refusal.ts';

/** Something that the studio can ask, by a POST to /_studio/api/NAME. */
export interface Call<Input, Output> {
  /** Never present: it carries the input's type to the client. */
  input?: Input;
  answer: (input: unknown, drafted: Drafted) => Promise<Output>;
}

export function requireShape<S extends TSchema>(schema: S, input: unknown): Static<S> {
  if (!Value.Check(schema, input))
    throw new UsageError('The studio and its server no longer agree. Reload the studio.');
  return input;
}

export function defineCall<S extends TSchema, Output extends object>(
  schema: S,
  answer: (input: Static<S>, drafted: Drafted) => Output | Promise<Output>,
): Call<Static<S>, Output> {
  return { answer: async (input, drafted) => answer(requireShape(schema, input), drafted) };
}

export function editable(drafted: Drafted): Drafted & EditableSite {
  if (!isEditable(drafted)) throw new UsageError('Something in the site settings needs mending first.');
  return drafted;
}

export function planned({ edits, errors, notes }: Plan): Planned {
  if (errors.length > 0) throw new ContentRefusal('Nothing was changed, because of this:', errors);
  return { edits: Object.fromEntries(edits), notes };
}
