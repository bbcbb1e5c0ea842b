import { distance } from 'fastest-levenshtein';
import { milesBetween, type Point } from '../../fields/geography.ts';
import type { Index, IndexRow } from './listing.ts';

// The places that a visitor can type, and the entries nearest to one.

export interface Place {
  /** Typing it finds this place and no other. */
  label: string;
  kind: 'town' | 'code' | 'name';
  spellings: Set<string>;
  /** Absent when nothing there has coordinates. */
  point: Point | undefined;
  /** The entries that are there, by their place in the list. */
  members: number[];
}

type Match = { place: Place } | { choices: Place[]; isKnown: boolean };

const mostChoices = 8;
/** Towns of one name that are further apart than this are two. */
const sameTownMiles = 30;

const shortForms: Readonly<Record<string, string>> = {
  saint: 'st',
  sankt: 'st',
  sainte: 'ste',
  fort: 'ft',
  mount: 'mt',
};

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/ß/g, 'ss');
  return plain
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .map((word) => (Object.hasOwn(shortForms, word) ? (shortForms[word] ?? word) : word));
}

/** The same for "St. Cloud" and "saint cloud", and for "SW1A 1AA" and "sw1a1aa". */
function keyOf(text: string): string {
  return wordsOf(text).join('');
}

function pointIn([, , , , latitude, longitude]: IndexRow): Point | undefined {
  return latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
}

/** A place while its rows are being read. Its point is the middle of theirs. */
interface Gathered extends Place {
  points: number;
  region: string;
  code: string;
}

/** Namesakes with no region to tell them apart are told apart by a postal code, or else a number. */
function toldApart(namesakes: readonly Gathered[]): Place[] {
  return namesakes.map((place, at) => {
    if (!namesakes.some((other) => other !== place && other.label === place.label)) return place;
    const label = `${place.label} (${(place.kind === 'town' && place.code) || at + 1})`;
    return { ...place, label, spellings: place.spellings.add(keyOf(label)) };
  });
}

export function placesIn({ listed, others }: Index): Place[] {
  const namesakes = new Map<string, Gathered[]>();
  for (const [position, row] of [...listed, ...others].entries()) {
    const [name, town, region, code] = row;
    const point = pointIn(row);
    const add = (kind: Place['kind'], text: string, label: string): void => {
      const key = keyOf(text);
      if (key === '') return;
      const known = namesakes.get(kind + key) ?? [];
      namesakes.set(kind + key, known);
      let place = known.find((other) =>
        point && other.point ? milesBetween(point, other.point) < sameTownMiles : other.region === region,
      );
      if (!place) {
        place = { label, kind, spellings: new Set([key]), point, members: [], points: 0, region, code };
        known.push(place);
      }
      place.spellings.add(keyOf(label));
      if (position < listed.length) place.members.push(position);
      if (!point) return;
      const [middle = point, share] = [place.point, 1 / ++place.points];
      const moved = (axis: keyof Point): number => middle[axis] + (point[axis] - middle[axis]) * share;
      place.point = { latitude: moved('latitude'), longitude: moved('longitude') };
    };
    add('town', town, region ? `${town}, ${region}` : town);
    add('code', code, `${code} ${town}`.trim());
    add('name', name, name);
  }
  return [...namesakes.values()].flatMap(toldApart);
}

/** A branch that is named after its town is no second place. */
function withoutNames(found: Place[]): Place[] {
  const towns = found.filter(({ kind }) => kind !== 'name');
  return towns.length > 0 ? towns : found;
}

export function placesStarting(places: readonly Place[], typed: string): Place[] {
  const key = keyOf(typed);
  const found = key
    ? places.filter(({ spellings }) => [...spellings].some((spelling) => spelling.startsWith(key)))
    : [];
  return withoutNames(found).slice(0, mostChoices);
}

/** Postal codes that start alike lie near each other. A town may be misspelt, or have its state written out. */
function likeliest(places: readonly Place[], typed: string): Place[] {
  const key = keyOf(typed);
  const unlikeness = ({ kind, spellings: [own = ''] }: Place): number => {
    if (kind === 'code') {
      const shared = own.split('').findIndex((letter, at) => letter !== key[at]);
      return /\d/.test(key) && shared >= 2 ? 1 / shared : Infinity;
    }
    const edits = distance(own, key);
    return edits <= Math.min(2, key.length / 4) ? edits : own.length > 3 && key.includes(own) ? 2 : Infinity;
  };
  const scored = places.map((place) => ({ place, score: unlikeness(place) })).filter(({ score }) => score < Infinity);
  return withoutNames(scored.sort((a, b) => a.score - b.score).map(({ place }) => place)).slice(0, mostChoices / 2);
}

export function matchPlace(places: readonly Place[], typed: string): Match {
  const [key, words] = [keyOf(typed), wordsOf(typed)];
  const exact = withoutNames(places.filter(({ spellings }) => spellings.has(key)));
  const labelled = exact.filter(({ label }) => label === typed);
  // A postal code may stand at the end of a whole address, or have four more digits. A first word is a house number.
  const ends = words.length > 2 ? words.slice(1) : words;
  const parts = new Set(ends.flatMap((word, at) => [word, word + (ends[at + 1] ?? '')]));
  const coded = places.filter(({ kind, spellings: [code = ''] }) => kind === 'code' && parts.has(code));
  const found = [labelled, exact, coded, placesStarting(places, typed)].find(({ length }) => length > 0);
  if (!found) return { choices: likeliest(places, typed), isKnown: false };
  return found.length === 1 && found[0] ? { place: found[0] } : { choices: found, isKnown: true };
}

/** Places in the list, the nearest first. Those that are in the place come before all, with coordinates or without. */
export function nearestFirst({ listed }: Index, { point, members }: Pick<Place, 'point' | 'members'>): number[] {
  const inside = new Set(members);
  return listed
    .map((row, position) => {
      const there = pointIn(row);
      return { position, miles: point && there ? milesBetween(point, there) : undefined };
    })
    .filter(({ position, miles }) => miles !== undefined || inside.has(position))
    .sort((a, b) => Number(inside.has(b.position)) - Number(inside.has(a.position)) || (a.miles ?? 0) - (b.miles ?? 0))
    .map(({ position }) => position);
}
