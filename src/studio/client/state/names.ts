import { image, labelledLink } from '../../../format/fields.ts';
import { isObject, own, valueAt, type Json, type JsonPath } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { inWords } from '../../../format/words.ts';
import { branchOfFile } from '../../protocol/branches.ts';
import type { Overview } from '../../protocol/calls.ts';
import { branchWithId, pageInFile } from '../../protocol/entries.ts';
import { stepsAlong } from '../../protocol/steps.ts';
import { settingsFile, sourceOf, usedPart } from './source.ts';
import { getState } from './store.ts';

export { inWords };

/** A site's own values have no schema, but its links and pictures have the keys of all others. */
const commonKeys: Record<string, Schema> = { href: labelledLink.properties.href, ...image.properties };

export function labelOf(key: string, schema?: Schema): string {
  return schema?.title ?? own(commonKeys, key)?.title ?? inWords(key);
}

/** What to say under a field. Empty when its label has said it all. */
export function helpOf(schema: Schema): string {
  return schema.help ?? schema.description ?? '';
}

export function titleOfChoice(choice: string, schema: Schema): string {
  return own(schema.choiceTitles ?? {}, choice) ?? inWords(choice);
}

/** A template or a shared part: "Town", or for es/town "Town in Spanish". */
export function nameOfPart(name: string): string {
  const language = getState().overview?.languages.find(({ code }) => name.startsWith(`${code}/`));
  return language ? `${inWords(name.slice(language.code.length + 1))} in ${language.name}` : inWords(name);
}

export function nameOfFile({ pages, parts, branches, languages }: Overview, file: string): string {
  const id = branchOfFile(file);
  if (id !== undefined) return branchWithId(branches, id)?.name ?? inWords(id);
  if (file === settingsFile) return 'Site settings';
  const language = languages.find((entry) => entry.file === file);
  if (language) return `${language.name} settings`;
  const part = parts.find((entry) => entry.file === file);
  return part ? nameOfPart(part.name) : (pageInFile(pages, file)?.title ?? file);
}

/** Without its file, a path may start in any schema. A key then has the title that all of them agree on. */
function likelySchemas({ pageSchema, blocks, parts }: Overview, path: JsonPath): (Schema | undefined)[] {
  const sections = blocks.map(({ schema }) => schema);
  let found = [pageSchema, ...sections, ...parts.map(({ schema }) => schema)];
  return path.map((key) => {
    found = found.flatMap(
      ({ items, properties }) => (typeof key === 'number' ? items : own(properties ?? {}, key)) ?? [],
    );
    if (typeof key === 'number' && !found.some(({ type }) => type)) found = sections;
    return found.every(({ title }) => title === found[0]?.title) ? found[0] : undefined;
  });
}

/** The way to a field, as its form names it: "Opening › Buttons 2 › Link". */
export function nameOfPath(path: JsonPath, file?: string): string {
  const { overview } = getState();
  const source = file === undefined ? undefined : sourceOf(file);
  const isKnown =
    overview &&
    file !== undefined &&
    (source !== undefined || file === settingsFile || branchOfFile(file) !== undefined);
  const steps = isKnown ? stepsAlong(overview, file, source, path).slice(1) : [];
  const schemas = !overview || isKnown ? steps.map(({ schema }) => schema) : likelySchemas(overview, path);
  const names: string[] = [];
  for (const [index, key] of path.entries()) {
    const block = steps[index]?.block;
    if (typeof key === 'string') names.push(labelOf(key, schemas[index]));
    else {
      const list = names.pop() ?? 'Item';
      // A section is often called after its list.
      if (names.at(-1) === list) names.pop();
      names.push(block ? nameOfBlockType(block.type) : `${list} ${key + 1}`);
    }
  }
  return names.join(' › ');
}

export function nameOfBlockType(type: string): string {
  return getState().overview?.blocks.find((entry) => entry.type === type)?.title ?? inWords(type);
}

export function kindOfBlock(block: Json | undefined): string {
  if (usedPart(block) !== undefined) return 'Shared part';
  return isObject(block) && typeof block['type'] === 'string' ? nameOfBlockType(block['type']) : 'Section';
}

/** A few words that tell an item from its neighbours. */
export function summaryOf(value: Json | undefined): string | undefined {
  if (typeof value === 'string') return value || undefined;
  if (Array.isArray(value)) return summaryOf(value[0]);
  if (!isObject(value)) return undefined;
  const part = usedPart(value);
  if (part !== undefined) return nameOfPart(part);
  const { heading, title, label, name, type: _type, ...rest } = value;
  return [heading, title, label, name, ...Object.values(rest).flat(), valueAt(rest, ['image', 'alt'])].find(
    (candidate): candidate is string => typeof candidate === 'string' && candidate !== '',
  );
}
