import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/command-line.ts';
import { attribute, find, linksIn, textOf } from '../support/html.ts';
import { articles, blockOf, destination, findPage, folder, pageAt, pages, type BuiltPage } from './built-shop.ts';
import type { Expectation } from './expectation.ts';
import { holds, missingLinks, missingParts, missingWords } from './parts.ts';
import { blogPages, chips, numberedPosts } from './routes/blog.ts';
import { locationPages } from './routes/locations.ts';
import { mainPages } from './routes/main.ts';
import { aliases, notPages, redirects } from './routes/other-addresses.ts';
import { resourcePages } from './routes/resources.ts';
import { servicePages } from './routes/services.ts';
import { shop, street, telephone, urlOf } from './shop-details.ts';

const checklist = [...mainPages, ...locationPages, ...servicePages, ...resourcePages, ...blogPages];

function expectFaqs(page: BuiltPage, { count, anchors, share }: NonNullable<Expectation['faqs']>) {
  const items = find(page.main, 'details');
  expect(items.length).toBeGreaterThan(0);
  if (count) expect(items).toHaveLength(count);
  if (anchors) expect(items.map(({ id }) => id)).toEqual(anchors);
  expect(items.filter((item) => item.hasAttribute('open'))).toHaveLength(0);
  // Answers that share a name close one another.
  expect([...new Set(items.map((item) => attribute(item, 'name')))]).toEqual([expect.stringMatching(/./)]);
  expect(page.record('FAQPage')?.mainEntity).toMatchObject(
    items.map((item) => ({
      name: textOf(find(item, 'summary')[0]),
      acceptedAnswer: { text: expect.stringMatching(/\w/) },
    })),
  );
  for (const item of share ? items : []) {
    const shared = encodeURIComponent(`${urlOf(page.route)}#${item.id}`);
    const networks = linksIn(item)
      .filter((href) => href.includes(shared))
      .map((href) => new URL(href).hostname);
    expect(networks).toEqual(['www.facebook.com', 'twitter.com', 'www.linkedin.com']);
  }
}

function expectForm(page: BuiltPage, { fields, submit }: NonNullable<Expectation['form']>) {
  const controls = find(page.main, 'input', 'select', 'textarea');
  const labels = find(page.main, 'label');
  expect(controls.map((control) => attribute(control, 'name'))).toEqual(fields.map(({ name }) => name));
  for (const [index, control] of controls.entries()) {
    const { type, required, label, placeholder, choices } = fields[index] ?? {};
    const [prompt, ...options] = find(control, 'option');
    const offered = Object.fromEntries(options.map((option) => [attribute(option, 'value'), textOf(option)]));
    expect([attribute(control, 'type') || control.tagName, control.hasAttribute('required')]).toEqual([type, required]);
    if (label) expect(textOf(labels.find((one) => attribute(one, 'for') === control.id))).toBe(label);
    if (placeholder) expect(attribute(control, 'placeholder') || textOf(prompt)).toMatch(placeholder);
    if (choices) expect(Array.isArray(choices) ? Object.keys(offered) : offered).toEqual(choices);
  }
  if (submit) expect(find(page.main, 'button').map((button) => textOf(button))).toContain(submit);
}

function expectBusiness(page: BuiltPage, { meters, ...centre }: NonNullable<Expectation['area']>) {
  const business = page.record(shop.business.type);
  expect(business).toMatchObject({
    name: shop.name,
    description: expect.stringMatching(/\w/),
    url: urlOf('/'),
    telephone,
    priceRange: '$$',
    openingHours: 'Mo-Sa 09:00-19:00',
    address: {
      streetAddress: street,
      addressLocality: 'DeLand',
      addressRegion: expect.stringMatching(/^(FL|Florida)$/),
      postalCode: '32720',
      addressCountry: 'US',
    },
    geo: { latitude: shop.address.latitude, longitude: shop.address.longitude },
  });
  // A town beyond the onsite radius is named, with no circle of service around it.
  expect(business.areaServed).toMatchObject(
    meters ? { '@type': 'GeoCircle', geoMidpoint: centre, geoRadius: meters } : { '@type': 'City' },
  );
}

for (const { route, links, buttons, says, parts, faqs, form, records, area } of checklist) {
  describe(route, () => {
    test('is a page of its own', () => {
      expect(find(pageAt(route).main, 'h1')).toHaveLength(1);
      if (route !== '/404') expect(pageAt(route).canonical).toBe(urlOf(route));
    });
    if (links) {
      test('has its links', () => {
        const withLaterPages = pages.filter((page) => page.route.replace(/\/page\/\d+$/, '') === route);
        expect(
          missingLinks(
            withLaterPages.flatMap(({ main }) => linksIn(main)),
            links,
          ),
        ).toEqual([]);
      });
    }
    if (buttons) {
      test.each(Object.entries(buttons))('has a "%s" button to %s', (label, href) => {
        const labelled = find(pageAt(route).main, 'a').filter((link) => textOf(link) === label);
        expect([...new Set(labelled.map((link) => attribute(link, 'href')))]).toEqual([href]);
      });
    }
    if (says) test('has its wording and claims', () => expect(missingWords(pageAt(route).text, says)).toEqual([]));
    if (parts)
      test('has its sections, counts and prices', () => expect(missingParts(pageAt(route), parts)).toEqual([]));
    if (faqs) test('has its questions, on the page and in its structured data', () => expectFaqs(pageAt(route), faqs));
    if (form) test('has its form', () => expectForm(pageAt(route), form));
    if (records)
      test.each(records)('has a record of type %s', (type) => expect(pageAt(route).record(type)).toBeDefined());
    if (area) test('describes the business and the area it serves', () => expectBusiness(pageAt(route), area));
  });
}

describe('particular pages', () => {
  test('the blog has nine chips, the first one chosen', () => {
    const shown = (selector: string) => pageAt('/blog').main.querySelectorAll(`[role="group"] ${selector}`).map(textOf);
    expect(shown('a')).toEqual(expect.arrayContaining(chips));
    expect(shown('[aria-current]')).toEqual(['All Categories']);
  });

  test("the blog's chips and their later pages reach every article but the featured one", () => {
    const underChips = pages.filter(({ route }) => route.startsWith('/blog/-/'));
    const listed = new Set(underChips.flatMap(({ main }) => linksIn(main.querySelector('#articles') ?? main)));
    const posts = articles.map(({ route }) => route).filter((route) => route.startsWith('/blog/'));
    expect(posts.filter((route) => !listed.has(route))).toEqual(['/blog/best-antivirus-software']);
  });

  test("Orange City's eleven testimonials make four pages of at most three, all with five stars", () => {
    const sections = pageAt('/locations/orange-city').sections.filter((section) => blockOf(section) === 'testimonials');
    expect(sections.flatMap((section) => find(section, 'ul')).map((list) => find(list, 'figure').length)).toEqual([
      3, 3, 3, 2,
    ]);
    expect(sections.flatMap((section) => section.querySelectorAll('[data-filled="5"]'))).toHaveLength(11);
  });

  test('the importance of gaming components is shown in red, orange and yellow', () => {
    const badges = pageAt('/resources/hardware/gaming-pc-components').main.querySelectorAll('[data-color]');
    expect(Object.fromEntries(badges.map((badge) => [textOf(badge), attribute(badge, 'data-color')]))).toMatchObject({
      'Most Critical': 'red',
      Critical: 'orange',
      High: 'yellow',
    });
  });

  test('website maintenance gives no prices', () =>
    expect(holds(pageAt('/web-services/maintenance').text, /\$\d/)).toBe(false));

  test('the sitemap page asks to be indexed and followed', () =>
    expect(pageAt('/sitemap').meta('name', 'robots')).toBe('index, follow'));
});

describe('other addresses', () => {
  test.each(Object.entries(aliases))('%s shows %s', (alias, route) => {
    expect(pageAt(alias).canonical).toBe(urlOf(route));
    expect(pageAt(alias).text).toBe(pageAt(route).text);
  });

  test('/blog/1 to /blog/6 show six different articles', () => {
    expect(numberedPosts.filter((route) => !pageAt(route).record('Article'))).toEqual([]);
    expect(new Set(numberedPosts.map(destination)).size).toBe(6);
  });

  test.each(Object.entries(redirects))('%s redirects to %s, and nothing links to it', async (from, to) => {
    const preview = await serve(['preview', '--out', folder]);
    onTestFinished(preview.stop);
    const response = await fetch(preview.origin + from, { redirect: 'manual' });
    expect([response.status, response.headers.get('location')]).toEqual([301, to]);
    expect(pages.filter(({ root }) => linksIn(root).includes(from)).map(({ route }) => route)).toEqual([]);
  });

  test.each(notPages)('%s is not a page, and the breadcrumbs below it skip it', (route) => {
    expect(findPage(route)).toBeUndefined();
    const trail = pageAt(`${route}/computer-repair`).record('BreadcrumbList').itemListElement;
    expect(trail.map(({ item }: { item: string }) => item)).toEqual(
      ['/', '/locations', `${route}/computer-repair`].map(urlOf),
    );
  });
});
