import { isObject, type Json, type JsonPath } from '../../../format/json.ts';
import { capitalised } from '../../../format/words.ts';
import type { Overview } from '../../protocol/calls.ts';
import { settingsFile, usedPart } from './source.ts';
import { getState } from './store.ts';

/** Keys of the format that mean nothing to an editor. */
const plainWords = new Map(
  Object.entries({
    href: 'Link',
    src: 'File',
    alt: 'Description of the picture',
    id: 'Anchor',
    url: 'Web address',
    image: 'Picture',
    actions: 'Buttons',
    action: 'Button',
    eyebrow: 'Line above the heading',
    noindex: 'Hide from search engines',
    aliases: 'Other addresses',
    allow: 'Accepted warnings',
    confirm: 'Still to confirm',
    theme: 'Colours and type',
    faqs: 'FAQs',
  }),
);

/** "pricePrefix" and "price-prefix" both become "Price prefix". */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll('-', ' ')
    .toLowerCase();
  return capitalised(words);
}

export function labelOf(key: string): string {
  return plainWords.get(key) ?? inWords(key);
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
  return isObject(block) && typeof block['type'] === 'string' ? nameOfBlockType(block['type']) : 'Block';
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
