import type { Origin } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { visitStrings } from '../../source/strings.ts';
import { blame, nearest, type Traced } from '../../source/traced.ts';
import { holdsName, namesPlace, subjectsOf } from './place-names.ts';

export interface Passage {
  text: string;
  at: Origin;
}

/** How a page about a place speaks of places, in its own file. */
export interface PlaceWording {
  /** The sentences that name its place. */
  local: string[];
  /** Its other sentences that may name one. */
  others: Passage[];
  /** What its title, description and main heading say that it is about, where they do not name its place. */
  subjects: Passage[];
}

const prominentPaths = [['title'], ['description'], ['card', 'title'], ['blocks', 0, 'heading']];

export function placeWordingOf(file: SourceFile, page: Traced, name: string): PlaceWording {
  const fewestWords = name.split(' ').length + 2;
  const wording: PlaceWording = { local: [], others: [], subjects: [] };
  visitStrings(file.value, { file: file.path, path: [] }, (whole, at) => {
    for (const text of whole.split(/ (?<=[^A-Z]{2}[.!?] ) *|\n+/)) {
      // A name with a word or two beside it is a label or an address, which any page may have.
      if (text.split(' ', fewestWords).length < fewestWords) continue;
      if (namesPlace(text, name)) wording.local.push(text);
      else if (/\p{Lu}/u.test(text)) wording.others.push({ text, at });
    }
  });
  for (const path of prominentPaths) {
    const field = nearest(page, path);
    if (typeof field.value !== 'string' || blame(field).file !== file.path || holdsName(field.value, name)) continue;
    for (const text of subjectsOf(field.value)) wording.subjects.push({ text, at: blame(field) });
  }
  return wording;
}
