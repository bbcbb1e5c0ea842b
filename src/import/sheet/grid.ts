import { stripVTControlCharacters } from 'node:util';
import { figure } from '../../messages/counts.ts';

/** A workbook's number whose format adds to it, as in 01730 or $1,200. As text it is what the cell shows. */
export class ShownNumber {
  readonly value: number;
  readonly #shown: string;

  constructor(value: number, shown: string) {
    this.value = value;
    this.#shown = shown;
  }

  toString(): string {
    return this.#shown;
  }
}

/** Text as it was typed, or a number that a workbook stored as one. An empty cell is "". */
export type Cell = string | number | ShownNumber;

export interface Row {
  /** The line of a CSV file on which the row starts, or its number in a workbook. */
  line: number;
  cells: Cell[];
}

/** One sheet of a workbook, or a CSV file. It has no empty rows. */
export interface Grid {
  sheet?: string;
  delimiter?: string;
  /** Whether a workbook's day numbers start in 1904, as an old Mac's do. */
  countsFrom1904?: boolean;
  rows: Row[];
}

export interface SheetError {
  line?: number;
  message: string;
}

/** A fault that leaves nothing more to be read from a spreadsheet. */
export class UnreadableSheet extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export const sheetLimits = {
  fileBytes: 20_000_000,
  /** A workbook is a zip file, and a small one can hold gigabytes. */
  unpackedBytes: 100_000_000,
  /** As many pages as one sitemap can list. */
  rows: 50_000,
  columns: 250,
  /** How far down the row of column names may be. */
  titleRows: 50,
};

export function requireFileSize(bytes: number): void {
  if (bytes > sheetLimits.fileBytes)
    throw new UnreadableSheet(`This file is larger than ${sheetLimits.fileBytes / 1e6} MB. Split it into several.`);
}

export function tooManyRows(): UnreadableSheet {
  return new UnreadableSheet(`This has more than ${figure(sheetLimits.rows)} rows. Split it into several files.`);
}

export function tooManyColumns(line: number): UnreadableSheet {
  return new UnreadableSheet(
    `This has more than ${sheetLimits.columns} columns. Delete those that are not needed.`,
    line,
  );
}

/** Text without the spaces around it and the invisible marks in it. */
export function tidyText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\u200B\uFEFF]|[^\P{Cc}\t\r\n]/gu, '')
    .trim()
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');
}

/** Takes off what programs put around a cell's text, such as the guards on a leading zero. */
export function cleanText(text: string): string {
  return tidyText(text).replace(/^="([^"]*)"$|^'(\d+)$/, '$1$2');
}

export function isFilled({ cells }: Row): boolean {
  return cells.some((cell) => cell !== '');
}
