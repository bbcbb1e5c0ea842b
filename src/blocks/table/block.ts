import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { table } from './schema.ts';

export default defineBlock({
  schema: table,
  examples,
  check({ columns, rows }, { isKnown, report }) {
    // A value that is still unknown may stand for any number of cells.
    if (!isKnown(['columns'])) return;
    for (const [index, { length }] of rows.entries()) {
      if (length === columns.length || !isKnown(['rows', index])) continue;
      report(['rows', index], {
        message: `This row should have a cell for each column, ${columns.length} in all, but it has ${length}.`,
        hint: 'Write "" for an empty cell.',
      });
    }
  },
});
