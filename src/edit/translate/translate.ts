import type { Document } from '../../compiler/languages/documents.ts';
import { ownWords } from '../../compiler/languages/own-words.ts';
import { currentVersion } from '../../compiler/languages/translations.ts';
import type { Site } from '../../compiler/site/site.ts';
import type { JsonPath } from '../../format/json.ts';
import { languageOfRoute, mainLanguage, routeIn, withoutLanguage } from '../../format/language.ts';
import { fileOfRoute, notFoundRoute } from '../../format/route.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { removeValue, setValue } from '../json-text.ts';
import {
  checkedPlan,
  Edits,
  errorsOf,
  refusedPlan,
  requirePage,
  routeFault,
  type EditableSite,
  type Plan,
} from '../plan.ts';
import { languagesOf, languageText, type Language } from './language.ts';
import { createPartFinder } from './parts.ts';
import { relink, versionIn } from './relink.ts';

/** A page by its route, a template or a shared part by its name, or with no name the site's settings. */
export function requireDocument(site: Site, kind: Document['kind'], name: string): Document {
  const documents = site.pairs.documents.filter((document) => document.kind === kind);
  const wanted = kind === 'page' ? requirePage(site, name).route : name;
  const found = documents.find((document) => document.name === wanted);
  if (found) return found;
  const names = documents.map((document) => document.name);
  throw new UsageError(
    `There is no ${kind === 'shared' ? 'shared part' : kind} called ${quote(name)}. ${didYouMean(name, names)}`,
  );
}

/** The same name under another language's code: /es/contact for /contact, and es/town for town. */
export function nameIn(code: string, { kind, name, language }: Pick<Document, 'kind' | 'name' | 'language'>): string {
  const path = kind === 'page' ? name : `/${name}`;
  const moved = routeIn(code, withoutLanguage(language, path));
  return kind === 'page' ? moved : moved.slice(1);
}

function requireRouteIn(site: Site, language: Language, original: Document, route: string): void {
  const holder = site.routes.files.get(route);
  const fault = holder
    ? `There is already a page at ${route}. Give the translation another address.`
    : routeFault(route);
  if (fault) throw new UsageError(fault);
  const codes = new Set([...languagesOf(site), language].map(({ code }) => code));
  if (languageOfRoute(route, codes) !== language.code)
    throw new UsageError(
      `${route} is not among the ${language.name} pages, as ${nameIn(language.code, original)} would be.`,
    );
  const bare = nameIn(mainLanguage, original);
  if (['/', notFoundRoute].includes(bare) && route !== routeIn(language.code, bare))
    throw new UsageError(`This page has to be at ${routeIn(language.code, bare)}, where visitors are sent to it.`);
}

/** Adds copies to `edits`, each paired with its original, and lists their files in `made`. */
function createCopier(
  site: Site,
  language: Language,
  edits: Edits,
  made: Set<string>,
): { copy: (original: Document, name: string) => void; copyPartsOf: (file: string) => void } {
  const partsIn = createPartFinder(site);
  const sourceOf = (file: string): string => site.source.files.get(file)?.text ?? '';
  /** One that holds only prices or pictures serves every language. */
  const hasWords = ({ file }: Document, passed: string[] = []): boolean => {
    const source = site.source.files.get(file);
    if (!source || passed.includes(file)) return false;
    return (
      ownWords(source, site.foundation).length > 0 ||
      partsIn(file, source.text).some(({ part }) => hasWords(part, [...passed, file]))
    );
  };
  const fileOf = ({ kind }: Document, name: string): string =>
    kind === 'page' ? fileOfRoute(name) : `_${kind === 'shared' ? 'shared' : 'templates'}/${name}.json`;

  const copyPartsOf = (file: string): void => {
    for (const { part } of partsIn(file, edits.textOf(file))) {
      const name = nameIn(language.code, part);
      const isLacking =
        ![part.language, mainLanguage].includes(language.code) && !versionIn(site, part.file, language.code);
      if (isLacking && edits.textOf(fileOf(part, name)) === '' && hasWords(part)) copy(part, name);
    }
  };
  const copy = (original: Document, name: string): void => {
    const { kind } = original;
    const file = fileOf(original, name);
    if (site.source.files.has(file))
      throw new UsageError(
        `There is already one called ${quote(name)}, which is not a translation of ${quote(original.name)}.`,
      );
    // An alias belongs to one page, and a day to the original's own schedule.
    const dropped: JsonPath[] =
      kind === 'page' ? [['aliases'], ['publishOn']] : kind === 'template' ? [['page', 'aliases']] : [];
    edits.set(
      file,
      dropped.reduce((text, path) => removeValue(text, path), sourceOf(original.file)),
    );
    made.add(file);
    const [holder, record] = kind === 'shared' ? [language.file, ['shared', name]] : [file, []];
    const keys = {
      ...(kind === 'page' && { draft: true }),
      translates: original.name,
      follows: currentVersion(site, original.file) ?? '',
    };
    for (const [key, value] of Object.entries(keys))
      edits.update(holder, (text) => setValue(text, [...record, key], value));
    copyPartsOf(file);
  };
  return { copy, copyPartsOf };
}

/**
 * Starts a translation: a draft copy of a page, or a copy of a template or a shared part. The templates and shared
 * parts that it shows come along, or their words could not be translated, and so do the language's settings.
 */
export async function planTranslation(
  editable: EditableSite,
  original: Document,
  language: Language,
  name = nameIn(language.code, original),
): Promise<Plan> {
  const { site } = editable;
  const existing = original.language === language.code ? original : versionIn(site, original.file, language.code);
  if (existing) {
    const where = existing === original ? '' : `: ${existing.name}`;
    throw new UsageError(
      original.kind === 'settings'
        ? `The site has ${language.name} already.`
        : `${original.name} is in ${language.name} already${where}.`,
    );
  }
  if (original.kind !== 'page' && language.code === mainLanguage)
    throw new UsageError(`Only a page can be translated into ${language.name}, the site's own language.`);
  if (original.kind === 'page') requireRouteIn(site, language, original, name);
  const errors = errorsOf(editable).filter(({ file }) => file === original.file);
  if (errors.length > 0) return refusedPlan(errors);
  if (site.source.files.get(original.file)?.value === undefined)
    throw new UsageError(`Mend ${original.name} before you translate it.`);

  const [edits, made] = [new Edits(site.source), new Set<string>()];
  const { copy, copyPartsOf } = createCopier(site, language, edits, made);
  if (!site.source.files.has(language.file)) {
    edits.set(language.file, languageText(site, language));
    made.add(language.file);
    copyPartsOf(language.file);
  }
  if (original.kind !== 'settings') copy(original, name);
  await relink(editable, edits, language.code, made);
  const notes = [...edits.keys()].map((file) => `${made.has(file) ? 'Made' : 'Changed'} ${file}.`);
  return checkedPlan(editable, { edits, notes });
}

/** Records that a translation says what its original says now. */
export function planUpToDate(editable: EditableSite, { file, name, record }: Document): Promise<Plan> {
  const { site } = editable;
  const original = site.pairs.originals.get(file);
  if (!original) throw new UsageError(`${name || file} is not a translation.`);
  const version = currentVersion(site, original.file);
  if (version === undefined) throw new UsageError(`Mend ${original.name} first.`);
  const edits = new Edits(site.source);
  edits.update(record.file, (text) => setValue(text, [...record.path, 'follows'], version));
  return checkedPlan(editable, { edits, notes: [] });
}
