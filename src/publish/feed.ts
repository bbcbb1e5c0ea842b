import type { PageSummary } from '../compiler/page/summary.ts';
import { addressOf, urlOf, type Site } from '../compiler/site/site.ts';
import { escapeHtml } from '../format/html.ts';
import type { Output } from './output.ts';

const feedPath = '/feed.xml';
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

function feed(site: Site): string {
  const { name, description } = site.context.settings;
  const articles = site.index.all.filter(({ content }) => content.article);
  const published = (page: PageSummary): number => Date.parse(page.content.article?.published ?? '');
  const newest = articles
    .filter(({ content }) => !content.noindex)
    .toSorted((a, b) => published(b) - published(a))
    .slice(0, mostEntries);
  const own = text(urlOf(site, feedPath));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${site.context.language}">`,
    `<id>${own}</id><link rel="self" href="${own}"/><link href="${text(urlOf(site, '/'))}"/>`,
    `<title>${text(name)}</title>${description ? `<subtitle>${text(description)}</subtitle>` : ''}`,
    `<author><name>${text(name)}</name></author>`,
    `<updated>${moment(articles.map(lastChange).toSorted().at(-1) ?? '')}</updated>`,
    ...newest.map((page) => entry(site, page)),
    '</feed>\n',
  ].join('\n');
}

function hasFeed(site: Site): boolean {
  return site.index.all.some(({ content }) => content.article);
}

/** An Atom feed of the newest articles, if the site has any. */
export function feedFiles(site: Site): Output {
  return new Map(hasFeed(site) ? [[feedPath.slice(1), () => feed(site)]] : []);
}

export function feedTag(site: Site): string {
  return hasFeed(site)
    ? `<link rel="alternate" type="application/atom+xml" href="${addressOf(site, feedPath)}" title="${text(site.context.settings.name)}">`
    : '';
}
