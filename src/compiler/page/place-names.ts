/** Towns whose names are also words that a business uses, where a capital letter proves nothing. */
const ordinaryWords = new Set(
  `Advance Alliance Bath Battery Bell Best Blue Book Cable Call Cash Center Central Chance Charge Check Choice Christmas
  Clean Comfort Commerce Cool Custom Day Deposit Early Economy Energy Enterprise Express Fair Fame Fine Friendly
  Friendship Garden Gold Golf Good Grace Green Guide Hardware Harmony Hazard Help Holiday Home Hope Hurricane Ideal
  Independence Industry Justice Key Liberty Light Local Love Magic Many March Media Memory Mission Mobile Model Money
  Monitor Nice Normal Orange Page Paint Parts Plain Plan Point Post Power Price Pride Progress Prospect Protection Quality
  Quick Reading Ready Reliance Rich Rule Sale Security Service Signal Smart Speed Spring Standard Star Start Story Success
  Summit Sunrise Sunset Superior Supply Surprise Tell Time Tower Trade Union Unity Universal Value Welcome West Why
  Wing Winter Work Worth`.split(/\s+/),
);

const capitalised = String.raw`\p{Lu}[\p{L}\p{M}'’-]*`;
const nameAfterPreposition = new RegExp(
  String.raw`\b(in|for|of|[Ss]erving|around|across|throughout) (?:[Dd]owntown )?((?:(?:St|Ft|Mt)\. )?${capitalised}(?: (?:St\. )?${capitalised})*)`,
  'gu',
);

/** The names that a text gives as its subject: "in Spring Hill", but not "near Spring Hill" or "for Mobile". */
export function subjectsOf(text: string): string[] {
  return [...text.matchAll(nameAfterPreposition)].flatMap(([, preposition, words = '']) => {
    const name = words.replace(/['’]s$/, '');
    return ordinaryWords.has(name) && /^(for|of)$/.test(preposition ?? '') ? [] : [name];
  });
}

/** Whether a text holds a name as whole words. */
export function holdsName(text: string, name: string): boolean {
  for (let index = text.indexOf(name); index >= 0; index = text.indexOf(name, index + 1))
    if (!/\p{L}/u.test(text.charAt(index - 1) + text.charAt(index + name.length))) return true;
  return false;
}

/** Whether a text speaks of a place, and does not merely use the same word. */
export function namesPlace(text: string, name: string): boolean {
  return holdsName(text, name) && (!ordinaryWords.has(name) || subjectsOf(text).includes(name));
}
