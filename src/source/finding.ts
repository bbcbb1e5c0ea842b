import { codes, type Code, type Severity } from '../format/codes.ts';
import type { JsonPath } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';

/** Where a person typed something. */
export interface Origin {
  /** Relative to the site folder, with forward slashes. */
  file: string;
  path: JsonPath;
  /** Points at the key that holds the value, not at the value. */
  onKey?: boolean;
  /** An exact place in the text, for code and for a file that could not be parsed. */
  offset?: number;
}

/** The place of a key or an item within a value. `concat` is slow, and a spread leaves room to spare in every path. */
export function below({ file, path }: Origin, key: string | number): Origin {
  return { file, path: path.toSpliced(path.length, 0, key) };
}

/** What a message says, as data, for the studio to put in its own words. */
export interface Detail {
  /** The rule that a value breaks: a keyword of JSON Schema, or one of the engine's. */
  rule?: string;
  limit?: number;
  /** What its schema says of the value, or of the key that is missing. */
  wanted?: Pick<Schema, 'type' | 'title' | 'field' | 'expected'>;
  isBlank?: boolean;
  /** The value that was most likely meant. */
  suggestion?: string;
  /** Another file that has a part in it. */
  otherFile?: string;
  /** The code of the fault that this one passes on. */
  cause?: string;
  /** How many more places have the same fault, and are not listed. */
  others?: number;
}

/** Something wrong, at the place where a person typed it. Its line is worked out only when it is reported. */
export type Finding = {
  at: Origin;
  message: string;
  hint?: string;
  /** Tells apart several findings of one code at one place, such as two dead links in a sentence. */
  subject?: string;
  /** Findings with one cause, such as a site value that is gone, become one problem when there are many. */
  cause?: string;
  detail?: Detail;
} & ({ code: Code; severity?: undefined } | { code: string; severity: Severity });

export type Report = (finding: Finding) => void;

export function severityOf(finding: Finding): Severity {
  return finding.severity === undefined ? codes[finding.code].severity : finding.severity;
}

export function isError(finding: Finding): boolean {
  return severityOf(finding) === 'error';
}

/** A finding about a file as a whole. */
export function aboutFile(file: string, code: Code, message: string, hint: string): Finding {
  return { code, at: { file, path: [], offset: 0 }, message, hint };
}
