import sharp from 'sharp';
import { buildSite } from '../support/command-line.ts';
import { copyOfShop, readFiles } from '../support/folders.ts';
import { expect, test } from './studio-fixtures.ts';

async function photograph(name: string) {
  const buffer = await sharp({ create: { width: 900, height: 600, channels: 3, background: '#4a8' } })
    .jpeg()
    .toBuffer();
  return { name, mimeType: 'image/jpeg', buffer };
}

test('an owner adds a town and an article with photographs, changes a price and reorders two sections', async ({
  page,
  openStudio,
  consoleProblems,
}) => {
  const hosts = new Set<string>();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));
  const folder = copyOfShop();
  const { origin, canvas, form, dialog, tools, button, field, link, typeAfter, save, saved, before, changes } =
    await openStudio(folder);
  const upload = async (name: string, description: string) => {
    await dialog.locator('input[type=file]').setInputFiles(await photograph(name));
    await dialog.getByRole('textbox', { name: 'Description of the picture' }).fill(description);
    await button('Use this picture').click();
    const shown = canvas.getByRole('img', { name: description });
    await expect.poll(() => shown.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  };

  await button('New page').click();
  await dialog.getByRole('radio', { name: /^City/ }).check();
  await dialog.getByRole('textbox', { name: 'City' }).fill('Lake Helen');
  await dialog.getByRole('radio', { name: /^Lake Helen, Florida/ }).check();
  await expect(field('Address on the site')).toHaveValue('/locations/lake-helen');
  await button('Create page').click();
  await expect(canvas.getByRole('heading', { level: 1 })).toContainText('Lake Helen');
  await canvas.getByRole('main').getByRole('img').first().click();
  await button('Change picture').click();
  await upload('Town Hall.JPG', 'The town hall');

  await button('New page').click();
  await dialog.getByRole('radio', { name: /^Article/ }).check();
  await dialog.getByRole('textbox', { name: 'Title' }).fill('Lock your screen');
  await dialog.getByRole('textbox', { name: 'Description' }).fill('Why it matters.');
  await dialog.getByLabel('Listed under').selectOption('Security');
  await button('Create page').click();
  await typeAfter(canvas.getByText('Why it matters.'), '\n');
  await tools.getByRole('button', { name: 'Picture', exact: true }).click();
  await upload('lock.jpg', 'A padlock');

  await page.getByRole('searchbox', { name: 'Find a page' }).fill('services/maintenance');
  await link(/ \/services\/maintenance$/).click();
  await canvas.getByText('$149.99', { exact: true }).click();
  await expect(tools.getByRole('button', { name: /^Everywhere \(\d+ pages?\)/ })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('$159');
  await form.getByRole('button', { name: 'Move section up' }).click();
  await expect(canvas.getByRole('heading', { level: 2 }).first()).toHaveText('One-time service');
  await save();

  const [opening, hero, split, prices, ...rest] = (before['services/maintenance.json'] ?? '').split(/(?=^ {4}\{$)/m);
  expect(changes()).toEqual({
    '_public/images/town-hall.jpg': expect.stringMatching(/^\xff\xd8/),
    '_public/images/lock.jpg': expect.stringMatching(/^\xff\xd8/),
    '_site.json': before['_site.json']?.replace(
      '"preventativeMaintenance": "$149.99"',
      () => '"preventativeMaintenance": "$159"',
    ),
    'blog/lock-your-screen.json': expect.stringContaining('![A padlock](/images/lock.jpg)'),
    'locations/lake-helen.json': expect.any(String),
    'services/maintenance.json': [opening, hero, prices, split, ...rest].join(''),
  });
  expect(saved('locations/lake-helen.json').values).toMatchObject({
    latitude: expect.closeTo(28.98, 1),
    longitude: expect.closeTo(-81.23, 1),
    image: { src: '/images/town-hall.jpg', alt: 'The town hall' },
  });
  const built = readFiles(buildSite(folder));
  expect(built['locations/lake-helen.html']).toContain('alt="The town hall"');
  expect(built['services/maintenance.html']).toContain('$159');
  for (const list of ['blog.html', 'blog/category/security.html'])
    expect(built[list]).toContain('/blog/lock-your-screen');
  const hasStudio = (path: string) =>
    /studio/i.test(path) || /_studio|ProseMirror|morphdom|data-mark=|\uFDD0/.test(built[path] ?? '');
  expect(Object.keys(built).filter((path) => /\.(html|js|css|json)$/.test(path) && hasStudio(path))).toEqual([]);
  expect([...hosts]).toEqual([origin]);
  expect(consoleProblems).toEqual([]);
});

test('what is clicked is what is edited, and a price says how far a change to it reaches', async ({
  page,
  openStudio,
}) => {
  const { canvas, dialog, button, link, clickWords, typeAfter, save, saved, before, changes, expectAccessible } =
    await openStudio(copyOfShop(), 'services/web-hosting.json');
  await typeAfter(canvas.locator('[data-block=pricing-table]').getByText('99.9% uptime', { exact: true }).nth(1), '!');
  await save();
  const plans = saved('services/web-hosting.json').blocks.find(({ type }) => type === 'pricing-table').items;
  expect(plans.map((plan) => JSON.stringify(plan).includes('uptime!'))).toEqual([false, true, false]);

  await page.getByRole('searchbox', { name: 'Find a page' }).fill('deltona/computer-repair');
  await link(/Deltona/).click();
  const sentence = canvas.getByText('Malware, fake warnings');
  await clickWords(sentence, '$79.99');
  const price = dialog.getByRole('textbox');
  await expect(price).toHaveText('$79.99');
  await expect(dialog.getByRole('radio', { name: /^Everywhere Shown on \d+ pages/ })).toBeChecked();
  await expectAccessible();
  await price.clear();
  await expect(price).toHaveAccessibleDescription(/cannot be empty/);
  await button('Done').click();
  await button('Save').click();
  await dialog.getByRole('button', { name: /cannot be empty/ }).click();
  await page.keyboard.type('$85');
  await save();
  expect(changes()['_site.json']).toBe(
    before['_site.json']?.replace('"virusRemoval": "$79.99"', () => '"virusRemoval": "$85"'),
  );

  await link(/Deltona/).click();
  await clickWords(sentence, '$85');
  await price.fill('$60');
  await dialog.getByRole('radio', { name: /^Only here/ }).check();
  await button('Done').click();
  await expect(sentence).toContainText('from $60.');
  await save();
  expect(saved('_site.json').values.prices.virusRemoval).toBe('$85');
  expect(Object.keys(changes()).filter((path) => changes()[path]?.includes('$60.'))).toEqual([
    'locations/deltona/computer-repair.json',
  ]);
});

test('opening and saving every file of the shop leaves every byte', async ({ page, openStudio, consoleProblems }) => {
  test.slow();
  const { origin, form, before, changes } = await openStudio(copyOfShop());
  const files = Object.keys(before).filter((path) => path.endsWith('.json') && !path.startsWith('_public/'));
  expect(files.length).toBeGreaterThan(80);
  // A phone shows the form alone, which spares laying out each page.
  await page.setViewportSize({ width: 390, height: 600 });
  for (const file of files) {
    await page.goto(`${origin}/_studio#/${file}`);
    await expect(page.locator('nav a[aria-current]')).toHaveAttribute('href', `#/${file}`);
    await page.getByRole('navigation', { name: 'Panes' }).getByRole('button', { name: 'Details' }).click();
    await expect(form).not.toBeEmpty();
    // The text editors, which could rewrite what they open, are in the sections.
    const second = form
      .getByRole('list', { name: 'Sections' })
      .getByRole('listitem')
      .nth(1)
      .getByRole('button')
      .first();
    if (await second.isVisible()) await second.click();
    const saved = page.waitForResponse('**/api/save');
    await page.keyboard.press('ControlOrMeta+s');
    expect((await saved).status(), file).toBe(200);
  }
  expect(changes()).toEqual({});
  expect(consoleProblems).toEqual([]);
});

test('shared parts, templates and settings are edited beside a page, on screens that pass WCAG', async ({
  page,
  openStudio,
}) => {
  const { canvas, form, button, field, link, save, before, changes, expectAccessible } = await openStudio(copyOfShop());
  await button(/^Opening/).click();
  await expectAccessible();

  await link('Call button').click();
  await expect(form).toContainText(/Shown on \d\d pages/);
  await expect(button('Choose an icon')).toBeVisible();
  await expect(canvas.getByRole('heading', { level: 1 })).toBeAttached();

  await link(/^City$/).click();
  await expect(form.getByRole('list', { name: 'Sections' })).toContainText('Only where');
  await expect(form).not.toContainText('{{');
  await expectAccessible();

  await link('Site settings').click();
  for (const tab of ['Menus', 'Look', 'Prices', 'More', 'Business']) {
    await button(tab).click();
    await expectAccessible();
  }
  await field('Phone number').fill('(386) 555-0199');
  await expect(canvas.getByRole('banner')).toContainText('(386) 555-0199');
  await save();
  expect(changes()).toEqual({ '_site.json': before['_site.json']?.replace('555-0100', '555-0199') });

  await button('Street address').click();
  await field('Town or city').fill('Tampa');
  await save();
  await page.reload();
  await link('Launch checklist').click();
  await expect(page.getByText(/Your pages still say DeLand in \d+ places/)).toBeVisible();
  await button('Look through them').click();
  await expect(page.getByRole('searchbox', { name: 'Replace with' })).toHaveValue('Tampa');
});
