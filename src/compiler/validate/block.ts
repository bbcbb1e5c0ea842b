import { registry } from '../../blocks/registry.ts';
import { isObject, own, type Schema } from '../../format/json.ts';
import { closest, didYouMean, quote } from '../../messages/suggest.ts';
import { blame, child, entriesOf, itemsOf, keyOrigin, type Traced } from '../../source/traced.ts';
import type { Report } from '../problems/problem.ts';
import { validate } from './validate.ts';

const blockTypes = Object.keys(registry);

function reportMissingType(block: Traced, report: Report): void {
  const stray = entriesOf(block).find(([key]) => closest(key, ['type', '$use']));
  if (stray) {
    report({
      code: 'unknown-key',
      at: keyOrigin(stray[1]),
      message: `A block has no key called ${quote(stray[0])}.`,
      hint: didYouMean(stray[0], ['type', '$use']),
    });
  } else if (isObject(block.value)) {
    report({
      code: 'missing-key',
      at: block.origin,
      message: 'This block needs a "type".',
      hint: 'Add one, such as "type": "hero". The block reference lists them all.',
    });
  } else {
    report({
      code: 'invalid-value',
      at: block.origin,
      message: 'A block should be a group of keys in { }.',
      hint: 'For example { "type": "hero", "heading": "Welcome" }.',
    });
  }
}

/** The schema that a block asks for, if it names a known type. */
export function schemaOfBlock(block: Traced, report: Report): Schema | undefined {
  const type = child(block, 'type');
  if (block.broken || type?.broken) return undefined;
  if (!type) {
    reportMissingType(block, report);
    return undefined;
  }
  const name = typeof type.value === 'string' ? type.value : JSON.stringify(type.value);
  const definition = own(registry, name);
  if (!definition)
    report({
      code: 'unknown-block',
      at: blame(type),
      message: `There is no block called ${quote(name)}.`,
      hint: didYouMean(name, blockTypes),
    });
  return definition?.schema;
}

function checkTableShape(block: Traced, report: Report): void {
  // A value that is still unknown may stand for any number of cells.
  const lengthOf = (list: Traced | undefined): number | undefined =>
    list?.broken || itemsOf(list).some(({ broken }) => broken) ? undefined : itemsOf(list).length;
  const width = lengthOf(child(block, 'columns'));
  for (const row of width === undefined ? [] : itemsOf(child(block, 'rows'))) {
    const cells = lengthOf(row) ?? width;
    if (cells === width) continue;
    report({
      code: 'invalid-value',
      at: row.origin,
      message: `This row should have a cell for each column, ${width} in all, but it has ${cells}.`,
      hint: 'Write "" for an empty cell.',
    });
  }
}

function checkTestimonials(block: Traced, report: Report): void {
  if (child(block, 'sample')?.value === true) return;
  for (const item of itemsOf(child(block, 'items'))) {
    const isTemplateQuote = /^_(templates|shared)\//.test(child(item, 'quote')?.origin.file.path ?? '');
    const filled = entriesOf(item).find(([, field]) => field.valueOrigin ?? (field.varies && field.via));
    if (!isTemplateQuote || !filled || child(item, 'sample')?.value === true) continue;
    report({
      code: 'templated-testimonial',
      at: filled[1].via ?? filled[1].origin,
      message: "This testimonial changes with each page's values, so one customer would endorse every town.",
      hint: 'Quote the customer exactly, or mark it "sample": true.',
    });
  }
}

/** Rules that a schema cannot state. */
const extraChecks: Record<string, (block: Traced, report: Report) => void> = {
  table: checkTableShape,
  testimonials: checkTestimonials,
};

export function validateBlock(block: Traced, schema: Schema, report: Report): boolean {
  const type = child(block, 'type')?.value as string;
  const valid = validate(schema, block, `the ${type} block`, report);
  if (valid) own(extraChecks, type)?.(block, report);
  return valid;
}
