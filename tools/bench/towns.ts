import { nearestTo, type Point } from '../../src/fields/geography.ts';

/** The content of one local repair page. Every tool is given the same. */
export interface Town extends Point {
  slug: string;
  city: string;
  county: string;
  summary: string;
  intro: string[];
  directions: string;
  neighborhoods: string;
  faqs: { question: string; answer: string }[];
  /** Mainstreet works these out for itself. The peers are told. */
  nearby: { slug: string; city: string }[];
}

const syllables = 'bar cal den fir gal har kin lor mar nor pel quin ros sil tam ver wil yar bel dor'.split(' ');
const vocabulary = `the a and of to in for with your our we you it is can will when before after most many old new small
  computer laptop desktop screen battery keyboard charger drive memory fan board cable router printer monitor backup file
  photo password update virus warning storm surge outlet dust heat humidity office school clinic store farm garage home
  street avenue bridge river lake highway market library station downtown morning evening weekend summer winter repair
  replace clean test check recover install bring call drop collect estimate warranty part price hour day week slow loud
  cracked loose dead wet warm quiet busy early late north south east west near past across behind beside`.split(/\s+/);

/** The Park-Miller generator: the same seed gives the same pages on every machine. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name of four syllables, different for each of the first 160,000 numbers. */
function nameOf(number: number): string {
  const scattered = ((number + 1) * 7919) % 20 ** 4;
  return [0, 1, 2, 3].map((place) => syllables[Math.floor(scattered / 20 ** place) % 20]).join('');
}

/** Invented towns across the United States. Their text is letters, commas and full stops, which no tool escapes. */
export function seedTowns(count: number): Town[] {
  const random = seeded(20_031_992);
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)] ?? '';
  const phrase = (words: number): string =>
    capitalised(Array.from({ length: words }, () => pick(vocabulary)).join(' '));
  const text = (sentences: number): string => Array.from({ length: sentences }, () => `${phrase(14)}.`).join(' ');
  const place = (): string => capitalised(pick(syllables) + pick(syllables) + pick(syllables));
  const between = (low: number, high: number): number => Number((low + random() * (high - low)).toFixed(5));

  const towns = Array.from({ length: count }, (_, number): Town => ({
    slug: nameOf(number),
    city: capitalised(nameOf(number)),
    county: place(),
    latitude: between(30, 47),
    longitude: between(-120, -81),
    summary: text(2),
    intro: [text(4), text(4)],
    directions: text(4),
    neighborhoods: [place(), place(), place()].join(', '),
    faqs: [1, 2, 3].map(() => ({ question: `${phrase(9)}?`, answer: text(3) })),
    nearby: [],
  }));
  const located = towns
    .map((item, rank) => ({ latitude: item.latitude, longitude: item.longitude, item, rank }))
    .toSorted((a, b) => a.latitude - b.latitude);
  for (const town of towns)
    town.nearby = nearestTo(town, located, 5)
      .filter((other) => other !== town)
      .map(({ slug, city }) => ({ slug, city }));
  return towns;
}

export function routeOf({ slug }: { slug: string }): string {
  return `/locations/${slug}`;
}

/** A town as one flat record, which each peer's template language reads in the same way. */
export function fieldsOf({ intro, faqs, nearby, ...rest }: Town): Record<string, string | number> {
  const numbered = (name: string, values: string[]): Record<string, string> =>
    Object.fromEntries(values.map((value, index) => [`${name}${index + 1}`, value]));
  return {
    ...rest,
    ...numbered('intro', intro),
    ...numbered(
      'question',
      faqs.map(({ question }) => question),
    ),
    ...numbered(
      'answer',
      faqs.map(({ answer }) => answer),
    ),
    ...numbered(
      'nearslug',
      nearby.map(({ slug }) => slug),
    ),
    ...numbered(
      'nearcity',
      nearby.map(({ city }) => city),
    ),
  };
}
