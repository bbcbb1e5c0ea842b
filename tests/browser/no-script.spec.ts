import { expect, menuLink, test } from './fixtures.ts';
import { addressOf, allForms, field, fill, formOn, sendButton } from './forms.ts';

test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });

test('no form puts anything in the address, and each offers the phone and email', async ({ page, preview }) => {
  for (const form of allForms) {
    const address = await addressOf(form, preview);
    await page.goto(address);
    await fill(page, form);
    await field(page, 'Name').press('Enter');
    await expect(sendButton(page)).toBeDisabled();
    await expect(formOn(page)).toHaveAttribute('method', 'post');
    await expect(page).toHaveURL(address);
    expect(await formOn(page).innerText()).toContain('This form needs JavaScript.');
    await expect(formOn(page).locator('> p').getByRole('link')).toHaveText(['(386) 555-0100', 'hello@example.com']);
  }
});

test('the menu opens and leads on', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('Menu', { exact: true }).click();
  await menuLink(page, 'Laptop Repair').click();
  await expect(page).toHaveURL('/laptop-repair');
});

test('answers open, also from a link, and every testimonial shows', async ({ page }) => {
  await page.goto('/locations/orange-city#faq-1');
  await expect(page.locator('#faq-1').getByRole('link', { name: 'Share on X' })).toBeVisible();
  await page.getByText('Do you have a shop in Orange City?').click();
  await expect(page.locator('#faq-0').getByText('Our only shop is at')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Copy link' })).toHaveCount(0);

  const quotes = page.getByRole('blockquote');
  await expect(quotes).toHaveCount(11);
  expect(
    await quotes.evaluateAll((all) => all.every((quote) => quote.getBoundingClientRect().right <= innerWidth)),
  ).toBe(true);
});

test('the map loads', async ({ page }) => {
  await page.goto('/contact');
  await expect(page.getByTitle('map of the shop')).toBeVisible();
});
