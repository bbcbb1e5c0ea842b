import type { Json } from '../../../format/json.ts';
import { kindOfBlock, summaryOf } from '../state/names.ts';
import { usedPart } from '../state/source.ts';
import { wholePlaceholder } from '../values/placeholders.ts';
import { asShown, describeValue } from '../values/shown.ts';

/** A few words that tell an item from its neighbours, as they read on the page. */
export function titleOf(value: Json | undefined): string | undefined {
  const summary = summaryOf(value);
  return summary && asShown(summary);
}

export function nameOfSection(section: Json | undefined): { kind: string; summary: string | undefined } {
  const name = wholePlaceholder(section);
  if (name !== undefined) return { kind: 'Each page’s own', summary: describeValue(name)?.label };
  return { kind: usedPart(section) === undefined ? kindOfBlock(section) : 'Shared section', summary: titleOf(section) };
}
