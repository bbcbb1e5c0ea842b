import { withDetailsInOrder } from '../../format/direction.ts';
import type { Head, ResolvedBlock, ResolvedPage } from '../../format/page-data.ts';
import { firstPart, routeOfPart, type ListPart } from '../../format/route.ts';
import { phrase } from '../../format/words.ts';
import type { Page } from '../page/page.ts';
import type { Context } from '../read/context.ts';
import { addressOf, urlOf, type Site } from '../site/site.ts';
import { createBlockResolver } from './blocks.ts';
import { createDirectories } from './directories.ts';
import { alternatesOf, createSwitchResolver, localeOf } from './other-languages.ts';
import type { Environment } from './recipient.ts';
import { structuredData } from './structured-data.ts';

function titleOf({ settings, words }: Context, { content, blocks }: Page, { chip, number }: ListPart): string {
  const chips = chip ? blocks.flatMap(({ queries }) => queries.flatMap(({ query }) => query.filters ?? [])) : [];
  const label = chips.find(({ tag }) => tag === chip)?.label;
  const title = [content.title, label, number > 1 && phrase(words.pageNumber, { page: number })].filter(Boolean);
  return title.join(' – ') + (content.title.includes(settings.name) ? '' : (settings.titleSuffix ?? ''));
}

function resolvePage(
  site: Site,
  page: Page,
  blocks: ResolvedBlock[],
  part: ListPart,
  image: Head['image'],
): ResolvedPage {
  const { title, description, article, noindex, draft } = page.content;
  const isNotFound = site.index.isNotFound(page.route);
  const context = site.contextOf(page);
  const feed = site.index.feeds.get(site.index.languageOf(page.route));
  const url = urlOf(site, routeOfPart(page.route, part));
  return {
    href: addressOf(site, page.route),
    head: {
      title: titleOf(context, page, part),
      description,
      canonical: isNotFound ? undefined : url,
      // A chip's page repeats all but one list of the page itself.
      robots: isNotFound || noindex || draft || part.chip ? 'noindex, follow' : 'index, follow',
      // A later page of a list is not the translation of another language's, which lists other pages.
      alternates: part.chip === undefined && part.number === 1 ? alternatesOf(site, page) : undefined,
      feed: feed && addressOf(site, feed),
      locale: localeOf(context.language),
      keywords: article?.keywords?.join(', '),
      article: article && { published: article.published, updated: article.updated },
      image,
    },
    hiddenHeading: blocks[0]?.level === 1 ? undefined : title,
    isNotFound: isNotFound || undefined,
    blocks: withDetailsInOrder(blocks, context.language, context.settings),
    structuredData: isNotFound ? [] : structuredData(site, page, blocks, url, image?.url),
  };
}

/** Gives everything needed to render one part of a page. */
type Resolver = (page: Page, part?: ListPart, image?: Head['image']) => ResolvedPage;

export function createResolver(
  site: Site,
  environment: Environment = {},
  directories = createDirectories(site),
): Resolver {
  const blocksOf = createBlockResolver(site, environment, directories);
  const switchOf = createSwitchResolver(site);
  return (page, part = firstPart, image) => ({
    ...resolvePage(site, page, blocksOf(page, part), part, image),
    languages: switchOf(page),
  });
}
