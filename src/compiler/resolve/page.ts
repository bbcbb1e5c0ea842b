import type { Head, ResolvedPage } from '../../format/page-data.ts';
import { notFoundRoute, pagedRoute } from '../../format/route.ts';
import { defaultWords, phrase } from '../../format/words.ts';
import type { Page } from '../page/page.ts';
import { addressOf, urlOf, type Site } from '../site/site.ts';
import { resolveBlocks } from './blocks.ts';
import { structuredData } from './structured-data.ts';

function titleOf({ settings }: Site, { content }: Page, pageNumber: number): string {
  const paged =
    pageNumber > 1 ? ` – ${phrase(settings.words?.pageNumber ?? defaultWords.pageNumber, { page: pageNumber })}` : '';
  return content.title + paged + (content.title.includes(settings.name) ? '' : (settings.titleSuffix ?? ''));
}

/** Everything needed to render one page of a site; `pageNumber` counts the pages of its lists. */
export function resolvePage(site: Site, page: Page, pageNumber = 1, image?: Head['image']): ResolvedPage {
  const { title, description, article, noindex, draft } = page.content;
  const isNotFound = page.route === notFoundRoute;
  const url = urlOf(site, pagedRoute(page.route, pageNumber));
  const blocks = resolveBlocks(site, page, pageNumber);
  return {
    href: addressOf(site, page.route),
    head: {
      title: titleOf(site, page, pageNumber),
      description,
      canonical: isNotFound ? undefined : url,
      robots: isNotFound || noindex || draft ? 'noindex, follow' : 'index, follow',
      keywords: article?.keywords?.join(', '),
      article: article && { published: article.published, updated: article.updated },
      image,
    },
    hiddenHeading: blocks[0]?.level === 1 ? undefined : title,
    isNotFound: isNotFound || undefined,
    blocks,
    structuredData: isNotFound ? [] : structuredData(site, page, blocks, url, image?.url),
  };
}
