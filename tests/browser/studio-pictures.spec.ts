import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSite, minimalSettings, page as pageWith } from '../support/folders.ts';
import { drawing, flatPicture } from '../support/pictures.ts';
import { violationsOf } from './axe.ts';
import { expect, test } from './studio-fixtures.ts';

const old = { src: '/images/old-van.svg', alt: 'The old van' };

function smallSite() {
  return makeSite({
    '_site.json': {
      ...minimalSettings,
      phone: '(202) 555-0143',
      hours: { timeZone: 'America/Chicago', weekly: { monday: ['09:00-17:00'], tuesday: ['09:00-17:00'] } },
      theme: { brand: '#2f4fcb' },
      menu: [{ label: 'Book', href: '{{site.values.booking}}' }],
      values: { booking: 'https://book.test' },
    },
    'index.json': pageWith([{ type: 'hero', heading: 'Welcome', image: old }]),
    'about.json': pageWith([{ type: 'prose', paragraphs: [`![${old.alt}](${old.src})`] }], { title: 'About' }),
    '_public/images/old-van.svg': drawing('red'),
    '_public/images/spare.svg': drawing('blue'),
  });
}

function saved(folder: string, file: string) {
  return JSON.parse(readFileSync(join(folder, file), 'utf8'));
}

test('a picture is replaced everywhere with a new description and focus, and the unused are deleted', async ({
  page,
  openStudio,
}) => {
  const folder = smallSite();
  const { button, dialog, field, link, save, changes, form } = await openStudio(folder);
  await link('Pictures').click();
  await page.getByLabel('Upload pictures').setInputFiles([
    { name: 'Badge.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(drawing('green')) },
    { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('Words') },
  ]);
  await expect(page.getByText('“notes.png” was not added.')).toBeVisible();
  await expect(button('Badge Unused')).toBeVisible();
  expect(await violationsOf(page)).toEqual([]);

  await button('Old van Used in 2 places').click();
  await expect(dialog.getByRole('button', { name: 'Page: About In the text' })).toBeVisible();
  expect(await violationsOf(page)).toEqual([]);
  await button('Replace everywhere').click();
  const portrait = await flatPicture(600, 800).jpeg().toBuffer();
  await dialog
    .getByLabel('Upload pictures')
    .setInputFiles({ name: 'owner.jpg', mimeType: 'image/jpeg', buffer: portrait });
  await expect(field('Description of the picture')).toHaveValue('');
  await button('Use this picture').click();
  await expect(dialog.getByRole('alert')).toHaveText('Say in a few words what the picture shows.');
  await field('Description of the picture').fill('The owner');
  await button('Focus').press('ArrowDown');
  expect(await violationsOf(page)).toEqual([]);
  await button('Use this picture').click();
  await expect(button('Owner Used in 2 places')).toBeVisible();

  await page.getByRole('checkbox', { name: 'Only unused' }).check();
  await button('Delete 3 unused pictures').click();
  await expect(page.getByText('Every picture is in use.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await button('Old van Unused').click();
  await button('Delete').click();
  await expect(button('Delete 2 unused pictures')).toBeVisible();
  await save();
  expect(changes()['_public/images/old-van.svg']).toBeNull();
  expect(changes()).not.toHaveProperty(['_public/images/spare.svg']);
  expect(saved(folder, 'index.json').blocks[0].image).toEqual({
    src: '/images/owner.jpg',
    alt: 'The owner',
    focus: [50, 30],
  });
  expect(saved(folder, 'about.json').blocks[0].paragraphs).toEqual(['![The owner](/images/owner.jpg)']);

  await page.getByRole('checkbox', { name: 'Only unused' }).uncheck();
  await button('Owner Used in 2 places').click();
  await field('Description of the picture').fill('The owner, smiling');
  await button('Use the usual focus').click();
  await button('Apply in 2 places').click();
  await expect(dialog).toHaveCount(0);
  await save();
  expect(saved(folder, 'index.json').blocks[0].image).toEqual({ src: '/images/owner.jpg', alt: 'The owner, smiling' });
  expect(saved(folder, 'about.json').blocks[0].paragraphs).toEqual(['![The owner, smiling](/images/owner.jpg)']);

  await button('Owner Used in 2 places').click();
  await dialog.getByRole('button', { name: 'Page: Home' }).click();
  await expect(field('Description of the picture')).toBeFocused();
  await form.getByRole('button', { name: 'Change', exact: true }).click();
  await button('Spare Unused').click();
  await expect(dialog.getByRole('textbox')).toHaveValue('');
  await page.keyboard.type('A blue square');
  await page.keyboard.press('Enter');
  await expect(form.getByRole('button', { name: 'Change', exact: true })).toBeFocused();
  await save();
  expect(saved(folder, 'index.json').blocks[0].image).toEqual({ src: '/images/spare.svg', alt: 'A blue square' });
});

test('hours, holidays, colours, the menu and the logo are set in plain words', async ({ page, openStudio }) => {
  const folder = smallSite();
  const { button, dialog, field, form, save } = await openStudio(folder, '_site.json');
  await button('Opening hours').click();
  await page.getByLabel('Time zone').selectOption({ label: 'New York (Eastern Time)' });
  await field('Times on Monday').fill('');
  await field('Times on Monday').pressSequentially('8-4 or so\n');
  await expect(form.getByRole('alert')).toContainText('Type when you open and close');
  await field('Times on Monday').fill('9:30 – 17');
  await button('Add a break on Monday').click();
  await button('Copy Monday to other days').click();
  await page.getByRole('menuitem', { name: 'Copy to all open days' }).click();
  await page.getByLabel('Open on Saturday').check();
  await button('Remove break 1 on Saturday').click();
  await field('Times on Saturday').fill('10am-2pm');
  await button('Add a holiday').click();
  await expect(field('Times on Saturday')).toHaveValue('10 am – 2 pm');
  await expect(form.getByLabel('Date', { exact: true })).toBeFocused();
  await page.keyboard.type('12242099');
  await field('Occasion').fill('Christmas Eve');
  await page.getByLabel('Open or closed').selectOption('Open at other times');
  await field('Times on Christmas Eve').fill('9 to noon');

  await button('Look').click();
  await button('Colours and type').click();
  await field('Brand colour').fill('ffee00');
  await expect(page.getByText('Some words are hard to read with this colour.').first()).toBeVisible();
  await button('Back to the usual: Brand colour').click();
  await field('Button colour').fill('FC0');

  await button('Menus').click();
  await button('Menu').click();
  const menu = form.getByRole('group', { name: 'Menu' });
  await expect(menu.getByText('Shared: a change here')).toBeVisible();
  await field('Where link 1 leads').fill('diary.example.com');
  await menu.getByRole('button', { name: 'Choose a page' }).click();
  await dialog.getByRole('button', { name: 'About' }).click();
  await expect(field('Where link 2 leads')).toHaveValue('Page: About');
  await button('Move About up').click();
  await field('Add a link').pressSequentially('202 555 0143\n');
  await field('Words of link 3').fill('Call');

  await button('Look').click();
  await form
    .getByRole('group', { name: 'Logo', exact: true })
    .getByRole('button', { name: 'Choose a picture' })
    .click();
  await dialog
    .getByLabel('Upload pictures')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(drawing('green')) });
  await expect(button('Remove Logo')).toBeVisible();
  await save();
  expect(await violationsOf(page)).toEqual([]);

  const { hours, theme, menu: links, values, logo } = saved(folder, '_site.json');
  const broken = ['09:30-12:00', '13:00-17:00'];
  expect({ hours, theme, links, values, logo }).toEqual({
    hours: {
      timeZone: 'America/New_York',
      weekly: { monday: broken, tuesday: broken, saturday: ['10:00-14:00'] },
      exceptions: [{ date: '2099-12-24', label: 'Christmas Eve', hours: ['09:00-12:00'] }],
    },
    theme: { action: '#ffcc00' },
    links: [
      { label: 'About', href: '/about' },
      { label: 'Book', href: '{{site.values.booking}}' },
      { label: 'Call', href: 'tel:{{site.phone}}' },
    ],
    values: { booking: 'https://diary.example.com' },
    logo: '/images/logo.svg',
  });
});
