import { isObject, own, type Json, type JsonPath, type Schema } from '../../../format/json.ts';
import { capitalised } from '../../../format/words.ts';
import type { Overview } from '../../protocol/calls.ts';
import { settingsFile, usedPart } from './source.ts';
import { getState } from './store.ts';

/** "pricePrefix" and "price-prefix" both become "Price prefix". */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll('-', ' ')
    .toLowerCase();
  return capitalised(words);
}

export function labelOf(key: string, schema?: Schema): string {
  return schema?.title ?? inWords(key);
}

/** What to say under a field. Empty when its label has said it all. */
export function helpOf(schema: Schema): string {
  return schema.help ?? schema.description ?? '';
}

export function titleOfChoice(choice: string, schema: Schema): string {
  return own(schema.choiceTitles ?? {}, choice) ?? inWords(choice);
}

export function nameOfFile({ pages, parts }: Overview, file: string): string {
  if (file === settingsFile) return 'Site settings';
  const part = parts.find((entry) => entry.file === file);
  return part ? inWords(part.name) : (pages.find((entry) => entry.file === file)?.title ?? file);
}

export function nameOfPath(path: JsonPath): string {
  return path.map((key) => (typeof key === 'number' ? key + 1 : labelOf(key))).join(' › ');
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
  if (part !== undefined) return inWords(part);
  const { heading, title, label, name, type: _type, ...rest } = value;
  return [heading, title, label, name, ...Object.values(rest)].find(
    (candidate): candidate is string => typeof candidate === 'string' && candidate !== '',
  );
}
