import { isObject, valueAt, type JsonPath } from '../../format/json.ts';
import { languageOfRoute, mainLanguage } from '../../format/language.ts';
import type { Origin } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { settingsPath } from '../../store/paths.ts';
import { namesIn } from '../expand/site-scope.ts';
import type { PageFile, Pairing } from '../page/summary.ts';
import type { Foundation } from '../read/foundation.ts';

export type DocumentKind = 'page' | 'template' | 'shared' | 'settings';

/** A file that may have an original, or be one. */
export interface Document extends Pairing {
  kind: DocumentKind;
  /** A page's route, or the name by which pages use a template or a shared part. */
  name: string;
  file: string;
  /** The code of its language. */
  language: string;
  /** The object that holds its `translates` and `follows`, or would. */
  record: Origin;
  page?: PageFile;
}

function recordedIn(file: SourceFile | undefined, path: JsonPath): Pairing {
  const record = valueAt(file?.value, path);
  if (!file || !isObject(record)) return {};
  const { translates, follows } = record;
  return {
    translates:
      typeof translates === 'string'
        ? { name: translates, at: { file: file.path, path: [...path, 'translates'] } }
        : undefined,
    follows: typeof follows === 'string' ? follows : undefined,
  };
}

/** Every page, template and shared part, and the settings of the site and of each language. */
export function documentsOf({ files, contexts }: Foundation, pageFiles: readonly PageFile[]): Document[] {
  const languages = new Map(
    [...contexts.languages.layers].map(([code, { written }]) => [code, files.get(written.origin.file)]),
  );
  const whole = (file: string): Pick<Document, 'file' | 'record'> => ({ file, record: { file, path: [] } });
  const pages = pageFiles.map((page): Document => {
    const { route, file, translates, follows } = page;
    const language = languageOfRoute(route, languages);
    return { kind: 'page', name: route, ...whole(file), language, translates, follows, page };
  });
  const languageOf = (name: string): string =>
    name.includes('/') ? languageOfRoute(`/${name}`, languages) : mainLanguage;
  const templates = namesIn({ files }, '_templates').map((name): Document => {
    const file = `_templates/${name}.json`;
    return { kind: 'template', name, ...whole(file), language: languageOf(name), ...recordedIn(files.get(file), []) };
  });
  const parts = namesIn({ files }, '_shared').map((name): Document => {
    const language = languageOf(name);
    const home = languages.get(language);
    const record = { file: home?.path ?? settingsPath, path: ['shared', name] };
    return { kind: 'shared', name, file: `_shared/${name}.json`, language, record, ...recordedIn(home, record.path) };
  });
  const settings = [[mainLanguage, files.get(settingsPath)] as const, ...languages].flatMap(
    ([language, file]): Document[] =>
      file ? [{ kind: 'settings', name: language, ...whole(file.path), language, ...recordedIn(file, []) }] : [],
  );
  return [...pages, ...templates, ...parts, ...settings];
}
