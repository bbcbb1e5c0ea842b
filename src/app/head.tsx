import type { ReactNode } from 'react';
import { Helmet } from 'react-helmet-async';
import type { Head } from '../format/page-data.ts';
import { shareSize } from '../format/share-size.ts';

/** The one Helmet of a page: a second would give it two titles. */
export function PageHead({ head, siteName }: { head: Head; siteName: string }): ReactNode {
  const { title, description, canonical, robots, locale, alternates = [], feed, keywords, article, image } = head;
  const named = { description, robots, keywords, 'twitter:card': image && 'summary_large_image' };
  const openGraph = {
    'og:type': article ? 'article' : 'website',
    'og:site_name': siteName,
    'og:locale': locale,
    'og:title': title,
    'og:description': description,
    'og:url': canonical,
    'og:image': image?.url,
    'og:image:width': image && String(shareSize.width),
    'og:image:height': image && String(shareSize.height),
    'og:image:alt': image?.alt,
    'article:published_time': article?.published,
    'article:modified_time': article?.updated,
  };
  const meta = [
    ...Object.entries(named).map(([name, content]) => ({ name, content })),
    ...Object.entries(openGraph).map(([property, content]) => ({ property, content })),
  ].filter(({ content }) => content);
  const links = [
    { rel: 'canonical', href: canonical },
    { rel: 'alternate', type: 'application/atom+xml', href: feed, title: siteName },
    ...alternates.map(({ language, url }) => ({ rel: 'alternate', hrefLang: language, href: url })),
  ].filter(({ href }) => href);
  return <Helmet title={title} meta={meta} link={links} />;
}
