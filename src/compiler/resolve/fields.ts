import { iconShapes } from '../../fields/icon-set.ts';
import { renderText, type TextContext } from '../../fields/markdown/render.ts';
import { hasFields, hasPageFields, schemaOfKey } from '../../fields/walk.ts';
import type { Image } from '../../format/fields.ts';
import { isObject, type Schema } from '../../format/json.ts';
import type { PageQuery } from '../../format/page-query.ts';
import type { PageListing, Prose } from '../../format/resolved.ts';
import { child, itemsOf, type Traced } from '../../source/traced.ts';
import type { Site } from '../site/site.ts';
import { resolveHref, resolvePicture } from './addresses.ts';
import { longDate } from './dates.ts';

/** The fields whose result depends on the page that holds them. */
export interface PageFields {
  listing: (query: PageQuery) => PageListing;
  prose: (paragraphs: Traced) => Prose;
}

export function textContext(site: Site): TextContext {
  return { href: (target) => resolveHref(site, target), picture: (src, alt) => resolvePicture(site, src, alt) };
}

const sharedResults = new WeakMap<Site, Map<Traced, unknown>>();

/** A part of a template that no value changes is one object for all pages, and is resolved once. */
function resolvePart(schema: Schema, parent: Traced, part: Traced, site: Site, pageFields?: PageFields): unknown {
  const isShared =
    parent.varies &&
    !part.varies &&
    !part.via &&
    part.origin.file === parent.origin.file &&
    part.origin.path[0] === 'page';
  if (!isShared || hasPageFields(schema)) return resolveFields(schema, part, site, pageFields);
  let known = sharedResults.get(site);
  if (!known) sharedResults.set(site, (known = new Map<Traced, unknown>()));
  if (!known.has(part)) known.set(part, resolveFields(schema, part, site, pageFields));
  return known.get(part);
}

/** Turns a valid value into what a view receives; the `Resolved` type describes the result. */
export function resolveFields(schema: Schema, traced: Traced, site: Site, pageFields?: PageFields): unknown {
  const { value } = traced;
  if (!hasFields(schema)) return value;
  switch (schema.field) {
    case 'text':
      return renderText(traced, textContext(site));
    case 'paragraphs':
      return pageFields?.prose(traced);
    case 'pages':
      return pageFields?.listing(value as PageQuery);
    case 'link':
      return resolveHref(site, value as string);
    case 'icon':
      return iconShapes(value as string);
    case 'image':
      return resolvePicture(site, (value as Image).src, (value as Image).alt);
    case 'date':
      return longDate(value as string, site.settings);
    default:
  }
  const { items } = schema;
  if (items) return itemsOf(traced).map((item) => resolvePart(items, traced, item, site, pageFields));
  if (!isObject(value)) return value;
  const resolved: Record<string, unknown> = { ...value };
  for (const key of Object.keys(value)) {
    const keySchema = schemaOfKey(schema, key);
    const inner = keySchema && hasFields(keySchema) ? child(traced, key) : undefined;
    if (keySchema && inner) resolved[key] = resolvePart(keySchema, traced, inner, site, pageFields);
  }
  return resolved;
}
