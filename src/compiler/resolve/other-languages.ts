import { mainLanguage } from '../../format/language.ts';
import type { Alternate, LanguageLink } from '../../format/page-data.ts';
import { remembering } from '../../format/remember.ts';
import { capitalised } from '../../format/words.ts';
import { contextIn, entranceTo } from '../languages/site-languages.ts';
import type { PageHeader } from '../page/page.ts';
import { addressOf, urlOf, type Site } from '../site/site.ts';

/** "Español", or "Português (Brasil)" where a site has that language twice. */
function ownName(tag: string, tags: readonly string[]): string {
  const bare = (other: string): string => other.replace(/-.*/, '');
  const isAmbiguous = tags.filter((other) => bare(other) === bare(tag)).length > 1;
  const names = new Intl.DisplayNames([tag, 'en'], { type: 'language', languageDisplay: 'standard' });
  return capitalised(names.of(isAmbiguous ? tag : bare(tag)) ?? tag);
}

/** Makes a function that gives a page's language switch, or nothing where there is no other language to go to. */
export function createSwitchResolver(site: Site): (page: PageHeader) => LanguageLink[] | undefined {
  const { index } = site;
  const tagOf = (code: string): string => contextIn(site, code).language;
  const codes = index.languages;
  const tags = codes.map(tagOf);
  const languages = (codes.length > 1 ? codes : []).map((code) => ({
    code,
    language: tagOf(code),
    name: ownName(tagOf(code), tags),
    entrance: entranceTo(site, code),
  }));
  return (page) => {
    const links = languages.flatMap(({ code, language, name, entrance }): LanguageLink[] => {
      if (code === index.languageOf(page.route)) return [{ language, name }];
      const target = index.versionOf(page, code) ?? entrance;
      return target ? [{ language, name, href: addressOf(site, target.route) }] : [];
    });
    return links.length > 1 ? links : undefined;
  };
}

/** What search engines are told of a page's languages. Each of its versions has the same list, as they demand. */
export function alternatesOf(site: Site, page: PageHeader): Alternate[] | undefined {
  const codes = [...(site.pairs.versions.get(page.file)?.keys() ?? [])];
  const indexed = codes
    .flatMap((code) => site.index.versionOf(page, code) ?? [])
    .filter(({ content }) => !content.noindex);
  const usual = indexed.find(({ route }) => site.index.languageOf(route) === mainLanguage) ?? indexed[0];
  if (!usual || indexed.length < 2 || !indexed.some(({ route }) => route === page.route)) return undefined;
  return [
    ...indexed.map((version) => ({ language: site.contextOf(version).language, url: urlOf(site, version.route) })),
    { language: 'x-default', url: urlOf(site, usual.route) },
  ];
}

/** A language as Open Graph writes it, which is always with a country: es_ES. */
export const localeOf = remembering((tag): string => {
  const { language, region = '' } = new Intl.Locale(tag).maximize();
  // Facebook's own name for Latin America.
  const country = region === '419' ? 'LA' : region;
  return /^[A-Z]{2}$/.test(country) ? `${language}_${country}` : language;
});
