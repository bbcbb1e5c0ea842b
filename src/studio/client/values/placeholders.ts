import { isObject, own, type Json } from '../../../format/json.ts';
import { escapePlaceholders, placeholderSyntax } from '../../../format/placeholder-syntax.ts';
import { slugify } from '../../../format/route.ts';
import { capitalised } from '../../../format/words.ts';

/** The name in a value that is one placeholder and nothing else. */
export function wholePlaceholder(value: Json | undefined): string | undefined {
  const [first] = typeof value === 'string' ? value.matchAll(placeholderSyntax) : [];
  return first?.[0] === value ? first?.[1] : undefined;
}

/** Text as a visitor reads it. */
export function withValuesShown(text: string, textOf: (name: string) => string | undefined): string {
  return text.replace(placeholderSyntax, (written, name: string | undefined) =>
    name === undefined ? '{{' : (textOf(name) ?? written),
  );
}

/** A value with the placeholders named in `texts` written out, and the others as they are. */
export function withValuesWritten(value: Json, texts: Readonly<Record<string, string>>): Json {
  if (Array.isArray(value)) return value.map((item) => withValuesWritten(item, texts));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withValuesWritten(inner, texts)]));
  if (typeof value !== 'string') return value;
  return value.replace(placeholderSyntax, (written, name = '') => {
    const text = own(texts, name as string);
    return text === undefined ? written : escapePlaceholders(text);
  });
}

/** "Call-out fee" becomes "callOutFee", with a number after it if that is taken. */
export function freeKey(label: string, isTaken: (key: string) => boolean): string {
  const words = slugify(label).split('-').slice(0, 5);
  const stem = words
    .map((word, index) => (index === 0 ? word : capitalised(word)))
    .join('')
    .replace(/^(?![a-z])/, 'value');
  let key = stem;
  for (let count = 2; key === 'site' || isTaken(key); count++) key = stem + count;
  return key;
}
