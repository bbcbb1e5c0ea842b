import { someOf } from '../../messages/phrases.ts';
import { areAlike, mix, slotCount, type Fingerprint } from '../page/fingerprint.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Warning } from './warning.ts';

const slotsPerBand = 8;
/** Bounds the comparisons for one page, which keeps the whole search linear. */
const familiesPerBand = 3;
/** Two short hand-written pages, such as lists with a line above them, are alike by nature. */
const fewestWords = 30;

interface Profile extends Fingerprint {
  page: PageSummary;
  /** A hash for each run of slots. Pages that are alike almost surely share one. */
  bands: number[];
}

interface Family {
  first: Profile;
  pages: PageSummary[];
}

function profileOf(page: PageSummary): Profile {
  const print = page.fingerprint;
  const bands: number[] = [];
  for (let start = 0; start < slotCount; start += slotsPerBand) {
    let hash = start;
    for (let slot = start; slot < start + slotsPerBand; slot++) hash = mix(hash, print.slots[slot] ?? 0);
    bands.push(hash >> 1);
  }
  return { slots: print.slots, words: print.words, page, bands: [print.slots.reduce(mix) >> 1, ...bands] };
}

function familiesOf(pages: readonly PageSummary[]): Family[] {
  const families: Family[] = [];
  const byBand = new Map<number, Family[]>();
  const relativesOf = (profile: Profile): Family | undefined => {
    for (const band of profile.bands) {
      const family = byBand.get(band)?.find(({ first }) => areAlike(first, profile));
      if (family) return family;
    }
    return undefined;
  };
  // The shortest go first: a template's bare page is the one that the others resemble.
  const profiles = pages
    .map(profileOf)
    .filter(({ page, words }) => words >= (page.template || page.content.place ? 1 : fewestWords))
    .toSorted((a, b) => a.words - b.words);
  for (const profile of profiles) {
    const relatives = relativesOf(profile);
    relatives?.pages.push(profile.page);
    if (relatives) continue;
    const family = { first: profile, pages: [profile.page] };
    families.push(family);
    for (const band of profile.bands) {
      const known = byBand.get(band);
      if (!known) byBand.set(band, [family]);
      else if (known.length < familiesPerBand) known.push(family);
    }
  }
  return families;
}

function differenceOf({ content }: PageSummary, others: readonly PageSummary[]): string {
  const { branch, place } = content;
  if (branch && others.every((other) => other.content.branch !== branch)) return "its branch's details";
  const isElsewhere = place && others.every((other) => other.content.place?.name !== place.name);
  return isElsewhere ? 'the place name' : 'names and numbers';
}

/** One warning for each set of pages that differ by little more than names and numbers, on a known copy if it has one. */
export function nearDuplicates(pages: readonly PageSummary[], copies: ReadonlySet<PageSummary>): Warning[] {
  const compared = pages.filter(({ content }) => !content.allow?.['near-duplicate']);
  return familiesOf(compared).flatMap((family): Warning[] => {
    const page = family.pages.find((member) => copies.has(member)) ?? family.first.page;
    const others = family.pages.filter((member) => member !== page);
    if (others.length === 0) return [];
    const difference = differenceOf(page, others);
    return [
      {
        page,
        code: 'near-duplicate',
        at: page.places.page,
        message: `This page differs from ${someOf(others.map(({ file }) => file))} by little more than ${difference}.`,
        hint: 'Search engines treat such pages as doorway pages. Write more that is true of each one alone, or keep fewer of them.',
      },
    ];
  });
}
