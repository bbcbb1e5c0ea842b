import { makeSite, page as pageOf } from '../support/folders.ts';
import { expect, home, smallSite, test } from './studio-fixtures.ts';

test('pages are made, copied, moved and deleted, and links follow', async ({ page, openStudio }) => {
  const { canvas, dialog, button, field, link, choose, save, saved, changes } = await openStudio(
    smallSite(),
    'about.json',
  );
  await choose('Move');
  await field('New address').fill('/');
  await button('Move page').click();
  await expect(dialog.getByRole('alert')).toContainText('There is already a page at /.');
  await field('New address').fill('Story');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/story.json$/);
  await save();
  expect(changes()).toMatchObject({ 'about.json': null, 'index.json': home.replace('/about', '/story') });

  await choose('Duplicate');
  await button('Duplicate page').click();
  await expect(link(/About copy Draft/)).toHaveAttribute('aria-current', 'page');

  await button('New page').click();
  await dialog.getByRole('textbox', { name: 'Title' }).fill('The Team');
  await dialog.getByRole('textbox', { name: 'Description' }).fill('Who works here.');
  await button('Create page').click();
  await expect(canvas.getByRole('heading', { name: 'The Team' })).toBeVisible();

  await link(/^About$/).click();
  await choose('Delete');
  await expect(dialog.getByRole('status')).toContainText(/linked from .*Home/);
  await button('Choose a page').click();
  await button('The Team /the-team').click();
  await button('Delete page').click();
  await expect(page).toHaveURL(/#\/the-team.json$/);
  await save();
  expect(Object.keys(changes()).toSorted()).toEqual([
    '_site.json',
    'about-copy.json',
    'about.json',
    'index.json',
    'the-team.json',
  ]);
  expect(changes()['index.json']).toBe(home.replace('/about', '/the-team'));
  expect(saved('_site.json').redirects).toEqual({ '/about': '/the-team', '/story': '/the-team' });
});

test('undo brings a deleted page back, also after a save, and leaves earlier changes', async ({ page, openStudio }) => {
  const { canvas, button, link, choose, typeAfter, save, changes } = await openStudio(smallSite());
  await typeAfter(canvas.getByText('Hello'), ' there');
  await save();
  await link('About').click();
  await choose('Delete');
  await button('Delete page').click();
  await expect(link('About')).toBeHidden();
  await save();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(link('About')).toBeVisible();
  await save();
  expect(changes()).toEqual({ 'index.json': home.replace('Hello', 'Hello there') });
});

test('a page becomes a template, whose sections and words are edited on a chosen town', async ({
  page,
  openStudio,
}) => {
  const ashby = pageOf([{ type: 'hero', heading: 'Repairs in Ashby', text: 'We call for 20 pounds.' }], {
    title: 'Ashby',
    description: 'Repairs in Ashby.',
  });
  const { canvas, form, dialog, tools, button, field, link, choose, typeAfter, save, saved, expectAccessible } =
    await openStudio(makeSite({ 'index.json': pageOf(), 'towns/ashby.json': ashby }), 'towns/ashby.json');
  await choose('Make a template');
  await field('Name of the template').fill('Town');
  await button('Make template').click();
  await link('Town pages as a table').click();
  await button('Add a page').click();
  await dialog.getByRole('textbox').first().fill('Gone');
  await button('Create page').click();
  await button('Delete /towns/gone').click();
  await button('Delete page').click();
  await expect(page.getByRole('rowheader')).toHaveText([/Ashby/]);

  await button('New page').click();
  await dialog.getByRole('radio', { name: /^Town/ }).check();
  await dialog.getByRole('textbox').first().fill('Barton');
  await expect(field('Address on the site')).toHaveValue('/towns/barton');
  await button('Create page').click();
  await expect(canvas.getByRole('heading', { level: 1 })).toHaveText('Repairs in Barton');

  await link(/^Town( unsaved)?$/).click();
  await button('What differs').click();
  await field('Name of a new detail').fill('Market day');
  await button('Add detail').click();
  await expectAccessible();
  await button('Sections').click();
  await button('Add a section').click();
  await dialog.getByRole('button', { name: /^Banner/ }).click();
  await form.getByLabel('Show this').first().selectOption('Only where “Market day” is filled in');
  await field('Heading').fill('Market on ');
  await form.getByRole('button', { name: 'Use a value' }).click();
  await dialog.getByRole('button', { name: /Market day/ }).click();
  await expect(canvas.getByRole('heading', { level: 2 })).toBeHidden();

  await canvas.getByText('We call for').click();
  await expect(tools.getByRole('button', { name: 'Everywhere (2 pages)' })).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  for (let letter = 0; letter < 9; letter++) await page.keyboard.press('Shift+ArrowLeft');
  await tools.getByRole('button', { name: 'Use a value' }).click();
  await dialog.getByRole('textbox', { name: 'A name for “20 pounds”' }).fill('Call-out fee');
  await button('Make it a site value').click();
  await expect(canvas.locator('[contenteditable=true]')).toBeFocused();
  await page.keyboard.type(' flat');

  await page.getByLabel('Shown on').selectOption('Ashby');
  await expect(canvas.getByRole('heading', { level: 1 })).toHaveText('Repairs in Ashby');
  await canvas.getByText('We call for').click({ position: { x: 4, y: 8 } });
  await tools.getByRole('button', { name: 'Only this page' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' Park free.');
  await page.getByRole('searchbox', { name: 'Find a page' }).fill('barton');
  await link(/Barton/).click();
  await field('Market day').fill('Friday');
  await expect(canvas.getByRole('heading', { level: 2 })).toHaveText('Market on Friday');
  await expect(canvas.getByRole('main')).not.toContainText('Park free');
  await typeAfter(canvas.getByText('Market on'), '!');
  await save();

  expect(saved('_site.json').values).toEqual({ callOutFee: '20 pounds' });
  expect(Object.values(saved('towns/ashby.json').values)).toEqual([
    'Ashby',
    'We call for {{site.values.callOutFee}} flat. Park free.',
  ]);
  expect(saved('_templates/town.json').page.blocks[1]).toMatchObject({
    heading: 'Market on {{marketDay}}!',
    when: 'marketDay',
  });
});
