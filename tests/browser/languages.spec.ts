import { bilingualSite, titledPage } from '../support/languages.ts';
import { violationsOf } from './axe.ts';
import { expect, open, test, untilLive, watchPageLoads } from './fixtures.ts';

const threeLanguages = { ...bilingualSite, '_languages/ar.json': {}, 'ar.json': titledPage('أهلا') };

test('the switch takes the whole page into another language and back, with no page load', async ({
  page,
  preview,
  consoleProblems,
}) => {
  const origin = await preview(threeLanguages);
  await open(page, `${origin}/contact`);
  const loads = watchPageLoads(page);
  const [html, header] = [page.locator('html'), page.getByRole('banner')];
  const choose = async (current: string, wanted: string) => {
    await header.locator('summary', { hasText: current }).click();
    expect(await violationsOf(page)).toEqual([]);
    await header.getByRole('link', { name: wanted }).click();
    await expect(header.locator('summary', { hasText: wanted })).toBeVisible();
    await untilLive(page);
    await expect(header.getByRole('list').filter({ hasText: wanted })).toBeHidden();
  };

  await choose('English', 'Español');
  await expect(page).toHaveURL(`${origin}/es/contacto`);
  await expect(html).toHaveAttribute('lang', 'es');
  await expect(page.locator('link[type="application/atom+xml"]')).toHaveAttribute('href', '/es/feed.xml');
  await expect(page.locator('link[hreflang]')).toHaveCount(3);
  await header.getByRole('button', { name: 'Buscar' }).click();
  await page.getByRole('combobox').fill('fresco');
  await expect(page.getByRole('option')).toHaveText([/Pan fresco/]);
  await page.keyboard.press('Escape');

  await choose('Español', 'العربية');
  await expect(page).toHaveURL(`${origin}/ar`);
  await expect(html).toHaveAttribute('dir', 'rtl');
  await page.goBack();
  await expect(html).toHaveAttribute('lang', 'es');
  await expect(html).not.toHaveAttribute('dir', 'rtl');
  expect([loads, consoleProblems]).toEqual([[], []]);
});

test('a Spanish browser without script stays where it asked to be, and can switch', async ({ browser, preview }) => {
  const origin = await preview(threeLanguages);
  const viewport = { width: 390, height: 800 };
  const page = await browser.newPage({ javaScriptEnabled: false, locale: 'es-ES', viewport });
  await page.goto(`${origin}/contact`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contact');
  await page.getByRole('banner').locator('summary', { hasText: 'English' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Español' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contacto');
  await page.close();
});

test("a link to a page that has gone shows its language's not-found page", async ({ page, preview }) => {
  const origin = await preview(bilingualSite);
  await open(page, `${origin}/es`);
  const link = page.getByRole('main').getByRole('link').first();
  await link.evaluate((element) => element.setAttribute('href', '/es/nada'));
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Página no encontrada');
});
