import type { Schema } from '../../format/schema.ts';
import {
  languageOfRoute,
  languageSchemaOf,
  mergedByLanguage,
  replacedByLanguage,
  routeIn,
} from '../../format/language.ts';
import { quote } from '../../messages/phrases.ts';
import { damagedText } from '../../source/damage.ts';
import { aboutFile, type Finding } from '../../source/finding.ts';
import { onceFor } from '../../source/once-for.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, entriesOf, itemsOf, tracedList, tracedObject, traceFile, type Traced } from '../../source/traced.ts';
import { languagesFolder } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { namesIn } from '../expand/site-scope.ts';
import type { Layer } from './layer.ts';

/** The languages of a site besides its own. A language's code is the name of its file in _languages, in lower case. */
export interface Languages {
  layers: ReadonlyMap<string, Layer>;
  /** Nothing for a route in the site's own language. */
  codeOf: (route: string) => string | undefined;
}

const settingKeys: readonly string[] = [...replacedByLanguage, ...mergedByLanguage];

/** "pt-br" is "pt-BR". A name that is no language's, such as "spanish" or "sp", has none. */
export function tagOf(code: string): string | undefined {
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.test(code)) return undefined;
  const { baseName, language } = new Intl.Locale(code);
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language) && baseName;
}

function unknownLanguage(file: string, code: string): Finding {
  return aboutFile(
    file,
    'unknown-language',
    `${quote(code)} is not the code of a language.`,
    'Name the file like es.json or pt-br.json, or say which language it is with "language": "es".',
  );
}

function readLanguage(code: string, file: SourceFile, schema: Schema): Layer {
  const written = traceFile(file);
  const given = new Map(entriesOf(written).filter(([key]) => settingKeys.includes(key)));
  const findings = [...file.findings, ...damagedText(file)];
  const imply = (key: string, value: string): unknown =>
    given.set(key, { value, origin: { file: file.path, path: [key] } });
  // Outside a branch, {{site.branchHref}} is the home page.
  imply('branchHref', routeIn(code, '/'));
  const tag = tagOf(code);
  if (!given.has('language') && tag) imply('language', tag);
  if (!given.has('language') && !written.broken) findings.push(unknownLanguage(file.path, code));
  return { written, schema, owner: 'a language', gives: tracedObject(written.origin, given), findings };
}

/** The same for every foundation, so that its validator is compiled once. */
const schemaUnder = onceFor(languageSchemaOf);

export function readLanguages({ files }: Pick<SiteSource, 'files'>, settingsSchema: Schema): Languages {
  const schema = schemaUnder(settingsSchema);
  const layers = new Map<string, Layer>();
  for (const name of namesIn({ files }, languagesFolder)) {
    const [code, file] = [name.toLowerCase(), files.get(`${languagesFolder}/${name}.json`)];
    if (file) layers.set(code, readLanguage(code, file, schema));
  }
  return { layers, codeOf: (route) => languageOfRoute(route, layers) || undefined };
}

function withKey(object: Traced, key: string, part: Traced | undefined): Traced {
  return part ? tracedObject(object.origin, new Map(entriesOf(object)).set(key, part)) : object;
}

/** Opening hours, with each holiday under the name that a language's `holidays` gives it. */
export function withHolidayNames(hours: Traced, names: Traced): Traced {
  const exceptions = child(hours, 'exceptions');
  const renamed = itemsOf(exceptions).map((exception) => {
    const label = child(exception, 'label')?.value;
    return withKey(exception, 'label', typeof label === 'string' ? child(names, label) : undefined);
  });
  return withKey(hours, 'exceptions', exceptions && tracedList(exceptions.origin, renamed));
}
