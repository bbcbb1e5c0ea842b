import { actions, anyText, blockSchema, list, note, optional, plain } from 'mainstreet/block';

export const table = blockSchema('table', 'A comparison in rows and columns. It scrolls in its own box on a phone.', {
  columns: list(plain('A heading.'), 'The headings of the columns.', 1),
  rows: list(list(anyText('A cell.'), 'One cell for each column. The first names the row.', 1), 'The rows.', 1),
  actions: optional(actions),
  note: optional(note),
});
