import type { Article, BreadcrumbList, Organization, Service } from 'schema-dts';
import type { ResolvedBlock } from '../../format/page-data.ts';
import type { PageInfo } from '../../kit/definition.ts';
import type { Page } from '../page/page.ts';
import { isSample } from '../page/samples.ts';
import { cardTitle } from '../site/page-index.ts';
import { urlOf, type Site } from '../site/site.ts';
import { infoOf } from './block-place.ts';
import { ancestorsOf } from './breadcrumbs.ts';
import { businessRecord } from './business-record.ts';

function organization(site: Site): Organization {
  return { '@type': 'Organization', name: site.context.settings.name, url: urlOf(site, '/') };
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
      article.author && article.author !== site.context.settings.name
        ? { '@type': 'Person', name: article.author }
        : organization(site),
    publisher: organization(site),
  };
}

function serviceRecord(site: Site, { content: { service, description } }: Page, url: string): Service | undefined {
  return service && { '@type': 'Service', name: service.name, description, url, provider: organization(site) };
}

/** What the page's blocks say, samples aside. It is in order of type, so that moving a block changes nothing. */
function blockRecords(page: Page, blocks: readonly ResolvedBlock[], info: PageInfo): object[] {
  const real = blocks.filter(({ props }) => !isSample(props));
  return [...new Set(page.blocks.map(({ definition }) => definition))]
    .flatMap(({ type, structuredData: recordsOf }) => {
      const props = recordsOf ? real.filter((block) => block.type === type).map((block) => block.props) : [];
      return props.length > 0 ? (recordsOf?.(props, info) ?? []) : [];
    })
    .toSorted((a, b) => (a['@type'] < b['@type'] ? -1 : 1));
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
  const { address, business } = site.contextOf(page).settings;
  const showsBusiness =
    site.index.isHome(page.route) ||
    page.content.place !== undefined ||
    page.content.branch !== undefined ||
    page.blocks.some(({ definition, value }) => !isSample(value) && definition.showsBusiness?.(value));
  const records = [
    showsBusiness && (address ?? business) ? businessRecord(site, page) : undefined,
    articleRecord(site, page, url, image),
    serviceRecord(site, page, url),
    ...blockRecords(page, blocks, { ...infoOf(site, page), url }),
    breadcrumbRecord(site, page),
  ];
  return records.flatMap((record) =>
    typeof record === 'object' ? [{ '@context': 'https://schema.org', ...record }] : [],
  );
}
