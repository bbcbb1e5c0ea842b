import { makeSite } from '../support/folders.ts';
import { untranslatedSite } from '../support/translating.ts';
import { expect, test } from './studio-fixtures.ts';

test('an owner adds Spanish, translates a page beside its original, and keeps it up to date', async ({
  page,
  openStudio,
  consoleProblems,
}) => {
  await page.setViewportSize({ width: 1360, height: 900 });
  const { button, canvas, dialog, link, tools, ...studio } = await openStudio(makeSite(untranslatedSite));
  const typeOver = async (words: string, typed: string) => {
    await canvas.getByText(words, { exact: true }).click();
    await expect(canvas.locator('[contenteditable=true]')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(typed);
  };
  const group = (name: string) => page.getByRole('region', { name });

  await link('Languages').click();
  await button('Add a language').click();
  await dialog.getByLabel('Language').selectOption('Spanish');
  await button('Add language').click();
  await expect(group('Not translated')).toContainText('About');
  await studio.expectAccessible();
  await button('Translate About').click();
  await dialog.getByLabel('Address').fill('nosotros');
  await button('Start translating').click();

  await typeOver('About us', 'Quiénes somos');
  await typeOver('Come by', 'Visítenos');
  const original = page.frameLocator('iframe[title="The original, in English"]');
  await expect(original.locator('[data-twin]')).toHaveText('Come by');
  await studio.expectAccessible();
  await studio.choose('Put on the site');
  await expect(page.getByRole('main').getByText('Draft', { exact: true })).toBeHidden();
  await studio.save();
  const published = await (await fetch(`${studio.siteOrigin}/es/nosotros`)).text();
  expect(published).toMatch(/lang="es".*Saltar al contenido.*Quiénes somos.*Visítenos/s);
  expect(Object.keys(studio.changes()).filter((file) => !/(^|\/)es[/.]/.test(file))).toEqual([]);

  await studio.choose('Open in English');
  await typeOver('About us', 'About our family');
  await link('Languages').click();
  await group('Out of date').getByRole('link', { name: 'Update About' }).click();
  await button('Show the English').click();
  await page.setViewportSize({ width: 390, height: 800 });
  await typeOver('Quiénes somos', 'Nuestra familia');
  await expect(tools).toContainText('English: About our family');
  await button('Show the English').click();
  await expect(original.getByRole('heading', { name: 'About our family' })).toBeInViewport();
  await button('Mark as up to date').click();
  await expect(group('Translation')).not.toContainText('has changed');
  await button('Save').click();
  await expect.poll(() => studio.saved('es/nosotros.json').blocks[0].heading).toBe('Nuestra familia');
  expect(consoleProblems).toEqual([]);
});
