import { isAbsolute, join, relative, sep } from 'node:path';
import { stripVTControlCharacters, styleText } from 'node:util';
import type { Problem } from '../compiler/problems/problem.ts';
import { plural } from '../messages/counts.ts';

export type ReportFormat = 'text' | 'json' | 'github';

const excerptWidth = 110;

function pathOf(siteFolder: string, file: string): string {
  const full = join(siteFolder, file);
  const short = relative('.', full);
  return (isAbsolute(full) && short.startsWith('..') ? full : short).replaceAll(sep, '/');
}

/** A file's or a cell's own control characters must not reach the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

function asText({ severity, code, file, line, column, message, hint, excerpt }: Problem, siteFolder: string): string {
  const color = severity === 'error' ? 'red' : 'yellow';
  const start = excerpt.text.length > excerptWidth ? Math.max(0, column - 41) : 0;
  const source = printable(excerpt.text.slice(start, start + excerptWidth));
  const underline =
    ' '.repeat(column - 1 - start) +
    '^'.repeat(Math.max(1, Math.min(excerpt.width, source.length - (column - 1 - start))));
  return [
    `${styleText('bold', `${printable(pathOf(siteFolder, file))}:${line}:${column}`)}  ${styleText(color, severity)}  ${code}`,
    ...(source.trim() === ''
      ? []
      : [`  ${line} | ${source}`, `  ${' '.repeat(String(line).length)} | ${styleText(color, underline)}`]),
    `  ${printable([message, hint].filter(Boolean).join(' '))}\n`,
  ].join('\n');
}

function asAnnotation({ severity, code, file, line, column, message, hint }: Problem, siteFolder: string): string {
  const path = pathOf(siteFolder, file).replace(/[%\r\n:,]/g, encodeURIComponent);
  const text = [message, hint]
    .filter(Boolean)
    .join(' ')
    .replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} file=${path},line=${line},col=${column},title=${code}::${text}`;
}

function summaryOf(problems: readonly Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return problems.length === 0
    ? 'No problems.'
    : `${plural(errors, 'error')}, ${plural(problems.length - errors, 'warning')}.`;
}

export function formatProblems(
  problems: readonly Problem[],
  siteFolder: string,
  format: ReportFormat,
  colored = false,
): string {
  if (format === 'json')
    return JSON.stringify(
      {
        problems: problems.map(({ severity, code, file, line, column, message, hint }) => ({
          severity,
          code,
          file,
          line,
          column,
          message,
          hint,
        })),
      },
      null,
      2,
    );
  const text = [
    ...problems.map((problem) => (format === 'text' ? asText : asAnnotation)(problem, siteFolder)),
    summaryOf(problems),
  ].join('\n');
  return colored ? text : stripVTControlCharacters(text);
}

export function printProblems(problems: readonly Problem[], siteFolder: string, format: ReportFormat = 'text'): void {
  console.log(formatProblems(problems, siteFolder, format, process.stdout.isTTY && process.stdout.hasColors()));
}
