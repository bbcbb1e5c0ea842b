import { describe, expect, test } from 'vitest';
import { find, textOf } from '../support/html.ts';
import { articles, blockOf, type BuiltPage } from './built-shop.ts';
import { shop } from './shop-details.ts';

/** The article itself, without its lists of other pages, its questions and its closing offer. */
function bodyOf({ sections }: BuiltPage) {
  return sections.filter((section) => ['prose', 'card-grid', 'steps', 'split'].includes(blockOf(section)));
}

function wordCount(text: string) {
  return text.split(' ').filter((word) => /\w/.test(word)).length;
}

describe.each(articles)('$route', (page) => {
  test('is about 600 to 1,000 words long', () => {
    const wordsIn = (elements: BuiltPage['sections']) =>
      wordCount(elements.map((element) => textOf(element)).join(' '));
    const body = bodyOf(page);
    const words = wordsIn(body) - wordsIn(body.flatMap((section) => find(section, 'nav')));
    expect(words).toBeGreaterThanOrEqual(600 * 0.9);
    expect(words).toBeLessThanOrEqual(1000 * 1.1);
  });

  test('takes 8 to 20 minutes', () => {
    const minutes = Number(/(\d+) min\b/.exec(textOf(page.sections[0]))?.[1]);
    expect(minutes).toBeGreaterThanOrEqual(8);
    expect(minutes).toBeLessThanOrEqual(20);
  });

  test('has keywords, dates and the shop as its publisher', () => {
    const organization = { '@type': 'Organization', name: shop.name };
    const day = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
    expect(page.meta('name', 'keywords')).toMatch(/\w/);
    expect(page.record('Article')).toMatchObject({
      headline: expect.stringMatching(/\w/),
      description: page.meta('name', 'description'),
      author: organization,
      publisher: organization,
      datePublished: day,
      dateModified: day,
    });
  });
});

test('no paragraph, nor any sentence of eight words or more, is in two articles', () => {
  const firstUse = new Map<string, string>();
  const reused = articles.flatMap((page) => {
    const own = page.sections.filter((section) => blockOf(section) !== 'page-list' && blockOf(section) !== 'hero');
    const passages = own.flatMap((section) => find(section, 'p', 'li')).map((element) => textOf(element));
    const texts = passages
      .flatMap((text) => [text, ...text.split(/(?<=[.?!]) /)])
      .filter((text) => wordCount(text) >= 8);
    return [...new Set(texts)].flatMap((text) => {
      const earlier = firstUse.get(text);
      firstUse.set(text, earlier ?? page.route);
      return earlier ? [`${earlier} and ${page.route}: ${text}`] : [];
    });
  });
  expect(articles.length).toBeGreaterThanOrEqual(24);
  expect(reused).toEqual([]);
});
