import type { RowError, ValueChange } from '../../import/outcome.ts';

export type { RowError, ValueChange };

/** The start of a list that may be too long to show. */
export interface Some<Item> {
  count: number;
  first: Item[];
}

export interface ImportPreview {
  /** The address pattern that was used: the one given, or else the suggested one. */
  pattern: string;
  /** The sheets of a workbook, when one of them has to be chosen. */
  sheets?: string[];
  created: Some<string>;
  updated: Some<{ route: string; changes: ValueChange[] }>;
  unchanged: Some<string>;
  /** Where the rows are branches: their pages that are new or changed. */
  pages?: Some<string> | undefined;
  errors: Some<RowError>;
  notes: string[];
}
