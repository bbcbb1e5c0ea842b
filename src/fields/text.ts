import { parseMarkdown } from './markdown/parse.ts';
import { noteReferences } from './markdown/references.ts';
import { plainParagraphs, renderMarkdown } from './markdown/render.ts';
import type { FieldRules } from './rules.ts';

/** Body text: paragraphs and lists, with line breaks, emphasis, code and links. */
export const textField: FieldRules = {
  note: (traced, notes, report) => noteReferences(traced, 'inline', notes, report),
  resolve(traced, surroundings) {
    const text = traced.value as string;
    const isPlain = traced.plain === true || !/[*_`[\\\n]/.test(text);
    return isPlain ? plainParagraphs(text) : renderMarkdown(parseMarkdown(traced, 'inline'), surroundings);
  },
  dialect: 'inline',
};
