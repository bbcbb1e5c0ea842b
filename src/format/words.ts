/** The words of the layout, and those that several blocks share. `words` in _site.json overrides any of them. */
export const defaultWords = {
  skipToContent: 'Skip to content',
  menu: 'Menu',
  mainMenu: 'Main',
  language: 'Language',
  home: 'Home',
  call: 'Call',
  phone: 'Phone',
  email: 'Email',
  hours: 'Hours',
  address: 'Address',
  branch: 'Location',
  directions: 'Directions',
  announcement: 'Announcement',
  shortcuts: 'Shortcuts',
  backToTop: 'Back to top',
  close: 'Close',
  copyright: '© {year} {name}. All rights reserved.',
  notFoundTitle: 'Page Not Found',
  notFoundText: 'There is no page at this address.',
  sample: 'Sample',
  learnMore: 'Learn More',
  previous: 'Previous',
  next: 'Next',
  pageOf: '{page} of {pages}',
  pageNumber: 'Page {page}',
  minutes: '{minutes} min',
  rating: '{rating} out of 5',
  loading: 'Loading',
  notices: 'Notifications (F8)',
  search: 'Search',
  searchPlaceholder: 'Search this site',
  searchCount: 'Results: {count}',
  searchEmpty: 'Nothing found for “{query}”.',
  searchRetry: 'Try again',
  searchFailed: 'Search could not be loaded. Check your connection and try again.',
  closed: 'Closed',
  openAllDay: 'Open 24 hours',
  openUntil: 'Open until {time}',
  opensToday: 'Opens {time}',
  opensOn: 'Opens {day} {time}',
};

export type Words = typeof defaultWords;

/** Words by language: by its first part, such as "pt", and then by any whole tag that differs, such as "pt-PT". */
export type Translations = Readonly<Record<string, Readonly<Record<string, string>>>>;

export function wordsIn(language: string, translations: Translations): Record<string, string> {
  return { ...translations[language.replace(/-.*/, '')], ...translations[language] };
}

const slotPattern = /\{([a-z]+)(?:, *plural,((?: *=?\w+ *\{[^{}]*\})+) *)?\}/g;

function pluralForm(forms: string, count: string, language: string): string {
  const formFor = (name: string): string | undefined => new RegExp(`(?<![=\\w])${name} *\\{(.*?)\\}`).exec(forms)?.[1];
  // The count may be written as its language does, with a decimal comma. A time of day counts as its hour.
  const number = Number(count.replace(/,(?=\d\d?$)/, '.').replace(/(:\d\d)?( [ap]m)?$/, ''));
  const form = formFor(`=${number}`) ?? formFor(new Intl.PluralRules([language, 'en']).select(number));
  return (form ?? formFor('other') ?? '#').replaceAll('#', () => count);
}

/** Fills the {slots} of a phrase. `{count, plural, one {# day} other {# days}}` follows the rules of `language`. */
export function phrase(words: string, slots: Record<string, string | number>, language = 'en'): string {
  return words.replace(slotPattern, (slot, name: string, forms: string | undefined) => {
    if (!Object.hasOwn(slots, name)) return slot;
    return forms ? pluralForm(forms, String(slots[name]), language) : String(slots[name]);
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "pricePrefix" and "price-prefix" both become "Price prefix". */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll('-', ' ')
    .toLowerCase();
  return capitalised(words);
}
