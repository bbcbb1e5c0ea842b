import { isObject, valueAt, type Json } from '../../../format/json.ts';
import { blockOf } from '../form/shape.ts';
import { removePart } from '../launch/removal.ts';
import { withoutAnchors } from '../pages/sound-copy.ts';
import { announce, insert, move, setField } from '../state/edits.ts';
import { select } from '../state/places.ts';
import { sourceOf } from '../state/source.ts';
import { getState } from '../state/store.ts';
import { pathOfSection, type SectionPlace } from './lists.ts';
import { nameOfSection } from './naming.ts';

export function countOf({ file, list }: Omit<SectionPlace, 'index'>): number {
  const items = valueAt(sourceOf(file), list);
  return Array.isArray(items) ? items.length : 0;
}

export function addSection(place: SectionPlace, section: Json): void {
  const only = valueAt(sourceOf(place.file), place.list);
  // A shared part that was one section becomes a list of two.
  if (isObject(only)) setField(place.file, place.list, [only, section]);
  else insert(place.file, place.list, place.index, section);
  select(place.file, pathOfSection(place));
}

export function duplicateSection(place: SectionPlace): void {
  const section = valueAt(sourceOf(place.file), pathOfSection(place));
  if (section === undefined) return;
  const schema = blockOf(section, getState().overview?.blocks ?? [])?.schema;
  addSection({ ...place, index: place.index + 1 }, schema ? withoutAnchors(section, schema) : section);
  announce('The section was copied. This is the copy.');
}

/** With `follows`, the side panel stays on the section. */
export function moveSection(place: SectionPlace, to: number, follows = true): void {
  if (to < 0 || to >= countOf(place)) return;
  move(place.file, place.list, place.index, to);
  if (follows) select(place.file, [...place.list, to]);
}

export function removeSection(place: SectionPlace): void {
  const { file, list } = place;
  const { kind, summary } = nameOfSection(valueAt(sourceOf(file), pathOfSection(place)));
  select(file, list);
  removePart(file, pathOfSection(place), `the section “${summary ?? kind}”`);
}
