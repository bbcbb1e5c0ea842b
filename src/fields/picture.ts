import { image, type Image } from '../format/fields.ts';
import type { Schema } from '../format/schema.ts';
import { refersTo, type FieldRules } from './rules.ts';

/** A picture's address by itself. */
export const fileField: FieldRules = { note: refersTo('picture') };

/** A picture with its description. */
export const imageField: FieldRules = {
  resolve({ value }, { picture }) {
    const { src, alt, focus } = value as Image;
    return picture(src, alt, focus);
  },
};

/** A template's parameter in which each picture may have a focus, though its schema names only `src` and `alt`. */
export function admittingFocus(schema: Schema): Schema {
  const { items, properties } = schema;
  if (items?.properties || items?.items) return { ...schema, items: admittingFocus(items) };
  if (!properties) return schema;
  const inner = Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, admittingFocus(part)]));
  const lacksFocus = 'src' in inner && 'alt' in inner && !('focus' in inner);
  return { ...schema, properties: lacksFocus ? { ...inner, focus: image.properties.focus } : inner };
}
