import type { PageSummary } from '../compiler/page/summary.ts';
import { alternatesOf } from '../compiler/resolve/other-languages.ts';
import { urlOf, type Site } from '../compiler/site/site.ts';
import { escapeHtml } from '../format/html.ts';
import type { Output } from './output.ts';

const mostAddresses = 50_000;
/** A sitemap may not pass 50 MB either, and an entry lists each of its languages. */
const mostAlternates = 200_000;

function xml(root: string, entries: readonly string[], namespaces = ''): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"${namespaces}>\n${entries.join('\n')}\n</${root}>\n`;
}

/** sitemap.xml, which becomes an index of parts past the protocol's limit, and robots.txt. */
export function sitemapFiles(site: Site): Output {
  const location = (path: string): string => `<loc>${escapeHtml(urlOf(site, path))}</loc>`;
  const entry = (page: PageSummary): string => {
    const { article } = page.content;
    // Only an article says when it changed. The time of the build would be untrue.
    const changed = article ? `<lastmod>${article.updated ?? article.published}</lastmod>` : '';
    const alternates = (alternatesOf(site, page) ?? []).map(
      ({ language, url }) => `<xhtml:link rel="alternate" hreflang="${language}" href="${escapeHtml(url)}"/>`,
    );
    return `<url>${location(page.route)}${changed}${alternates.join('')}</url>`;
  };
  const languageCount = site.pairs.codes.size + 1;
  const urlset = (listed: readonly PageSummary[]): string =>
    xml('urlset', listed.map(entry), languageCount > 1 ? ' xmlns:xhtml="http://www.w3.org/1999/xhtml"' : '');
  const size = Math.min(mostAddresses, Math.floor(mostAlternates / (languageCount + 1)));
  const pages = site.index.all.filter(({ content }) => !content.noindex);
  const files: Output = new Map([
    ['robots.txt', () => `User-agent: *\nAllow: /\n\nSitemap: ${urlOf(site, '/sitemap.xml')}\n`],
  ]);
  if (pages.length <= size) return files.set('sitemap.xml', () => urlset(pages));

  const parts = Array.from({ length: Math.ceil(pages.length / size) }, (_, index) => `sitemap-${index + 1}.xml`);
  for (const [index, name] of parts.entries())
    files.set(name, () => urlset(pages.slice(index * size, (index + 1) * size)));
  return files.set('sitemap.xml', () =>
    xml(
      'sitemapindex',
      parts.map((name) => `<sitemap>${location(`/${name}`)}</sitemap>`),
    ),
  );
}
