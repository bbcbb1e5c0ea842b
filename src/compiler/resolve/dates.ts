import type { Byline } from '../../format/resolved.ts';
import type { SiteSettings } from '../../format/site.ts';
import type { Page } from '../page/page.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

export function languageOf(settings: SiteSettings): string {
  return settings.language ?? 'en-US';
}

export function longDate(date: string, settings: SiteSettings): string {
  const language = languageOf(settings);
  // The second language keeps the machine's own out of the build when the first is unknown.
  const format =
    formats.get(language) ?? new Intl.DateTimeFormat([language, 'en-US'], { dateStyle: 'long', timeZone: 'UTC' });
  formats.set(language, format);
  return format.format(Date.parse(date));
}

export function bylineOf({ content: { article } }: Page, settings: SiteSettings): Byline | undefined {
  if (!article) return undefined;
  const { author = settings.name, published, updated, minutes, category } = article;
  return {
    author,
    published: longDate(published, settings),
    updated: updated && longDate(updated, settings),
    minutes,
    category,
  };
}
