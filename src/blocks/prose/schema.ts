import { blockSchema, flag, optional, paragraphs, titled } from 'mainstreet/block';

export const prose = blockSchema(
  'prose',
  'Long text with headings, lists, tables and pictures, for articles and legal pages.',
  {
    paragraphs: titled(
      'Article',
      paragraphs(
        'One paragraph, ## heading, list, quotation or table for each item. Write \\n between the lines of a list or table.',
      ),
      { help: '' },
    ),
    showContents: optional(
      titled('Show a table of contents', flag('Shows a table of contents made from the ## headings.'), {
        help: 'It is made from the headings.',
      }),
    ),
  },
);
