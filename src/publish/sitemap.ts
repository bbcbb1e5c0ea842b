import type { PageSummary } from '../compiler/page/summary.ts';
import { urlOf, type Site } from '../compiler/site/site.ts';
import { escapeHtml } from '../format/html.ts';
import type { Output } from './output.ts';

const mostAddresses = 50_000;

function xml(root: string, entries: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</${root}>\n`;
}

/** sitemap.xml, which becomes an index of parts past the protocol's limit, and robots.txt. */
export function sitemapFiles(site: Site): Output {
  const location = (path: string): string => `<loc>${escapeHtml(urlOf(site, path))}</loc>`;
  const entry = ({ route, content: { article } }: PageSummary): string => {
    // Only an article says when it changed. The time of the build would be untrue.
    const changed = article ? `<lastmod>${article.updated ?? article.published}</lastmod>` : '';
    return `<url>${location(route)}${changed}</url>`;
  };
  const pages = site.index.all.filter(({ content }) => !content.noindex);
  const files: Output = new Map([
    ['robots.txt', () => `User-agent: *\nAllow: /\n\nSitemap: ${urlOf(site, '/sitemap.xml')}\n`],
  ]);
  if (pages.length <= mostAddresses) return files.set('sitemap.xml', () => xml('urlset', pages.map(entry)));

  const parts = Array.from(
    { length: Math.ceil(pages.length / mostAddresses) },
    (_, index) => `sitemap-${index + 1}.xml`,
  );
  for (const [index, name] of parts.entries())
    files.set(name, () => xml('urlset', pages.slice(index * mostAddresses, (index + 1) * mostAddresses).map(entry)));
  return files.set('sitemap.xml', () =>
    xml(
      'sitemapindex',
      parts.map((name) => `<sitemap>${location(`/${name}`)}</sitemap>`),
    ),
  );
}
