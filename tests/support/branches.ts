import fc from 'fast-check';
import { minimalSettings, page, type Files } from './folders.ts';
import { present } from './present.ts';

// A business whose every phone, address, hour and mail template says whose it is, for tests that none strays.

const zones = ['America/New_York', 'Asia/Tokyo', 'Europe/Berlin', 'America/Denver'];
const days = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** The site is owner 0, a branch is 1 to 3, and what that branch says in another language is 4 to 6. */
const details = {
  phone: (owner: number) => ({ value: `(202) 555-01${owner}${owner}`, mark: `555.?01${owner}${owner}` }),
  email: (owner: number) => ({ value: `door${owner}@corner.test`, mark: `door${owner}@` }),
  address: (owner: number) => ({
    value: { street: `1 Elm${owner} Row`, city: `Town${owner}`, country: 'US' },
    mark: `(Elm|Town)${owner}`,
  }),
  hours: (owner: number) => ({
    value: {
      timeZone: zones[owner % zones.length],
      weekly: Object.fromEntries(days.map((day) => [day, [`08:1${owner}-17:1${owner}`]])),
    },
    mark: `[578]:1${owner}`,
  }),
  mail: (owner: number) => ({ value: { templateId: `template-${owner}` }, mark: `template-${owner}` }),
};
type Detail = keyof typeof details;
const allDetails = Object.keys(details) as Detail[];
const owners = [0, 1, 2, 3, 4, 5, 6];

export interface Group {
  /** Besides English. */
  languages: string[];
  /** The details that each gives, and those that it gives again in the first of the languages. */
  branches: { own: Detail[]; translated: Detail[] }[];
}

export const anyGroup: fc.Arbitrary<Group> = fc.record({
  languages: fc.shuffledSubarray(['es', 'fr', 'de', 'pt'], { minLength: 1, maxLength: 2 }),
  branches: fc.array(
    fc.record({ own: fc.subarray(allDetails), translated: fc.subarray(allDetails, { maxLength: 2 }) }),
    { minLength: 2, maxLength: 3 },
  ),
});

export interface Door {
  route: string;
  language: string;
  /** From 1. A page of the business as a whole has 0. */
  branch: number;
}

export function doorsOf({ languages, branches }: Group): Door[] {
  return ['en', ...languages].flatMap((language) =>
    owners.slice(0, branches.length + 1).map((branch) => ({
      language,
      branch,
      route: `${language === 'en' ? '' : `/${language}`}/p${branch}`,
    })),
  );
}

function ownerOf({ languages, branches }: Group, { language, branch }: Door, detail: Detail) {
  if (branch === 0) return 0;
  const { own, translated } = present(branches[branch - 1]);
  if (language === languages[0] && translated.includes(detail)) return branch + 3;
  return own.includes(detail) ? branch : 0;
}

/** Whose details a text holds. */
export function ownersIn(text: string) {
  const holds = (detail: Detail, owner: number) => new RegExp(details[detail](owner).mark).test(text);
  return Object.fromEntries(allDetails.map((detail) => [detail, owners.filter((owner) => holds(detail, owner))]));
}

/** What `ownersIn` should find on a page, if it shows these details. */
export function rightOwners(group: Group, door: Door, shown: readonly string[] = allDetails) {
  return Object.fromEntries(
    allDetails.map((detail) => [detail, shown.includes(detail) ? [ownerOf(group, door, detail)] : []]),
  );
}

function given(keys: readonly Detail[], owner: number) {
  return Object.fromEntries(keys.map((key) => [key, details[key](owner).value]));
}

/** Its pages hold no word of any language, and reach the details by every way there is. */
export function filesOf(group: Group): Files {
  const doors = doorsOf(group);
  const files: Files = {
    '_site.json': {
      ...minimalSettings,
      ...given(allDetails, 0),
      mail: { serviceId: 'service', publicKey: 'key', ...details.mail(0).value },
      footer: { text: '{{site.values.reach}}', links: doors.map(({ route }) => ({ label: route, href: route })) },
      values: { reach: '{{site.phone}} {{site.email}}' },
    },
    '_shared/reach.json': {
      type: 'call-to-action',
      heading: '{{site.values.reach}}',
      actions: [{ label: '{{site.phone}}', href: 'tel:{{site.phone}}' }],
    },
    '_templates/door.json': {
      params: { id: { type: 'string', optional: true } },
      page: page(
        [
          { type: 'hero', heading: '{{site.branch}}', text: '{{site.addressText}} {{site.hoursText}}' },
          { $use: 'reach' },
          { type: 'contact-form', variant: 'quote', showDetails: true },
        ],
        { title: '{{site.phone}}', description: '{{site.addressText}}', branch: '{{id}}' },
      ),
    },
  };
  for (const language of group.languages) files[`_languages/${language}.json`] = {};
  for (const [index, { own, translated }] of group.branches.entries())
    files[`_branches/b${index + 1}.json`] = {
      name: `B${index + 1}`,
      page: `/p${index + 1}`,
      ...given(own, index + 1),
      languages: { [present(group.languages[0])]: given(translated, index + 4) },
    };
  for (const { route, branch } of doors)
    files[`${route.slice(1)}.json`] = { template: 'door', values: branch ? { id: `b${branch}` } : {} };
  return files;
}

/** The words of other languages that a text holds, given the engine's words in each. */
export function strayWords(text: string, language: string, words: Record<string, Record<string, string>>) {
  const piecesOf = (code: string) =>
    Object.values(present(words[code])).flatMap((phrase) => phrase.split(/\{.*\}/).map((piece) => piece.trim()));
  const own = piecesOf(language).join('\n');
  const spaced = ` ${text.replace(/[^\p{L}]+/gu, ' ')} `;
  return Object.keys(words)
    .flatMap(piecesOf)
    .filter((piece) => /\p{L}{4}/u.test(piece) && !own.toLowerCase().includes(piece.toLowerCase()))
    .filter((piece) => spaced.includes(` ${piece.replace(/[^\p{L}]+/gu, ' ').trim()} `));
}
