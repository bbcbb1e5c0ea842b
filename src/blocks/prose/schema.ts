import { blockSchema, flag, optional, paragraphs } from 'mainstreet/block';

export const prose = blockSchema('prose', 'Long text in full Markdown, for articles and legal pages.', {
  paragraphs: paragraphs(
    'One paragraph, ## heading, list, quotation or table for each item. Write \\n between the lines of a list or table.',
  ),
  showContents: optional(flag('Shows a table of contents made from the ## headings.')),
});
