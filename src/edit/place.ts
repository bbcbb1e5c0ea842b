import type { Template } from '../compiler/expand/template.ts';
import type { Page } from '../compiler/page/page.ts';
import type { Point } from '../fields/geography.ts';
import { own, valueAt, type Json } from '../format/json.ts';
import { escapePlaceholders } from '../format/placeholder-syntax.ts';
import { nearest } from '../source/traced.ts';
import { setValue } from './json-text.ts';
import { checkedPlan, Edits, type EditableSite, type Plan } from './plan.ts';

const placeKeys = ['name', 'region', 'latitude', 'longitude'] as const;

/** For each key of a page's `place`, the path in its `values` that fills it. */
type PlaceParams = Partial<Record<(typeof placeKeys)[number], string[]>>;

type Position = Point & { region?: string | undefined };

/** Parameters are known by where they land, since a template may call them anything. */
export function placeParams({ page, params }: Template): PlaceParams {
  const paramIn = (value: Json | undefined): string[] | undefined => {
    const path = typeof value === 'string' ? /^\{\{\s*([\w.-]+)\s*\}\}$/.exec(value)?.[1]?.split('.') : undefined;
    return path && own(params, path[0] ?? '') ? path : undefined;
  };
  const place = valueAt(page.value, ['place']);
  const whole = paramIn(place);
  return Object.fromEntries(placeKeys.map((key) => [key, whole ? [...whole, key] : paramIn(valueAt(place, [key]))]));
}

/** The values that put a template's page at a position. */
export function townValues(template: Template, position: Position): { path: string[]; value: Json }[] {
  const params = placeParams(template);
  return (['region', 'latitude', 'longitude'] as const).flatMap((key) => {
    const [path, value] = [params[key], position[key]];
    if (!path || value === undefined) return [];
    return { path, value: typeof value === 'string' ? escapePlaceholders(value) : value };
  });
}

/** Gives a page's place coordinates, and a region unless it has one. */
export function planPosition(editable: EditableSite, page: Page, position: Position): Promise<Plan> {
  const edits = new Edits(editable.site.source);
  const params = page.template ? placeParams(page.template) : {};
  const written = editable.site.source.files.get(page.file)?.value;
  const place = page.template ? { file: page.file, path: ['place'] } : nearest(page.traced, ['place']).origin;
  for (const key of ['region', 'latitude', 'longitude'] as const) {
    const value = position[key];
    if (value === undefined || (key === 'region' && page.content.place?.region !== undefined)) continue;
    // A page's own key would win over the value.
    const param = valueAt(written, ['place', key]) === undefined ? params[key] : undefined;
    edits.update(place.file, (text) => setValue(text, param ? ['values', ...param] : [...place.path, key], value));
  }
  return checkedPlan(editable, { edits, notes: [] });
}
