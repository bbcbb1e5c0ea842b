import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Code } from '../format/codes.ts';
import { setOwn, type Json, type JsonObject } from '../format/json.ts';
import { limits } from '../format/limits.ts';
import { quote } from '../messages/phrases.ts';
import type { Finding } from './finding.ts';
import { lineAt } from './position.ts';
import { explainSyntax } from './syntax.ts';

export interface SourceFile {
  /** Relative to the site folder, with forward slashes. */
  path: string;
  text: string;
  /** Absent when the text could not be read or parsed. */
  value: Json | undefined;
  findings: Finding[];
}

/** Ends the parse at its first fault, since those that follow are usually its echoes. */
class ParseStopped extends Error {}

interface OpenContainer {
  value: Json[] | JsonObject;
  key: string;
  keyOffsets: Map<string, number>;
}

/** Endless for a value that is nested too deeply. */
function keysIn(value: Json | undefined, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth >= limits.nesting) return Infinity;
  const parts = Array.isArray(value) ? value : Object.values(value);
  return parts.reduce<number>((sum, part) => sum + keysIn(part, depth + 1), parts === value ? 0 : parts.length);
}

/** The value of a text that is strict JSON and has nothing to report, as most are. This is many times quicker. */
function faultless(text: string): Json | undefined {
  try {
    const value = JSON.parse(text) as Json;
    // Every key ends like this, so a text with no more endings than its value has keys repeats none.
    return keysIn(value, 0) === (text.match(/"\s*:/g)?.length ?? 0) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function parseSource(path: string, text: string): SourceFile {
  const file: SourceFile = { path, text, value: faultless(text), findings: [] };
  if (file.value !== undefined) return file;
  const open: OpenContainer[] = [];
  let root: Json | undefined;

  const report = (code: Code, offset: number, message: string, hint: string): void => {
    file.findings.push({ code, at: { file: path, path: [], offset }, message, hint });
  };
  const add = (value: Json): void => {
    const parent = open.at(-1);
    if (!parent) root = value;
    else if (Array.isArray(parent.value)) parent.value.push(value);
    else setOwn(parent.value, parent.key, value);
  };
  const begin = (value: Json[] | JsonObject, offset: number): void => {
    if (open.length >= limits.nesting) {
      report(
        'limit-exceeded',
        offset,
        `This is nested more than ${limits.nesting} levels deep.`,
        'Look for repeated [ or { marks.',
      );
      throw new ParseStopped();
    }
    add(value);
    open.push({ value, key: '', keyOffsets: new Map() });
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: add,
        onObjectProperty: (key, offset) => {
          const parent = open.at(-1);
          if (!parent) return;
          const earlier = parent.keyOffsets.get(key);
          if (earlier !== undefined && file.findings.length < 100) {
            const lines = `line ${lineAt(text, earlier)} and again on line ${lineAt(text, offset)}`;
            report('duplicate-key', offset, `${quote(key)} is given twice, on ${lines}.`, 'Keep one of them.');
          }
          parent.keyOffsets.set(key, offset);
          parent.key = key;
        },
        onError: (error, offset, length) => {
          const fault = explainSyntax(printParseErrorCode(error), text, offset, length);
          // A missing bracket merges two objects, whose keys then only seem to repeat.
          file.findings.length = 0;
          report('invalid-json', fault.offset, fault.message, fault.hint);
          throw new ParseStopped();
        },
      },
      { allowTrailingComma: true },
    );
    file.value = root;
  } catch (error) {
    if (!(error instanceof ParseStopped)) throw error;
  }
  return file;
}
