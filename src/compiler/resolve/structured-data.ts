import type { Article, BreadcrumbList, CollectionPage, FAQPage, Organization, Service, Thing } from 'schema-dts';
import { htmlToText } from '../../format/html.ts';
import type { ResolvedBlock } from '../../format/page-data.ts';
import type { PageListing } from '../../format/resolved.ts';
import type { Page } from '../page/page.ts';
import { cardTitle } from '../site/page-index.ts';
import { urlOf, type Site } from '../site/site.ts';
import { ancestorsOf } from './breadcrumbs.ts';
import { businessRecord } from './business-record.ts';

/** The props of the blocks of one type, leaving out samples. */
function propsOf<Props>(blocks: readonly ResolvedBlock[], type: string): Props[] {
  return blocks
    .filter((block) => block.type === type && !('sample' in block.props && block.props.sample))
    .map(({ props }) => props as Props);
}

function organization(site: Site): Organization {
  return { '@type': 'Organization', name: site.settings.name, url: urlOf(site, '/') };
}

function faqRecord(blocks: readonly ResolvedBlock[]): FAQPage | undefined {
  const items = propsOf<{ items: { question: string; answer: string }[] }>(blocks, 'faq').flatMap(
    (block) => block.items,
  );
  if (items.length === 0) return undefined;
  return {
    '@type': 'FAQPage',
    mainEntity: items.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: htmlToText(answer) },
    })),
  };
}

function articleRecord(
  site: Site,
  { content: { article, title, description } }: Page,
  url: string,
  image: string | undefined,
): Article | undefined {
  if (!article) return undefined;
  return {
    '@type': 'Article',
    headline: title,
    description,
    image,
    mainEntityOfPage: url,
    datePublished: article.published,
    dateModified: article.updated ?? article.published,
    keywords: article.keywords?.join(', '),
    author:
      article.author && article.author !== site.settings.name
        ? { '@type': 'Person', name: article.author }
        : organization(site),
    publisher: organization(site),
  };
}

function serviceRecord(site: Site, { content: { service, description } }: Page, url: string): Service | undefined {
  return service && { '@type': 'Service', name: service.name, description, url, provider: organization(site) };
}

function collectionRecord(
  site: Site,
  { content, route }: Page,
  blocks: readonly ResolvedBlock[],
  url: string,
): CollectionPage | undefined {
  // On these pages a list is "see also", not the subject.
  if (route === '/' || content.article || content.place || content.service) return undefined;
  const cards = propsOf<{ pages: PageListing }>(blocks, 'page-list').flatMap(({ pages }) =>
    pages.groups.flatMap((group) => group.cards),
  );
  if (cards.length === 0) return undefined;
  return {
    '@type': 'CollectionPage',
    name: content.title,
    description: content.description,
    url,
    mainEntity: {
      '@type': 'ItemList',
      itemListElement: cards.map((card, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: card.title,
        url: site.origin + card.href,
      })),
    },
  };
}

function breadcrumbRecord(site: Site, page: Page): BreadcrumbList | undefined {
  const trail = [...ancestorsOf(site, page), { label: cardTitle(page), route: page.route }];
  if (trail.length < 2) return undefined;
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ label, route }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: urlOf(site, route),
    })),
  };
}

/** The schema.org records of a page. Ratings are left out: a business's own earn no stars. */
export function structuredData(
  site: Site,
  page: Page,
  blocks: readonly ResolvedBlock[],
  url: string,
  image: string | undefined,
): object[] {
  const { place, description } = page.content;
  const showsBusiness =
    page.route === '/' ||
    place ||
    propsOf<{ showDetails?: boolean }>(blocks, 'contact-form').some((form) => form.showDetails);
  const records: (Thing | undefined)[] = [
    showsBusiness && (site.settings.address ?? site.settings.business)
      ? businessRecord(site, description, place)
      : undefined,
    articleRecord(site, page, url, image),
    serviceRecord(site, page, url),
    collectionRecord(site, page, blocks, url),
    faqRecord(blocks),
    breadcrumbRecord(site, page),
  ];
  return records.flatMap((record) =>
    typeof record === 'object' ? [{ '@context': 'https://schema.org', ...record }] : [],
  );
}
