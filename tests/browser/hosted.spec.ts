import { violationsOf } from './axe.ts';
import { expect, password, test } from './hosted-fixtures.ts';
import { smallSite } from './studio-fixtures.ts';

test('an editor signs out and in again, and finds the page and the unsaved work', async ({ page, host }) => {
  const { origin, plainOrigin, invite, join } = await host(smallSite());
  const unused = invite('owner@corner.test');
  await page.goto(unused);
  expect(await violationsOf(page)).toEqual([]);
  const { canvas, button, link, typeAfter, changes } = await join(page);
  await link('About').click();
  await typeAfter(canvas.getByText('About us'), ' all');
  await expect(button('Unsaved changes')).toBeVisible();
  expect(await page.evaluate(() => document.cookie)).toBe('');

  await button('Sign out').click();
  await expect(page.getByRole('status')).toContainText('You have signed out.');
  expect(await violationsOf(page)).toEqual([]);
  await page.goto(unused);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();

  await join(page, 'other@corner.test', 'Another Editor');
  await expect(page.getByText('All saved')).toBeVisible();
  await button('Sign out').click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();

  await page.goto(`${plainOrigin}/_studio#/about.json`);
  await page.getByLabel('E-mail address').fill('owner@corner.test');
  await page.getByLabel('Password').fill('not the password');
  await button('Sign in').click();
  await expect(page.getByRole('alert')).toHaveText('That e-mail address and password do not match.');
  await page.getByLabel('Password').fill(password);
  await button('Sign in').click();
  await expect(canvas.getByRole('heading', { name: 'About us all' })).toBeVisible();
  await expect(page).toHaveURL(`${origin}/_studio#/about.json`);
  expect(changes()).toEqual({});
});

test('a session that ends mid-edit, and a server that restarts, lose no work', async ({ page, context, host }) => {
  const { join, invite, stopStudio, startStudio } = await host(smallSite());
  const { canvas, button, field, typeAfter, saved, save, expectAccessible } = await join(page);
  const again = page.getByRole('dialog', { name: 'Sign in again' });
  const drawn = page.waitForResponse((answer) => answer.request().postData()?.includes('Hello there') ?? false);
  await typeAfter(canvas.getByText('Hello'), ' there');
  await drawn;

  await context.clearCookies();
  await button('Save').click();
  await again.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(again.getByRole('alert')).toContainText('do not match');
  await expectAccessible();
  await again.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByText('All saved')).toBeVisible();
  expect(saved('index.json').blocks[0].eyebrow).toBe('Hello there');

  // Also over another dialog, which keeps what was typed in it.
  await button('New page').click();
  await field('Title').fill('Repairs');
  await field('Description').fill('What we mend.');
  await context.clearCookies();
  await button('Create page').click();
  await again.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Repairs', level: 1 })).toBeVisible();

  await stopStudio();
  await button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('The studio cannot be reached.');
  await button('Keep editing').click();
  await startStudio();
  await save();
  expect(saved('repairs.json').title).toBe('Repairs');

  // A call that follows the save may find the session ended first, and its dialog then covers the button.
  const undo = await button('Undo').first().elementHandle();
  invite('owner@corner.test', '--remove');
  await undo?.dispatchEvent('click');
  await again.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText('You are signed out. Your changes are kept in this browser.')).toBeVisible();
  await join(page);
  await expect(button('Unsaved changes')).toBeVisible();
});

test("two editors see each other's saves through the proxy, and keep their own work", async ({
  page,
  browser,
  host,
}) => {
  const { join, stopStudio, startStudio } = await host(smallSite());
  const elsewhere = await browser.newContext({ ignoreHTTPSErrors: true });
  const [owner, other] = [
    await join(page),
    await join(await elsewhere.newPage(), 'other@corner.test', 'Another Editor'),
  ];
  await owner.typeAfter(owner.canvas.getByText('Hello'), ' there');
  await other.typeAfter(other.canvas.getByText('Cards'), ' for all');
  await other.save();
  await expect(owner.canvas.getByRole('heading', { name: 'Cards for all' })).toBeVisible();
  await expect(other.canvas.getByText('Hello', { exact: true })).toBeVisible();

  await stopStudio();
  await startStudio();
  await owner.save();
  await expect(other.canvas.getByText('Hello there')).toBeVisible();
  expect(owner.saved('index.json').blocks).toMatchObject([
    { eyebrow: 'Hello there' },
    {},
    { heading: 'Cards for all' },
  ]);
  await elsewhere.close();
});

test('an editor links to a PDF of their own, and cannot replace the address of the site', async ({ page, host }) => {
  const { canvas, form, dialog, button, link, field, save, saved, changes } = await (
    await host(smallSite())
  ).join(page);
  await canvas.getByRole('main').getByText('About').click();
  await form.getByRole('button', { name: 'Choose a page' }).last().click();
  const upload = (content: string) =>
    dialog
      .getByLabel('Upload a file')
      .setInputFiles({ name: 'Menu.pdf', mimeType: 'application/pdf', buffer: Buffer.from(content) });
  await upload('<script>run()</script>');
  await expect(dialog.getByRole('alert')).toContainText('is not a PDF');
  // Larger than nginx takes unless it is told otherwise.
  await upload(`%PDF-1.4\n${' '.repeat(3e6)}\n%%EOF`);
  await expect(dialog).toHaveCount(0);
  await save();
  expect(saved('index.json').blocks[2].items[0].href).toBe('/files/menu.pdf');

  await link('Site settings').click();
  await button('More').click();
  await expect(field('Web address')).toHaveAccessibleDescription(/Only whoever looks after the site/);
  await field('Web address').fill('https://other.test');
  await button('Save').click();
  await expect(dialog).toContainText('Only whoever looks after the site can change the site’s web address.');
  expect(changes()).not.toHaveProperty(['_site.json']);
});
