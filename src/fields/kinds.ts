import type { FieldKind } from '../format/schema.ts';
import { anchorField } from './anchor.ts';
import { dateField } from './date.ts';
import { iconField } from './icon.ts';
import { linkField, routeField } from './link.ts';
import { captionsField, footageField } from './media.ts';
import { fileField, imageField } from './picture.ts';
import { proseField } from './prose.ts';
import { queryField } from './query.ts';
import type { FieldRules } from './rules.ts';
import { textField } from './text.ts';

/** By the `field` keyword of a schema. */
export const fieldKinds: Readonly<Record<FieldKind, FieldRules>> = {
  text: textField,
  paragraphs: proseField,
  link: linkField,
  route: routeField,
  image: imageField,
  file: fileField,
  footage: footageField,
  captions: captionsField,
  icon: iconField,
  pages: queryField,
  anchor: anchorField,
  date: dateField,
  font: {},
  color: {},
};
