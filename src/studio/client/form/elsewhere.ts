import { isObject, valueAt } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import type { Address } from '../../protocol/rendering.ts';
import { sourceOf, usedPart } from '../state/source.ts';
import { wholePlaceholder } from '../values/placeholders.ts';
import { describeValue } from '../values/shown.ts';
import type { FieldProps } from './shape.ts';

/** Where a placeholder or a "$use" that is a whole value has its content typed. */
export function elsewhere({ schema, value }: FieldProps): (Address & { schema?: Schema }) | undefined {
  const [part, name] = [usedPart(value), wholePlaceholder(value)];
  if (part !== undefined) return { file: `_shared/${part}.json`, path: [] };
  const info = name === undefined ? undefined : describeValue(name);
  if (!info || (schema.field === 'link' && name?.startsWith('site.'))) return undefined;
  // A value that is worked out, such as the hours in words, stays a value inside the text.
  return schema.type === 'string' && isObject(valueAt(sourceOf(info.at.file), info.at.path))
    ? undefined
    : { ...info.at, schema: name?.startsWith('site.') && name !== 'site.menu' ? undefined : info.schema };
}
