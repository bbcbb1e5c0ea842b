import type { Schema } from '../../format/schema.ts';
import type { Finding } from '../../source/finding.ts';
import type { Traced } from '../../source/traced.ts';

/** What a language or a branch lays over _site.json. Nothing in it is expanded or checked until a context needs it. */
export interface Layer {
  /** Its keys as they were typed, which must fit `schema` once they are expanded. */
  written: Traced;
  schema: Schema;
  /** Its name in a message: "a branch". */
  owner: string;
  /** The site values that it sets, under their names there. */
  gives: Traced;
  /** The faults of its file as text. */
  findings: readonly Finding[];
}
