import { compile } from '../../src/compiler/compile.ts';
import type { Schema } from '../../src/format/schema.ts';
import { readSite } from '../../src/store/site-source.ts';
import { helpOf, labelOf, titleOfChoice } from '../../src/studio/client/state/names.ts';

/** Words for how a site is stored, which the studio never uses. */
export const forbidden =
  /json|markdown|_public|\{\{|\*\*|##|--[a-z]|\b(routes?|blocks?|tags?|flags?|anchors?|href|src|url|dev|(?<!\{)query|params?|parameters?|lucide|(?<!public )keys?)\b/i;

/** All that a form shows of a schema. */
export function shownOf(schema: Schema): string[] {
  const inner = Object.entries(schema.properties ?? {}).flatMap(([key, property]) =>
    property.hidden ? [] : [labelOf(key, property), ...shownOf(property)],
  );
  const choices = (schema.enum ?? []).map((choice) =>
    titleOfChoice(JSON.stringify(choice).replaceAll('"', ''), schema),
  );
  return [helpOf(schema), ...choices, ...inner, ...(schema.items ? shownOf(schema.items) : [])];
}

export async function shownOfTemplates(folder: string): Promise<string[]> {
  const { foundation } = await compile(readSite(folder));
  return [...(foundation?.templates.values() ?? [])].flatMap((template) => shownOf({ properties: template?.params }));
}
