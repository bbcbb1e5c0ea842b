import type { Problem } from '../compiler/problems/problem.ts';
import { escapeHtml } from '../format/html.ts';
import { plural } from '../messages/counts.ts';
import { toolPage } from './tool-page.ts';

export const problemsPath = '/_problems';

function problemHtml({ severity, code, file, line, column, message, hint, excerpt: { text, width } }: Problem): string {
  const [start, end] = [column - 1, column - 1 + width];
  const [before, fault, after] = [
    text.slice(Math.max(0, start - 120), start).trimStart(),
    text.slice(start, end),
    text.slice(end, end + 120),
  ].map(escapeHtml);
  const source =
    text.trim() === '' ? '' : `<pre>${line} | ${before ?? ''}<mark>${fault ?? ''}</mark>${after ?? ''}</pre>`;
  return `<article><h2>${escapeHtml(file)}:${line}:${column}</h2><small>${severity} · ${code}</small>${source}<p>${escapeHtml(message)} ${escapeHtml(hint ?? '')}</p></article>`;
}

export function problemsPage(problems: readonly Problem[], headTags: string): string {
  const ordered = [
    ...problems.filter(({ severity }) => severity === 'error'),
    ...problems.filter(({ severity }) => severity !== 'error'),
  ];
  const title = problems.length === 0 ? 'No problems' : plural(problems.length, 'problem');
  return toolPage(
    title,
    `<p>This page refreshes when you save.</p>${ordered.slice(0, 200).map(problemHtml).join('')}`,
    headTags,
  );
}
