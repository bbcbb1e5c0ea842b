import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseToHsla } from 'color2k';
import { describe, expect, test } from 'vitest';
import { compileFiles, publishFiles } from '../support/compile.ts';
import { minimalSettings, page, repository, type Files } from '../support/folders.ts';
import { variableFont } from '../support/fonts.ts';
import { parse, textOf } from '../support/html.ts';

function site(settings: object, files: Files = {}) {
  return { '_site.json': { ...minimalSettings, ...settings }, 'index.json': page(), ...files };
}

async function home(settings: object, files?: Files) {
  const { read, ...rest } = await publishFiles(site(settings, files));
  const html = await read('index.html');
  const root = parse(html);
  return { ...rest, read, html, all: (selector: string) => root.querySelectorAll(selector) };
}

async function problemsOf(settings: object, files?: Files) {
  return (await compileFiles(site(settings, files))).problems;
}

const hueOf = (color: string) => parseToHsla(color)[0];
const picture = (src: string) => page([{ type: 'hero', heading: 'Welcome', image: { src, alt: 'The shop' } }]);

describe('colours', () => {
  test.each([
    ['brand', '#ffd400', /^Links are hard to read.* 1\.\d:1/],
    ['ink', '#f4c2d0', /are hard to read with this "ink"/],
  ])('a %s of %s draws a warning with the nearest readable colour', async (key, color, message) => {
    const [problem, ...others] = await problemsOf({ theme: { [key]: color } });
    expect(others).toEqual([]);
    expect(problem).toMatchObject({ code: 'unreadable-colour', severity: 'warning', path: ['theme', key] });
    expect(problem.message).toMatch(message);
    const [nearest] = /#\w{6}/.exec(problem.hint);
    expect(Math.abs(hueOf(nearest) - hueOf(color))).toBeLessThan(3);
    expect(await problemsOf({ theme: { [key]: nearest } })).toEqual([]);
    expect((await home({ theme: { [key]: color } })).html).toContain(`--${key}:${color}`);
  });

  test('shades that are not given follow the brand, and so do the shipped drawings', async () => {
    const drawing = readFileSync(join(repository, 'pages-json/_public/images/shop-front.svg'), 'utf8');
    const files = { 'index.json': picture('/a.svg'), '_public/a.svg': drawing };
    const { html, read } = await home({ theme: { brand: '#8a1c4a', line: '#dddddd' } }, files);
    for (const name of ['ink', 'text', 'paper', 'brand-on-ink', 'brand-tint', 'action'])
      expect(Math.abs(hueOf(new RegExp(`--${name}:(#\\w+)`).exec(html)[1]) - hueOf('#8a1c4a'))).toBeLessThan(8);
    expect(html).toContain('--line:#dddddd');

    const teals = (svg: string) => svg.match(/#[\da-f]{6}/g).filter((color) => Math.abs(hueOf(color) - 175) < 12);
    expect(teals(drawing)).not.toEqual([]);
    expect(teals(await read('a.svg'))).toEqual([]);
    expect(await read('a.svg')).toMatch(/fill="#8a1c4a".*fill="#ffd787"/s);
    expect(html).toContain('src="/a.svg?brand=8a1c4a"');
    expect(await (await home({ theme: { brand: '#0F766E' } }, files)).read('a.svg')).toBe(drawing);
  });

  test('a drawing is repainted only if it asks, and only where it paints', async () => {
    const svg = (root: string) =>
      `<svg xmlns="http://www.w3.org/2000/svg" ${root} viewBox="0 0 9 9"><use href="#00aaaa" style="fill: #0aa"/></svg>`;
    const published = async (root: string) =>
      (
        await home({ theme: { brand: '#aa0000' } }, { 'index.json': picture('/a.svg'), '_public/a.svg': svg(root) })
      ).read('a.svg');
    expect(await published('')).toBe(svg(''));
    expect(await published('data-brand="#00aaaa"')).toContain('href="#00aaaa" style="fill: #aa0000"');
  });
});

test('a block takes the tone that it is given, and the others go on alternating', async () => {
  const steps = { type: 'steps', items: [{ title: 'One' }] };
  const blocks = [{ type: 'hero', heading: 'Hello', layout: 'light' }, steps, { ...steps, tone: 'ink' }, steps, steps];
  const { all } = await home({}, { 'index.json': page(blocks) });
  expect(
    all('main > section')
      .map((section) => section.getAttributeValue('data-tone'))
      .join(' '),
  ).toBe('paper white ink white paper');
});

describe('fonts and the stylesheet', () => {
  const files = { '_public/my "font".woff2': variableFont };
  const fonts = { heading: '/my "font".woff2', body: '/my "font".woff2' };

  test('an own font is preloaded once, in place of the shipped one', async () => {
    const { html, all } = await home({ url: 'https://corner.test/shop', theme: { fonts } }, files);
    expect(all('link[as="font"]').map((link) => link.getAttributeValue('href'))).toEqual([
      '/shop/my%20%22font%22.woff2',
    ]);
    expect(html).not.toContain('Bricolage');
  });

  test('its stand-in is measured at the weight that is shown', async () => {
    const scaleAt = async (headingWeight: number) =>
      Number(
        /Heading Fallback'[^}]*size-adjust:([\d.]+)/.exec(
          (await home({ theme: { fonts, headingWeight } }, files)).html,
        )[1],
      );
    expect(await scaleAt(200)).toBeLessThan(await scaleAt(500));
  });

  test.each([
    ['missing', {}, 'missing-file'],
    ['empty', { '_public/a.woff2': '' }, 'invalid-font'],
    ['a web page', { '_public/a.woff2': '<!DOCTYPE html><title>404</title>' }, 'invalid-font'],
    ['cut short', { '_public/a.woff2': variableFont.subarray(0, 9000) }, 'invalid-font'],
  ])('a font that is %s is an error where it is named', async (_, own, code) => {
    expect(await problemsOf({ theme: { fonts: { body: '/a.woff2' } } }, own)).toMatchObject([
      { code, severity: 'error', path: ['theme', 'fonts', 'body'] },
    ]);
  });

  test('the stylesheet comes last, and a change to it reaches a visitor who is on the site', async () => {
    const withRules = (rules: string) => home({ theme: { stylesheet: '/a.css' } }, { '_public/a.css': rules });
    const [one, other] = [await withRules('a{top:0}'), await withRules('a{top:1px}')];
    expect(one.html).toMatch(/<link rel="stylesheet" href="\/a.css\?v=\w+"><\/head>/);
    const stampOf = ({ html }) => /data-stamp="(\w+)/.exec(html)[1];
    expect(stampOf(one)).not.toBe(stampOf(other));
  });

  test.each([
    ['@import url("https://fonts.example.com/css");', ['blocked-source']],
    [Buffer.from('\ufeff@import "//fonts.example.com/css";', 'utf16le'), ['blocked-source']],
    ['/* url(https://example.com) */ a { background: url(/a.png), url("data:image/svg+xml,http://w3.org") }', []],
  ])('a stylesheet is warned of what the content policy would block: %s', async (rules, codes) => {
    const problems = await problemsOf({ theme: { stylesheet: '/a.css' } }, { '_public/a.css': rules });
    expect(problems.map(({ code }) => code)).toEqual(codes);
  });
});

describe('a logo that spells the name', () => {
  const wide = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 40"></svg>';
  const brands = async (settings: object) => {
    const logos = { '_public/dark.svg': wide, '_public/light.svg': wide };
    const { all } = await home({ logo: '/dark.svg', showName: false, ...settings }, logos);
    return all('[data-part="brand"]').map((brand) => {
      const logo = brand.querySelector('img');
      return [logo?.getAttributeValue('src'), logo?.getAttributeValue('alt'), textOf(brand)];
    });
  };
  const [dark, light] = ['/dark.svg', '/light.svg'].map((src) => [src, 'Corner Shop', '']);

  test('says it once, and is never lost on the footer', async () => {
    expect(await brands({})).toEqual([dark, [undefined, undefined, 'Corner Shop']]);
    expect(await brands({ logoOnInk: '/light.svg' })).toEqual([dark, light]);
    expect(await brands({ logoOnInk: '/light.svg', theme: { footerTone: 'paper' } })).toEqual([dark, dark]);
    expect(await brands({ logoOnInk: '/light.svg', theme: { scheme: 'dark' } })).toEqual([light, light]);
  });
});

describe('drop-downs', () => {
  const treatment = (title: string, keys = {}) =>
    page(undefined, { title, description: title, tags: ['care'], ...keys });
  const files = {
    'b.json': treatment('Braces'),
    'c.json': treatment('Crowns'),
    'd.json': treatment('Draft', { draft: true }),
  };
  const menu = [{ label: 'Care', href: '/', links: [{ label: 'Caps', href: '/c' }], pages: { tags: ['care'] } }];

  test('hold their own link, the typed ones, then each listed page once', async () => {
    const { all, read } = await home({ menu }, files);
    expect(all('header nav > ul details a').map(textOf)).toEqual(['Care', 'Caps', 'Braces']);
    expect(
      parse(await read('b.html'))
        .querySelectorAll('header nav > ul [aria-current]')
        .map(textOf),
    ).toEqual(['Braces']);
    expect(await problemsOf({ menu }, files)).toEqual([]);
  });

  test.each([
    [{ label: 'A' }, 'missing-key'],
    [{ label: 'A', button: true, pages: {} }, 'invalid-value'],
    [{ label: 'A', links: [{ label: 'B', href: '/gone' }] }, 'broken-link'],
  ])('%j is an error', async (item, code) => {
    expect(await problemsOf({ menu: [item] })).toMatchObject([{ code, severity: 'error' }]);
  });
});
