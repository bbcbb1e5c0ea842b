import type { Report } from '../compiler/problems/problem.ts';
import type { Schema } from '../format/json.ts';
import { didYouMean, quote } from '../messages/suggest.ts';
import type { Origin } from '../source/position.ts';
import { blame, child, itemsOf, type Traced } from '../source/traced.ts';
import { iconNames, isIcon } from './icon-set.ts';
import { referencesIn, type Dialect } from './markdown/parse.ts';
import { visitFields } from './walk.ts';

/** Something that a page points at, to be checked once the whole site is known. */
export interface Reference {
  kind: 'link' | 'route' | 'picture' | 'tag';
  target: string;
  at: Origin;
}

function isRealDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function textReferences(traced: Traced, dialect: Dialect, report: Report): Reference[] {
  return referencesIn(traced, dialect).map(({ kind, target, label }) => {
    // A link that is written out in a template is the template's, even in a sentence that holds a value.
    const isWrittenOut =
      traced.pieces?.some((piece) => !piece.plain && piece.text.includes(target)) &&
      traced.origin.file.text.includes(target);
    const at = isWrittenOut ? traced.origin : blame(traced);
    if (kind === 'image' && label.trim() === '') {
      report({
        code: 'missing-key',
        at,
        subject: target,
        message: 'This picture has no description.',
        hint: `Write it as ![what it shows](${target}).`,
      });
    }
    return { kind: kind === 'image' ? 'picture' : 'link', target, at };
  });
}

function tagReferences(query: Traced): Reference[] {
  const tags = [query, ...itemsOf(child(query, 'groups'))].flatMap((selection) => itemsOf(child(selection, 'tags')));
  const chipTags = itemsOf(child(query, 'filters')).flatMap((filter) => child(filter, 'tag') ?? []);
  return [...tags, ...chipTags].flatMap((tag) =>
    typeof tag.value === 'string' && !tag.broken ? [{ kind: 'tag', target: tag.value, at: blame(tag) }] : [],
  );
}

/** Collects what a value points at, and checks the fields that need no other page: icons and dates. */
export function collectReferences(schema: Schema, root: Traced, report: Report): Reference[] {
  const references: Reference[] = [];
  const add = (found: readonly Reference[]): void => found.forEach((reference) => references.push(reference));
  visitFields(schema, root, (kind, traced, { pattern }) => {
    const { value } = traced;
    if (kind === 'paragraphs') add(itemsOf(traced).flatMap((item) => textReferences(item, 'full', report)));
    if (kind === 'pages') add(tagReferences(traced));
    // A value of the wrong shape has been reported by its schema.
    if (typeof value !== 'string' || (kind !== 'text' && pattern && !new RegExp(pattern).test(value))) return;
    const at = blame(traced);
    if (kind === 'text') add(textReferences(traced, 'inline', report));
    else if (kind === 'link' || kind === 'route') references.push({ kind, target: value, at });
    else if (kind === 'file') references.push({ kind: 'picture', target: value, at });
    else if (kind === 'icon' && !isIcon(value)) {
      report({
        code: 'unknown-icon',
        at,
        message: `There is no icon called ${quote(value)}.`,
        hint: didYouMean(value, iconNames(), 'The names are listed at https://lucide.dev/icons.'),
      });
    } else if (kind === 'date' && !isRealDate(value)) {
      report({
        code: 'invalid-value',
        at,
        message: `There is no such day as ${value}.`,
        hint: 'Write the year, then the month, then the day.',
      });
    }
  });
  return references;
}
