import type { Head, ResolvedBlock, ResolvedPage } from '../../format/page-data.ts';
import { notFoundRoute, pagedRoute } from '../../format/route.ts';
import { phrase } from '../../format/words.ts';
import type { Page } from '../page/page.ts';
import { perContext, type Context } from '../read/context.ts';
import { addressOf, urlOf, type Site } from '../site/site.ts';
import { createBlockResolver } from './blocks.ts';
import { structuredData } from './structured-data.ts';

function titleOf({ settings, words }: Context, { content }: Page, pageNumber: number): string {
  const paged = pageNumber > 1 ? ` – ${phrase(words.pageNumber, { page: pageNumber })}` : '';
  return content.title + paged + (content.title.includes(settings.name) ? '' : (settings.titleSuffix ?? ''));
}

function resolvePage(
  site: Site,
  page: Page,
  blocks: ResolvedBlock[],
  pageNumber: number,
  image: Head['image'],
): ResolvedPage {
  const { title, description, article, noindex, draft } = page.content;
  const isNotFound = page.route === notFoundRoute;
  const url = urlOf(site, pagedRoute(page.route, pageNumber));
  return {
    href: addressOf(site, page.route),
    head: {
      title: titleOf(site.contextOf(page), page, pageNumber),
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

/** Gives everything needed to render one page; `pageNumber` counts the pages of its lists. */
export type Resolver = (page: Page, pageNumber?: number, image?: Head['image']) => ResolvedPage;

export function createResolver(site: Site): Resolver {
  const blocksIn = perContext((context) => createBlockResolver(site, context));
  return (page, pageNumber = 1, image) =>
    resolvePage(site, page, blocksIn(site.contextOf(page))(page, pageNumber), pageNumber, image);
}
