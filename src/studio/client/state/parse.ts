import { parse, type ParseError } from 'jsonc-parser';
import type { Json } from '../../../format/json.ts';

/** The value of a source text, or nothing if it is not JSON. */
export function parseText(text: string | null | undefined): Json | undefined {
  const errors: ParseError[] = [];
  const value = parse(text ?? '', errors, { allowTrailingComma: true }) as Json;
  return errors.length === 0 ? value : undefined;
}
