import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { testimonials } from './schema.ts';

export default defineBlock({
  schema: testimonials,
  examples,
  title: 'Reviews',
  problems: {
    'templated-testimonial': {
      severity: 'error',
      meaning: 'A real testimonial changes with the values of a template, so one customer would endorse every town.',
      fix: 'Quote the customer exactly, or move the testimonial into the values of one page.',
    },
  },
  check({ items, sample }, { isShared, isFilledIn, report }) {
    for (const [index, item] of items.entries()) {
      if (sample || item.sample || !isShared(['items', index, 'quote'])) continue;
      const filled = Object.keys(item).find((key) => isFilledIn(['items', index, key]));
      if (filled === undefined) continue;
      report(['items', index, filled], {
        code: 'templated-testimonial',
        atPlaceholder: true,
        message: "This testimonial changes with each page's values, so one customer would endorse every town.",
        hint: 'Quote the customer exactly, or mark it "sample": true.',
      });
    }
  },
});
