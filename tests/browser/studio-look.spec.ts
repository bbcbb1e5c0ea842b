import { minimalSettings, page as pageOf } from '../support/folders.ts';
import { variableFont } from '../support/fonts.ts';
import { expect, smallSite, test } from './studio-fixtures.ts';

test('an owner changes the look, and sees each change before saving', async ({ page, openStudio }) => {
  const folder = smallSite({
    '_site.json': { ...minimalSettings, theme: { stylesheet: '/own.css' } },
    'index.json': pageOf([{ type: 'hero', heading: 'Welcome', image: { src: '/a.svg', alt: 'A box' } }]),
    '_public/a.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" data-brand="#00aaaa" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="#00aaaa"/></svg>',
    '_public/own.css': "[data-block='hero'] h1 { font-style: italic }",
  });
  const { button, canvas, field, form, save, saved, expectAccessible } = await openStudio(folder, '_site.json');
  const heading = canvas.getByRole('heading', { level: 1 });
  await expect(heading).toHaveCSS('font-style', 'italic');
  await button('Look').click();
  await button('Colours and type').click();

  await field('Brand colour').fill('ffd400');
  await button('Use the nearest that reads well').click();
  await expect(form.getByText('hard to read')).toHaveCount(0);
  const brand = await field('Brand colour').inputValue();
  await expect(canvas.getByAltText('A box')).toHaveAttribute('src', `/a.svg?brand=${brand.slice(1)}`);
  const drawing = await page.evaluate(async (src) => (await fetch(src)).text(), `/a.svg?brand=${brand.slice(1)}`);
  expect(drawing).toContain(`fill="${brand}"`);

  await form.getByLabel('Light or dark').selectOption('Dark pages');
  await expect(canvas.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('html')).not.toHaveCSS('color-scheme', 'dark');

  await button('Add: Your own fonts').click();
  const upload = (name: string, buffer: Buffer) =>
    form.getByLabel('Upload: Font of headings').setInputFiles({ name, mimeType: 'font/woff2', buffer });
  await upload('broken.woff2', variableFont.subarray(0, 9000));
  await expect(form.getByRole('alert')).toContainText('cannot be read as a font');
  await upload('Our Font.ttf', variableFont);
  await expect(heading).toHaveCSS('font-family', /Site Heading/);
  expect(await heading.evaluate(async () => (await document.fonts.load('1em "Site Heading"')).length)).toBe(1);
  await expectAccessible();

  await save();
  expect(saved('_site.json').theme).toEqual({
    stylesheet: '/own.css',
    brand,
    scheme: 'dark',
    fonts: { heading: '/fonts/our-font.woff2' },
  });
});

test('an owner makes a drop-down and a button, and renames a link on the page', async ({ page, openStudio }) => {
  const [about, home] = [
    { label: 'About', href: '/about' },
    { label: 'Home', href: '/' },
  ];
  const folder = smallSite({ '_site.json': { ...minimalSettings, menu: [about, home, about] } });
  const { button, canvas, field, form, save, saved, typeAfter, expectAccessible } = await openStudio(
    folder,
    '_site.json',
  );
  await button('Menus').click();
  await button('Menu').click();
  await form.getByLabel('Show link 1 as').selectOption('A drop-down of links');
  await field('Words of link 1').fill('More');
  await field('Put a link under More').pressSequentially('diary.example.com\n');
  await field('Words of link 1.2').fill('Diary');
  await form.getByLabel('Show link 2 as').selectOption('A button');
  await form.getByLabel('Show link 3 as').selectOption('A drop-down that lists pages');
  await expectAccessible();

  const shown = (words: string) =>
    canvas.getByRole('navigation').getByText(words, { exact: true }).filter({ visible: true });
  await typeAfter(shown('More'), ' of us');
  await typeAfter(shown('Diary'), ' dates');
  await page.keyboard.press('Escape');
  await save();
  expect(saved('_site.json').menu).toEqual([
    { label: 'More of us', links: [about, { label: 'Diary dates', href: 'https://diary.example.com' }] },
    { ...home, button: true },
    { ...about, pages: {} },
  ]);
});
