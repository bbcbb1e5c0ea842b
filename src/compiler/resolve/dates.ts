import type { Byline } from '../../format/resolved.ts';
import type { PageHeader } from '../page/page.ts';
import type { Context } from '../read/context.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

export function longDate(date: string, { language }: Context): string {
  // The second language keeps the machine's own out of the build when the first is unknown.
  const format =
    formats.get(language) ?? new Intl.DateTimeFormat([language, 'en-US'], { dateStyle: 'long', timeZone: 'UTC' });
  formats.set(language, format);
  return format.format(Date.parse(date));
}

export function bylineOf({ content: { article } }: PageHeader, context: Context): Byline | undefined {
  if (!article) return undefined;
  const { author = context.settings.name, published, updated, minutes, category } = article;
  return {
    author,
    published: longDate(published, context),
    updated: updated && longDate(updated, context),
    minutes,
    category,
  };
}
