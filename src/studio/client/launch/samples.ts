import { isObject, valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import type { Step } from '../../protocol/steps.ts';
import { emptyValue } from '../form/shape.ts';
import { wholePlaceholder } from '../values/placeholders.ts';

function isLook({ enum: choices, type, field, searched }: Schema): boolean {
  return choices !== undefined || type === 'boolean' || field === 'icon' || field === 'anchor' || searched === false;
}

/** What a new one of the value at the end of these steps starts as. */
function freshStart(steps: readonly Step[], path: JsonPath): Json {
  const depth = steps.findLastIndex(({ block }) => block);
  const within = path.slice(depth).map((key) => (typeof key === 'number' ? 0 : key));
  return valueAt(steps[depth]?.block?.starter, within) ?? emptyValue(steps.at(-1)?.schema ?? {});
}

/** Site values are the owner's own, such as a rating that was typed in the settings. */
function isFromValues(value: Json): boolean {
  return isObject(value) && Object.values(value).some((inner) => wholePlaceholder(inner)?.startsWith('site.'));
}

/** A sample without anything that was made up: its look and its buttons stay, and its words start afresh. */
export function withoutInvention(steps: readonly Step[], path: JsonPath): Json {
  const { value, schema, block } = steps.at(-1) ?? { schema: {} };
  const start = freshStart(steps, path);
  if (!isObject(value) || !isObject(start)) return start;
  // Where a section's evidence is in a list, its heading only says what the list is.
  const headings = block && Object.values(start).some(Array.isArray) ? ['eyebrow', 'heading'] : [];
  const kept = Object.entries(value).filter(([key, part]) => {
    const inner = schema.properties?.[key];
    return (
      key !== 'sample' &&
      (key in start ||
        isFromValues(part) ||
        headings.includes(key) ||
        isLook(inner ?? {}) ||
        /^(when|unless)$/.test(key))
    );
  });
  return { ...Object.fromEntries(kept), ...start };
}

/** The words that a value cannot do without, such as what a review says. */
export function mainWords(value: Json | undefined, schema: Schema, path: JsonPath): { text: string; path: JsonPath }[] {
  if (typeof value === 'string') return isLook(schema) ? [] : [{ text: value, path }];
  if (Array.isArray(value))
    return value.flatMap((item, index) => mainWords(item, schema.items ?? {}, [...path, index]));
  return (schema.required ?? []).flatMap((key) =>
    mainWords(valueAt(value, [key]), schema.properties?.[key] ?? {}, [...path, key]),
  );
}

function sampleWords(value: Json | undefined, isInSample = false): string[] {
  if (typeof value !== 'object' || value === null) return isInSample && typeof value === 'string' ? [value] : [];
  const isSample = isInSample || valueAt(value, ['sample']) === true;
  return Object.values<Json>(value).flatMap((inner) => sampleWords(inner, isSample));
}

/** Whether a sample has been typed over since its file was saved, so that its mark alone can come off. */
export function hasNewWords({ value, schema }: Step, savedFile: Json | undefined): boolean {
  const invented = sampleWords(savedFile).filter((words) => words.trim() !== '');
  const words = mainWords(value, schema, [])
    .map(({ text }) => text)
    .filter((text) => text.trim() !== '');
  // A letter added to a long sample does not make it true. Short words are found in too much else to judge by.
  const isKept = (text: string): boolean =>
    invented.some((old) => text === old || (old.length > 20 && text.includes(old.slice(0, -1))));
  return invented.length > 0 && words.length > 0 && !words.some(isKept);
}
