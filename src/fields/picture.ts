import type { Image } from '../format/fields.ts';
import { refersTo, type FieldRules } from './rules.ts';

/** A picture's address by itself. */
export const fileField: FieldRules = { note: refersTo('picture') };

/** A picture with its description. */
export const imageField: FieldRules = {
  resolve({ value }, { picture }) {
    const { src, alt } = value as Image;
    return picture(src, alt);
  },
};
