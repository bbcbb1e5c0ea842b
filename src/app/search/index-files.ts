import SearchableMap from 'minisearch/SearchableMap';
import {
  idsPerTextFile,
  overviewName,
  searchFormat,
  textFileName,
  wordFileName,
  wordFileOf,
  type Entry,
  type Overview,
  type SearchFile,
  type TextFile,
  type WordFile,
  type WordRow,
} from '../../format/search.ts';

/** Reads a file of the index by name. */
export type ReadFile = (name: string) => Promise<SearchFile>;

/** Words as `wordsOf` gives them. */
type Vocabulary = SearchableMap<WordRow>;

/** One version of the index. Each file is fetched when it is first needed. */
export interface IndexFiles {
  overview: Overview;
  vocabulary: (word: string, by: 'start' | 'end') => Promise<Vocabulary>;
  entry: (id: number) => Promise<Entry | undefined>;
}

function toVocabulary({ words }: WordFile): Vocabulary {
  return SearchableMap.from(words.map((row) => [row[0], row]));
}

export async function openIndex(read: ReadFile): Promise<IndexFiles> {
  const overview = (await read(overviewName)) as Overview;
  const { format, version, wordFileCount } = overview;
  if (format !== searchFormat) throw new Error('The search index is from another version of the engine.');

  const onceEach = <Value>(make: (file: SearchFile) => Value): ((name: string) => Promise<Value>) => {
    const loaded = new Map<string, Promise<Value>>();
    const load = async (name: string): Promise<Value> => {
      const file = await read(name);
      if (file.version !== version) throw new Error(`${name} is from another build of the site.`);
      return make(file);
    };
    return (name) => {
      const value = loaded.get(name) ?? load(name);
      loaded.set(name, value);
      return value;
    };
  };
  const vocabularyIn = onceEach((file) => toVocabulary(file as WordFile));
  const entriesIn = onceEach((file) => (file as TextFile).entries);
  return {
    overview,
    vocabulary: (word, by) => vocabularyIn(wordFileName(wordFileOf(word, by, wordFileCount))),
    entry: async (id) => (await entriesIn(textFileName(Math.floor(id / idsPerTextFile))))[id % idsPerTextFile],
  };
}
