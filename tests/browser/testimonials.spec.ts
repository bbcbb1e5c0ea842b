import { expect, menuLink, open, stopClock, test } from './fixtures.ts';

test('the carousel shows three at a time, and wraps both ways', async ({ page }) => {
  await open(page, '/locations/orange-city');
  const quotes = page.getByRole('blockquote');
  const seen = new Set<string>();
  for (const [index, count] of [3, 3, 3, 2].entries()) {
    await expect(page.getByText(`${index + 1} of 4`)).toBeVisible();
    await expect(quotes).toHaveCount(count);
    for (const text of await quotes.allInnerTexts()) seen.add(text);
    await page.getByRole('button', { name: 'Next' }).click();
  }
  expect(seen.size).toBe(11);
  await expect(page.getByText('1 of 4')).toBeVisible();
  await page.getByRole('button', { name: 'Previous' }).press('Enter');
  await expect(page.getByText('4 of 4')).toBeVisible();
});

test('a tooltip opens after 700 ms, at once within 300 ms of another, and on keyboard focus', async ({ page }) => {
  await page.clock.install();
  await open(page, '/locations/orange-city');
  await stopClock(page);
  const tooltip = page.getByRole('tooltip');
  const [previous, next] = [page.getByRole('button', { name: 'Previous' }), page.getByRole('button', { name: 'Next' })];
  await previous.hover();
  await page.clock.runFor(699);
  await expect(tooltip).toBeHidden();
  await page.clock.runFor(1);
  await expect(tooltip).toHaveText('Previous');

  for (const [pause, button, expected] of [
    [299, next, ['Next']],
    [300, previous, []],
  ] as const) {
    await page.mouse.move(0, 400);
    await expect(tooltip).toBeHidden();
    await page.clock.runFor(pause);
    await button.hover();
    await page.clock.runFor(1);
    await expect(tooltip).toHaveText(expected);
  }

  await page.mouse.move(0, 400);
  await previous.press('Tab');
  await expect(tooltip).toHaveText('Next');
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();
});

test('the reviews show a spinner for one second, and nothing shifts', async ({ page }) => {
  await page.clock.install();
  await open(page, '/privacy-policy');
  await stopClock(page);
  await menuLink(page, 'Home').click();
  const reviews = page.locator('#reviews');
  const spinner = reviews.getByRole('progressbar', { name: 'Loading' });
  await expect(spinner).toBeVisible();
  await expect(reviews.getByRole('list')).toHaveCSS('opacity', '0');
  const box = await reviews.boundingBox();
  await page.clock.runFor(999);
  await expect(spinner).toBeVisible();
  await page.clock.runFor(1);
  await expect(spinner).toBeHidden();
  await expect(reviews.getByRole('list')).toHaveCSS('opacity', '1');
  expect(await reviews.boundingBox()).toEqual(box);
  await expect(reviews.getByRole('img', { name: '4.8 out of 5' })).toHaveAttribute('data-filled', '4.8');
  await expect(page.getByRole('button', { name: 'Next' })).toHaveCount(0);
});
