import { contextIn, homeRouteIn } from '../compiler/languages/site-languages.ts';
import type { PageSummary } from '../compiler/page/summary.ts';
import { urlOf, type Site } from '../compiler/site/site.ts';
import { escapeHtml } from '../format/html.ts';
import type { Output } from './output.ts';

const mostEntries = 50;

/** XML has no way to write a control character, and a reader refuses the whole feed for one. */
function text(value: string): string {
  return escapeHtml(value.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' '));
}

/** Noon, so that a reader shows the same day in nearly every time zone. */
function moment(day: string): string {
  return `${day}T12:00:00Z`;
}

function lastChange({ content: { article } }: PageSummary): string {
  return article?.updated ?? article?.published ?? '';
}

function entry(site: Site, page: PageSummary): string {
  const { title, description, article } = page.content;
  const url = text(urlOf(site, page.route));
  return [
    `<entry><id>${url}</id><link href="${url}"/><title>${text(title)}</title><summary>${text(description)}</summary>`,
    `<published>${moment(article?.published ?? '')}</published><updated>${moment(lastChange(page))}</updated>`,
    article?.author ? `<author><name>${text(article.author)}</name></author>` : '',
    article?.category ? `<category term="${text(article.category)}"/>` : '',
    '</entry>',
  ].join('');
}

function feed(site: Site, code: string, path: string): string {
  const { settings, language } = contextIn(site, code);
  const { name, description } = settings;
  const articles = site.index.inLanguage(code).filter(({ content }) => content.article);
  const published = (page: PageSummary): number => Date.parse(page.content.article?.published ?? '');
  const newest = articles
    .filter(({ content }) => !content.noindex)
    .toSorted((a, b) => published(b) - published(a))
    .slice(0, mostEntries);
  const own = text(urlOf(site, path));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${language}">`,
    `<id>${own}</id><link rel="self" href="${own}"/><link href="${text(urlOf(site, homeRouteIn(site, code) ?? '/'))}"/>`,
    `<title>${text(name)}</title>${description ? `<subtitle>${text(description)}</subtitle>` : ''}`,
    `<author><name>${text(name)}</name></author>`,
    `<updated>${moment(articles.map(lastChange).toSorted().at(-1) ?? '')}</updated>`,
    ...newest.map((page) => entry(site, page)),
    '</feed>\n',
  ].join('\n');
}

/** An Atom feed of the newest articles, for each language that has any. */
export function feedFiles(site: Site): Output {
  return new Map([...site.index.feeds].map(([code, path]) => [path.slice(1), () => feed(site, code, path)]));
}
