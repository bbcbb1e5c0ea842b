/** The words of the layout, and those that several blocks share. `words` in _site.json overrides any of them. */
export const defaultWords = {
  skipToContent: 'Skip to content',
  menu: 'Menu',
  mainMenu: 'Main',
  home: 'Home',
  call: 'Call',
  phone: 'Phone',
  email: 'Email',
  hours: 'Hours',
  address: 'Address',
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

/** Fills the {slots} of a phrase. */
export function phrase(words: string, slots: Record<string, string | number>): string {
  return words.replace(/\{([a-z]+)\}/g, (slot, name: string) =>
    String(Object.hasOwn(slots, name) ? slots[name] : slot),
  );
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
