import type { Address } from './calls.ts';

/** One place where a phrase is read, with the words around it. */
export interface Found extends Address {
  id: string;
  before: string;
  words: string;
  after: string;
  /** How many pages show it. A setting that belongs to no one page has no count. */
  pageCount: number | undefined;
}

export interface Findings {
  count: number;
  /** As many as a person can look through. */
  first: Found[];
}
