import { writeFiles } from '../support/folders.ts';
import { expect, home, smallSite, studioOn, test } from './studio-fixtures.ts';

test('two tabs each keep their own work, and save only what they show', async ({ page, context, openStudio }) => {
  const folder = smallSite();
  const first = await openStudio(folder);
  const other = await context.newPage();
  await other.goto(page.url());
  const second = studioOn(other, first.origin, first.siteOrigin, folder);

  await second.typeAfter(second.canvas.getByText('Cards'), ' two');
  await first.typeAfter(first.canvas.getByText('Hello'), ' one');
  await first.save();
  expect(first.changes()).toEqual({ 'index.json': home.replace('Hello', 'Hello one') });
  await other.reload();
  await expect(second.canvas.getByRole('main')).toContainText(/Hello one.*Cards two/s);
  await second.save();
  const both = home.replace('Hello', 'Hello one').replace('Cards', 'Cards two');
  expect(first.changes()).toEqual({ 'index.json': both });

  await second.typeAfter(second.canvas.getByText('Cards'), ' unwanted');
  await page.reload();
  await second.button('Unsaved changes').click();
  await second.button('Discard changes to Home').click();
  await first.link('About').click();
  await first.typeAfter(first.canvas.getByText('About us'), '!');
  await first.save();
  expect(first.changes()).toEqual({ 'index.json': both, 'about.json': expect.stringContaining('About us!') });
});

test('the work of a closed tab is taken up by the next one', async ({ page, context, openStudio }) => {
  const folder = smallSite();
  const first = await openStudio(folder);
  await first.typeAfter(first.canvas.getByText('Hello'), ' again');
  const address = page.url();
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await expect(studioOn(next, first.origin, first.siteOrigin, folder).canvas.getByText('Hello again')).toBeVisible();
});

test('a change on disk is merged, and of a clash in one field either value can be had later', async ({
  page,
  openStudio,
}) => {
  const folder = smallSite();
  const { canvas, dialog, button, field, save, changes, expectAccessible } = await openStudio(folder);
  const version = (eyebrow: string, heading = 'Cards') => home.replace('Hello', eyebrow).replace('Cards', heading);
  const eyebrow = field('Line above the heading');
  await button(/^Opening/).click();
  writeFiles(folder, { 'index.json': version('Followed') });
  await expect(eyebrow).toHaveText('Followed');

  await eyebrow.fill('Mine');
  writeFiles(folder, { 'index.json': version('Followed', 'Elsewhere') });
  await expect(canvas.getByRole('main')).toContainText(/Mine.*Elsewhere/s);
  writeFiles(folder, { 'index.json': version('Theirs', 'Elsewhere') });
  await expect(button('Changed in two places')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(dialog.getByRole('region', { name: /Line above the heading/ })).toContainText(/Mine.*Theirs/);
  await expectAccessible();
  await button('Keep this one').click();
  await button('Done').click();
  await save();
  expect(changes()).toEqual({ 'index.json': version('Mine', 'Elsewhere') });

  await page.reload();
  await button('Versions set aside').click();
  await button('Use the other one').click();
  await expect(dialog).toContainText(/Theirs.*Mine/);
  await button('Done').click();
  await save();
  expect(changes()).toEqual({ 'index.json': version('Theirs', 'Elsewhere') });
});
