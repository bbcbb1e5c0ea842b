import { UsageError } from '../messages/usage-error.ts';
import type { Finding } from '../source/finding.ts';
import { lineStartsIn } from '../source/position.ts';

/** The text of each file of code in _blocks, by its path in the site. */
export type CodeFiles = ReadonlyMap<string, string>;

/** A place in a site's code. The line counts from 1 and the column from 0, as in a source map. */
export interface CodePlace {
  file: string;
  line?: number | undefined;
  column?: number | undefined;
}

export interface Mistake extends CodePlace {
  message: string;
  hint?: string | undefined;
}

function asSentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** Mistakes in the code of one of a site's own blocks. */
export class BlockFault extends UsageError {
  readonly type: string;
  readonly findings: Finding[];

  constructor(type: string, files: CodeFiles, mistakes: readonly Mistake[]) {
    super(mistakes.map(({ file, line = 1, message }) => `${file}:${line} ${message}`).join('\n'));
    this.type = type;
    this.findings = mistakes.map(
      ({ file, line = 1, column = 0, message, hint = `Correct the ${type} block's code.` }) => {
        const offset = (lineStartsIn(files.get(file) ?? '')[line - 1] ?? 0) + column;
        return { code: 'faulty-block', at: { file, path: [], offset }, message: asSentence(message), hint };
      },
    );
  }
}
