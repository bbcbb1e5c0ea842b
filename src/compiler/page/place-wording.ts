import type { Origin } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { visitStrings } from '../../source/strings.ts';
import { blame, nearest, type Traced } from '../../source/traced.ts';
import { mix } from './fingerprint.ts';
import { holdsName, namesPlace, subjectsOf } from './place-names.ts';

interface Passage {
  text: string;
  at: Origin;
}

/** How a page about a place speaks of places, in its own file. */
export interface PlaceWording {
  /** A short hash of each of its `sentencesOf`, which tells the few pages that are worth reading again. */
  local: number[];
  others: number[];
  /** What its title, description and main heading say that it is about, where they do not name its place. */
  subjects: Passage[];
}

const prominentPaths = [['title'], ['description'], ['card', 'title'], ['blocks', 0, 'heading']];

function hashOf({ text }: Passage): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash >> 1;
}

function hasWords(text: string, count: number): boolean {
  let start = 0;
  for (let words = 1; words < count; words++) {
    start = text.indexOf(' ', start) + 1;
    if (start === 0) return false;
  }
  return true;
}

/** The sentences of a file that name its place, and its other sentences that may name one. */
export function sentencesOf(file: SourceFile, name: string): Record<'local' | 'others', Passage[]> {
  const fewestWords = name.split(' ').length + 2;
  const [local, others]: [Passage[], Passage[]] = [[], []];
  visitStrings(file.value, { file: file.path, path: [] }, (whole, at) => {
    for (const text of whole.split(/ (?<=[^A-Z]{2}[.!?] ) *|\n+/)) {
      // A name with a word or two beside it is a label or an address, which any page may have.
      if (!hasWords(text, fewestWords)) continue;
      if (namesPlace(text, name)) local.push({ text, at });
      else if (/\p{Lu}/u.test(text)) others.push({ text, at });
    }
  });
  return { local, others };
}

export function placeWordingOf(file: SourceFile, page: Traced, name: string): PlaceWording {
  const { local, others } = sentencesOf(file, name);
  const wording: PlaceWording = { local: local.map(hashOf), others: others.map(hashOf), subjects: [] };
  for (const path of prominentPaths) {
    const field = nearest(page, path);
    if (typeof field.value !== 'string' || blame(field).file !== file.path || holdsName(field.value, name)) continue;
    for (const text of subjectsOf(field.value)) wording.subjects.push({ text, at: blame(field) });
  }
  return wording;
}
