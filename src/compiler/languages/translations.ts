import { mainLanguage } from '../../format/language.ts';
import type { Finding, Origin } from '../../source/finding.ts';
import type { Site } from '../site/site.ts';
import type { Document, DocumentKind } from './documents.ts';
import { ownWords, wordsVersion } from './own-words.ts';
import type { DocumentReport } from './pairs.ts';

/** Where one page, template, shared part or the settings stand in one language. */
interface Translation {
  kind: DocumentKind;
  /** The code of the language. */
  language: string;
  /** A translation that has no `follows` is taken to be current. */
  state: 'missing' | 'stale' | 'current';
  /** The file of the original. */
  original: string;
  /** Absent when it is missing. */
  file?: string;
  /** The object to which `follows` belongs. For a shared part it is in the language's file. */
  record?: Origin;
}

type Parts = Pick<Site, 'source' | 'foundation' | 'pairs'>;

/** What `follows` must be for a translation of this file to be current. */
export function currentVersion({ source, foundation }: Omit<Parts, 'pairs'>, file: string): string | undefined {
  const original = source.files.get(file);
  return original?.value === undefined ? undefined : wordsVersion(original, foundation);
}

/** The version of its original that a translation has yet to follow, if there is one. */
function newerVersion(site: Parts, { file, follows }: Document): string | undefined {
  const original = follows === undefined ? undefined : site.pairs.originals.get(file);
  const version = original && (original.page?.wordsVersion ?? currentVersion(site, original.file));
  return version === follows ? undefined : version;
}

/** Every translation that the site has, and every one that it lacks of what is in its main language. */
export function translationsOf(site: Parts): Translation[] {
  const { codes, documents, originals, versions } = site.pairs;
  const hasWords = ({ kind, file }: Document): boolean => {
    const source = site.source.files.get(file);
    return kind === 'page' || (source !== undefined && ownWords(source, site.foundation).length > 0);
  };
  return documents.flatMap((document): Translation[] => {
    const { kind, file, language, record } = document;
    const original = originals.get(file)?.file;
    const state = newerVersion(site, document) ? 'stale' : 'current';
    const lacking =
      language === mainLanguage && hasWords(document)
        ? [...codes].filter((code) => !versions.get(file)?.has(code))
        : [];
    return [
      ...(original === undefined ? [] : [{ kind, language, state, original, file, record } as const]),
      ...lacking.map((code) => ({ kind, language: code, state: 'missing', original: file }) as const),
    ];
  });
}

export function checkStaleness(site: Parts, report: DocumentReport): void {
  for (const document of site.pairs.documents) {
    const version = newerVersion(site, document);
    if (version === undefined) continue;
    const { file, record } = document;
    const original = site.pairs.originals.get(file)?.file;
    const finding: Finding = {
      code: 'stale-translation',
      at: { file: record.file, path: [...record.path, 'follows'] },
      detail: { otherFile: original, suggestion: version },
      message: `The words of ${original} have changed since ${file} was translated from it.`,
      hint: `Bring the translation up to date, then set "follows" to "${version}".`,
    };
    report(finding, document);
  }
}
