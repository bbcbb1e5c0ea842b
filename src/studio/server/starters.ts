import { fileType } from '../../publish/file-types.ts';
import type { Compilation } from '../../compiler/compile.ts';
import { isObject, type Json, type JsonObject } from '../../format/json.ts';
import type { BlockEntry } from '../protocol/calls.ts';

function withPicture(value: Json, picture: JsonObject): Json {
  if (Array.isArray(value)) return value.map((item) => withPicture(item, picture));
  if (!isObject(value)) return value;
  if ('src' in value && 'alt' in value) return picture;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withPicture(inner, picture)]));
}

/** Every type of block, each starting as its smallest example, with a picture that this site has. */
export function blockEntries({ site, catalog }: Compilation): BlockEntry[] {
  const src = [...(site?.source.publicFiles ?? [])].find((address) => fileType(address).startsWith('image/')) ?? '';
  const picture = site?.context.settings.image ?? { src, alt: 'A picture' };
  return [...catalog.blocks.values()].map(({ type, title, schema, examples }) => ({
    type,
    title,
    schema,
    starter: withPicture(examples['minimal'] ?? { type }, picture) as JsonObject,
  }));
}
