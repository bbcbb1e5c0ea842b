import { mainLanguage, routeIn } from '../../format/language.ts';
import { notFoundRoute } from '../../format/route.ts';
import { quote } from '../../messages/phrases.ts';
import { closest } from '../../messages/suggest.ts';
import type { Finding, Origin } from '../../source/finding.ts';
import type { RouteTable } from '../site/routes.ts';
import type { Document, DocumentKind } from './documents.ts';

/** One thing in each of its languages, by code. The original comes first. */
type Versions = ReadonlyMap<string, Document>;

/** Which files are translations of which. */
export interface Pairs {
  /** The languages that have a file. */
  codes: ReadonlySet<string>;
  documents: readonly Document[];
  /** By the file of a translation. */
  originals: ReadonlyMap<string, Document>;
  /** By the file of any of them. A file that has no translation and is none is not listed. */
  versions: ReadonlyMap<string, Versions>;
}

export type DocumentReport = (finding: Finding, about: Document) => void;

const kindNames: Record<DocumentKind, string> = {
  page: 'page',
  template: 'template',
  shared: 'shared part',
  settings: 'file',
};

/** The search for a likely name reads every name, so very many mistakes get it for the first ones only. */
const mostSuggestions = 100;

function sameLanguage({ kind, language }: Document, original: Document, at: Origin): Finding {
  const where = kind === 'page' ? 'at or under /es' : 'named like es/NAME';
  return {
    code: 'same-language',
    at,
    detail: { otherFile: original.file },
    message: `This ${kindNames[kind]} is in the same language as ${original.name}, so it cannot be its translation.`,
    hint:
      language === mainLanguage
        ? `A Spanish ${kindNames[kind]}, for example, is ${where}, in a site that has _languages/es.json.`
        : `Name the ${kindNames[kind]} in another language that it was translated from.`,
  };
}

/** What a document translates without saying so: a language's settings, its home page and its not-found page. */
function impliedOriginal({ kind, name, language }: Document): string | undefined {
  if (language === mainLanguage) return undefined;
  if (kind === 'settings') return mainLanguage;
  return kind === 'page' ? ['/', notFoundRoute].find((route) => routeIn(language, route) === name) : undefined;
}

export function pairUp(documents: readonly Document[], routes: RouteTable, report: DocumentReport): Pairs {
  const named = new Map(documents.map((document) => [`${document.kind} ${document.name}`, document]));
  // An alias will do. A redirect will not: it may lead from a deleted page to quite another.
  const find = (kind: DocumentKind, name: string): Document | undefined =>
    named.get(`${kind} ${kind === 'page' ? routes.files.get(name)?.route : name}`);
  let suggestions = 0;
  const unknown = ({ kind, language }: Document, name: string, at: Origin): Finding => {
    const others = (): string[] =>
      documents.flatMap((other) => (other.kind === kind && other.language !== language ? other.name : []));
    const likely =
      routes.redirects.get(name) ?? (suggestions++ < mostSuggestions ? closest(name, others()) : undefined);
    return {
      code: 'unknown-original',
      at,
      subject: name,
      message:
        kind === 'page' ? `There is no page at ${name}.` : `There is no ${kindNames[kind]} called ${quote(name)}.`,
      hint: likely
        ? `Did you mean ${likely}?`
        : `Name the ${kindNames[kind]} that this one translates, or remove "translates".`,
    };
  };

  const originals = new Map<string, Document>();
  const versions = new Map<string, Map<string, Document>>();
  /** Returns a version that stands in the way, if there is one. */
  const join = (translation: Document, original: Document): Document | undefined => {
    const [own, joined] = [translation, original].map(
      (document) => versions.get(document.file) ?? new Map([[document.language, document]]),
    ) as [Map<string, Document>, Map<string, Document>];
    const rival = own === joined ? undefined : [...own.keys()].map((code) => joined.get(code)).find(Boolean);
    if (rival) return rival;
    originals.set(translation.file, original);
    for (const [code, document] of own) joined.set(code, document);
    for (const { file } of joined.values()) versions.set(file, joined);
    return undefined;
  };

  // Of two translations into one language, a draft is the one too many.
  for (const document of documents
    .filter(({ translates }) => translates)
    .toSorted((a, b) => Number(a.page?.isDraft === true) - Number(b.page?.isDraft === true))) {
    const { name = '', at = document.record } = document.translates ?? {};
    const original = find(document.kind, name);
    if (!original) report(unknown(document, name, at), document);
    else if (original.language === document.language) report(sameLanguage(document, original, at), document);
    else {
      const rival = join(document, original);
      if (!rival) continue;
      const message = `${original.name} has a version in this language already: ${rival.file}.`;
      const hint = 'Remove "translates" from one of the two, or correct it.';
      report({ code: 'duplicate-translation', at, detail: { otherFile: rival.file }, message, hint }, document);
    }
  }
  for (const document of documents) {
    const name = document.translates ? undefined : impliedOriginal(document);
    const original = name === undefined ? undefined : named.get(`${document.kind} ${name}`);
    if (original) join(document, original);
  }
  const codes = documents.filter(({ kind, language }) => kind === 'settings' && language !== mainLanguage);
  return { codes: new Set(codes.map(({ language }) => language)), documents, originals, versions };
}
