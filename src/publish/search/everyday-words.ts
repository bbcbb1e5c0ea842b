import type { Context } from '../../compiler/read/context.ts';
import { own } from '../../format/json.ts';
import { stemOf, wordsOf, type EverydayWords, type Fact, type Phrase } from '../../format/search.ts';
import { english, otherLanguages, type Language } from './languages.ts';

const allFacts: Fact[] = ['hours', 'phone', 'address', 'email'];

function phrasesIn(list: string): Phrase[] {
  const phrases = list.split(/[,;،、，\n]/).map((phrase) => wordsOf(phrase, { withJoined: false }).join(' '));
  return [...new Set(phrases)].filter(Boolean);
}

function languageOf({ language }: Context): Language {
  return own(otherLanguages, language.replace(/-.*/, '')) ?? english;
}

/** What indexing needs of the language: its words for a price and a contact page, and those that say nothing. */
export function keyWords(context: Context): { price: string; contact: string; fillers: Set<string> } {
  const { buying, synonyms, fillers } = languageOf(context);
  return {
    price: phrasesIn(buying)[0] ?? '',
    contact: phrasesIn(synonyms[0] ?? '')[0] ?? '',
    fillers: new Set(phrasesIn(fillers)),
  };
}

/** Tells whether a site has every word of a phrase, in any of its forms. */
function usageIn(siteWords: readonly string[], phrases: readonly Phrase[]): (phrase: Phrase) => boolean {
  // Stemming all the words of a large site would be felt.
  const starts = new Set(phrases.flatMap((phrase) => phrase.split(' ')).map((word) => word.slice(0, 2)));
  const stems = new Set(siteWords.filter((word) => starts.has(word.slice(0, 2))).map(stemOf));
  return (phrase) => phrase.split(' ').every((word) => stems.has(stemOf(word)));
}

/** The language's everyday words with the site's own, which come first. */
export function everydayWords(
  context: Context,
  siteWords: readonly string[],
  branches: readonly Context[] = [],
): EverydayWords {
  const { settings, words } = context;
  const language = languageOf(context);
  const ownLines = (settings.search?.synonyms ?? []).map(phrasesIn);
  const lines = [...ownLines, ...language.synonyms.map(phrasesIn)];
  const isUsed = usageIn(siteWords, lines.flat());

  const askingFor = (fact: Fact): Phrase[] => {
    const [name = '', ...inEnglish] = phrasesIn(english.facts[fact]);
    const added = ownLines.filter((line) => line.includes(name)).flat();
    return [...new Set([name, ...inEnglish, ...phrasesIn(`${language.facts[fact]}, ${words[fact]}`), ...added])];
  };

  return {
    businessName: wordsOf(settings.name, { withJoined: false }).join(' '),
    fillers: phrasesIn(language.fillers),
    buying: phrasesIn(language.buying),
    learning: phrasesIn(language.learning),
    work: phrasesIn(language.work),
    facts: Object.fromEntries(
      allFacts
        .filter((fact) => [context, ...branches].some((each) => each.settings[fact]))
        .map((fact) => [fact, askingFor(fact)]),
    ),
    synonyms: lines
      .filter((line) => line.some(isUsed))
      .map((line) => [line.filter(isUsed), line.filter((phrase) => !isUsed(phrase))]),
  };
}
