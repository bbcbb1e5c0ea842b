import type { Reference } from '../../fields/rules.ts';
import { noteFields, schemaAtPath } from '../../fields/walk.ts';
import { mainLanguage } from '../../format/language.ts';
import { listWords, quote } from '../../messages/phrases.ts';
import { aboutFile, type Finding } from '../../source/finding.ts';
import { child, entriesOf, filesBehind, itemsOf, nearest, type Traced } from '../../source/traced.ts';
import { branchesFolder, languagesFolder, settingsPath } from '../../store/paths.ts';
import { contextIn, languagesOf } from '../languages/site-languages.ts';
import type { PageSummary } from '../page/summary.ts';
import { isAllowed } from '../problems/allow.ts';
import type { Context } from '../read/context.ts';
import type { Site } from '../site/site.ts';

const layoutKeys = ['menu', 'footer', 'announcement'];

function isBranchFile(file: string): boolean {
  return file.startsWith(`${branchesFolder}/`);
}

function remedy(file: string, code: string, route: string, from: PageSummary | undefined): string {
  if (isBranchFile(file)) return `Give ${route} under "languages": { "${code}": { ... } } in this file.`;
  const isInLanguage = file === from?.file || file.toLowerCase().split(/[/.]/)[1] === code;
  return isInLanguage
    ? `Link to ${route}.`
    : `${file} serves other languages too. Translate it, and link to ${route} there.`;
}

/** The links that take a reader out of this language for no need. One to the page's own original is meant. */
function strayLinks(site: Site, references: readonly Reference[], code: string, from?: PageSummary): Finding[] {
  const { index, routes } = site;
  return references.flatMap(({ kind, target, at }): Finding[] => {
    const link = kind === 'link' ? routes.follow(target) : undefined;
    const page = link?.kind === 'internal' ? index.find(link.path) : undefined;
    const translation = page && index.versionOf(page, code);
    if (!translation || translation === page || (translation === from && !isBranchFile(at.file))) return [];
    return [
      {
        code: 'untranslated-link',
        at,
        subject: target,
        cause: `untranslated ${translation.route}`,
        detail: { otherFile: translation.file, suggestion: translation.route },
        message: `This link takes readers of /${code} to ${page.route}, although ${translation.route} is its translation.`,
        hint: remedy(at.file, code, translation.route, from),
      },
    ];
  });
}

function isInherited(setting: Traced): boolean {
  return (setting.via ?? setting.origin).file === settingsPath;
}

/** What a language's pages show in the site's own language, by the key that would replace it. */
function inheritedWords(site: Site, { traced, language }: Context): string[] {
  // The words of en-US will do for en-GB.
  if (new Intl.Locale(language).language === new Intl.Locale(site.context.language).language) return [];
  const holidays = itemsOf(child(nearest(traced, ['hours']), 'exceptions')).map((day) => child(day, 'label'));
  const parts = [
    ...layoutKeys.map((key) => [key, child(traced, key)] as const),
    ...entriesOf(child(traced, 'words')).map(([key, words]) => [`words.${key}`, words] as const),
    ...holidays.map((label) => [`holidays.${label?.value as string}`, label] as const),
  ];
  // A setting that is made of the language's values has been translated there.
  const isUntranslated = (part: Traced): boolean =>
    isInherited(part) && ![...filesBehind(part)].some((file) => file.startsWith(`${languagesFolder}/`));
  return [...new Set(parts.flatMap(([name, part]) => (part && isUntranslated(part) ? name : [])))];
}

function inSettings(site: Site, code: string): Finding[] {
  const context = contextIn(site, code);
  const file = site.pairs.versions.get(settingsPath)?.get(code)?.file ?? settingsPath;
  const inherited = new Set(inheritedWords(site, context));
  const links = layoutKeys.flatMap((key) => {
    const setting = child(context.traced, key);
    if (!setting) return [];
    const schema = schemaAtPath(site.foundation.catalog.settingsSchema, [key]);
    const findings = strayLinks(site, noteFields(schema, setting, () => undefined).references, code);
    if (!isInherited(setting) || findings.length === 0) return findings;
    // One edit mends them all, and the words too.
    inherited.delete(key);
    return findings.slice(0, 1).map((first) => ({ ...first, hint: `Give ${file} its own "${key}".` }));
  });
  if (inherited.size === 0) return links;
  const message = `The pages under /${code} show ${listWords([...inherited].map(quote))} in the site's own language.`;
  return [...links, aboutFile(file, 'untranslated-setting', message, 'Translate them in this file.')];
}

/** Where a reader is given the site's own language, or is sent back to it although there is a translation. */
export function untranslated(site: Site): Finding[] {
  const onPage = (code: string, page: PageSummary): Finding[] =>
    strayLinks(site, site.routes.files.get(page.route)?.references ?? [], code, page).filter(
      (finding) => !isAllowed(finding, page.content),
    );
  return languagesOf(site, site.index.all)
    .filter((code) => code !== mainLanguage)
    .flatMap((code) => [
      ...inSettings(site, code),
      ...site.index.inLanguage(code).flatMap((page) => onPage(code, page)),
    ]);
}
