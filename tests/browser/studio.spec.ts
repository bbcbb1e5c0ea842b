import type { Page } from '@playwright/test';
import { makeSite, page as pageOf, writeFiles } from '../support/folders.ts';
import { expect, test } from './studio-fixtures.ts';

const home = `{
	// Kept by hand.
	"description": "From {{site.name}}.",
	"title": "Welcome",
	"blocks": [
		{ "type": "hero", "eyebrow": "Hello", /* short */ "heading": "Welcome" },
		// The offer
		{ "$use": "offer" },
		{ "type": "card-grid", "heading": "Cards", "items": [{ "title": "About", "href": "/about" }] },
	],
}
`;

function smallSite(files = {}) {
  return makeSite({
    'index.json': home,
    'about.json': pageOf([{ type: 'hero', heading: 'About us' }], { title: 'About', description: 'Who we are.' }),
    '_shared/offer.json': [
      { type: 'call-to-action', heading: 'Offer' },
      { type: 'call-to-action', heading: 'Terms' },
    ],
    ...files,
  });
}

/** Keeps the pointer moving over the goal until the canvas shows that a drop would land there. */
async function drag(page: Page, from: [number, number], to: [number, number], isOverGoal: () => Promise<boolean>) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(from[0] + 20, from[1], { steps: 4 });
  let wiggle = 0;
  await expect(async () => {
    await page.mouse.move(to[0], to[1] - (wiggle++ % 2) * 6, { steps: 4 });
    expect(await isOverGoal()).toBe(true);
  }).toPass({ intervals: [50], timeout: 20_000 });
  await page.mouse.up();
}

test('blocks are dragged, added, moved by keyboard and removed, and undo restores every byte', async ({
  page,
  openStudio,
  consoleProblems,
}) => {
  const { canvas, form, button, pointOf, clickOnCanvas, save, changes } = await openStudio(smallSite());
  const headings = canvas.getByRole('main').getByRole('heading', { name: /^(?!About)/ });
  const heading = (name: string) => canvas.getByRole('heading', { name });
  await expect(headings).toHaveText(['Welcome', 'Offer', 'Terms', 'Cards']);
  const isLineAtTop = () =>
    canvas.getByRole('main').evaluate((main) => {
      const line = main.querySelector('[data-puck-line-placeholder]');
      return line !== null && Math.abs(line.getBoundingClientRect().top - main.getBoundingClientRect().top) < 20;
    });
  const top = await pointOf(canvas.getByText('Hello'));

  await drag(page, await pointOf(heading('Offer')), top, isLineAtTop);
  await expect(form.getByRole('list', { name: 'Blocks' }).getByRole('listitem').first()).toContainText('Offer');
  await expect(headings).toHaveText(['Offer', 'Terms', 'Welcome', 'Cards']);
  await save();
  const offer = '\t\t// The offer\n\t\t{ "$use": "offer" },\n';
  expect(changes()).toEqual({ 'index.json': home.replace(offer, '').replace('[\n', () => `[\n${offer}`) });

  await button('Add a block').click();
  const card = await form
    .getByText('Call to action', { exact: true })
    .last()
    .evaluate((element): [number, number] => {
      element.scrollIntoView({ block: 'center' });
      return [element.getBoundingClientRect().x + 10, element.getBoundingClientRect().y + 10];
    });
  await drag(page, card, top, isLineAtTop);
  await expect(headings).toHaveText(['Come and see us', 'Offer', 'Terms', 'Welcome', 'Cards']);
  await page.keyboard.press('Alt+ArrowDown');
  await expect(headings).toHaveText(['Offer', 'Terms', 'Come and see us', 'Welcome', 'Cards']);
  await clickOnCanvas(heading('Terms'));
  await expect(form).toContainText('Offer is a shared part, used on 1 page.');
  await expect(canvas.getByText('Shared part').filter({ visible: true })).toHaveCount(1);
  await clickOnCanvas(canvas.getByRole('button', { name: 'Remove block' }));
  await expect(headings).toHaveText(['Come and see us', 'Welcome', 'Cards']);

  for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect(headings).toHaveText(['Welcome', 'Offer', 'Terms', 'Cards']);
  await save();
  expect(changes()).toEqual({});
  expect(consoleProblems).toEqual([]);
});

test('an edit keeps the encoding, line endings, comments and key order, and adds no defaults', async ({
  page,
  openStudio,
}) => {
  const encoded = (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { canvas, dialog, button, field, clickOnCanvas, save, changes } = await openStudio(
    smallSite({ 'index.json': encoded(home) }),
  );
  await clickOnCanvas(canvas.getByText('Hello'));
  await field('Line above the heading').clear();
  await field('Line above the heading').pressSequentially('Café <b>');
  await page.getByRole('checkbox', { name: 'Sample' }).check();
  await page.getByRole('checkbox', { name: 'Sample' }).uncheck();
  await expect(canvas.getByText('Café <b>')).toBeVisible();

  await clickOnCanvas(canvas.getByRole('heading', { name: 'About' }));
  await button('Choose an icon').click();
  await dialog.getByRole('searchbox').fill('wrench');
  await button('wrench').click();
  await button('Choose a page').click();
  await button('Home /').click();
  await button('Page settings').click();
  await expect(page.getByRole('figure', { name: 'In search results' })).toContainText('From Corner Shop.');
  await save();
  const edited = home.replace('Hello', 'Café <b>').replace('"/about"', '"/", "icon": "wrench"');
  expect(changes()).toEqual({ 'index.json': encoded(edited).toString('latin1') });
});

test('an error shows at its field, survives a reload, and can be saved only in a draft', async ({
  page,
  openStudio,
}) => {
  const { canvas, dialog, button, field, save, changes } = await openStudio(smallSite());
  await button(/^Card grid/).click();
  await button('About').click();
  await field('Link').fill('/abuot');
  await expect(field('Link')).toHaveAccessibleDescription(/No page at \/abuot.*Did you mean \/about/);
  await field('Title').clear();
  await page.reload();
  await expect(button('1 unsaved file, 2 errors')).toBeVisible();
  await expect(canvas.getByRole('heading', { name: 'Offer' })).toBeVisible();

  await button('Save').click();
  await dialog.getByRole('button', { name: /No page at/ }).click();
  await expect(field('Link')).toBeFocused();
  await expect(field('Link')).toHaveValue('/abuot');
  expect(changes()).toEqual({});
  await button('Save').click();
  await button('Save as a draft').click();
  await expect(page.getByText('All saved')).toBeVisible();
  expect(changes()['index.json']).toContain('"draft": true');

  await button('Page actions').click();
  await page.getByRole('menuitem', { name: 'Publish' }).click();
  await button('Save').click();
  await button('Keep editing').click();
  await field('Link').fill('/about');
  await field('Title').fill('About');
  await save();
  expect(changes()).toEqual({});
});

test('when a file changes on disk meanwhile, the editor chooses and neither version is lost', async ({
  page,
  openStudio,
}) => {
  const folder = smallSite();
  const { form, dialog, button, field, save, changes } = await openStudio(folder);
  const version = (words: string) => home.replace('Hello', words);
  const eyebrow = field('Line above the heading');
  await button(/^Hero/).click();
  writeFiles(folder, { 'index.json': version('Followed') });
  await expect(eyebrow).toHaveValue('Followed');

  await eyebrow.fill('Mine');
  writeFiles(folder, { 'index.json': version('Theirs') });
  await expect(form.getByRole('alert')).toHaveText('This file changed on disk while you were editing it.');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(dialog.getByRole('region', { name: 'Only on disk' })).toContainText('Theirs');
  await button('Keep mine').click();
  await expect(dialog).toBeHidden();
  await save();

  await eyebrow.fill('Given up');
  writeFiles(folder, { 'index.json': version('Final') });
  await button('Compare the versions').click();
  await button('Use the one on disk').click();
  await expect(eyebrow).toHaveValue('Final');
  const { 'index.json': saved, ...backups } = changes();
  expect(saved).toBe(version('Final'));
  expect(Object.values(backups)).toEqual([version('Theirs'), version('Given up')]);
});

test('pages are made, copied, moved and deleted, and links follow', async ({ page, openStudio }) => {
  const { canvas, dialog, button, field, link, changes } = await openStudio(smallSite(), 'about.json');
  const choose = async (name: string) => {
    await button('Page actions').click();
    await page.getByRole('menuitem', { name }).click();
  };
  await choose('Move');
  await field('New address').fill('/Our Story');
  await button('Move page').click();
  await expect(dialog.getByRole('alert')).toContainText('Did you mean /our-story?');
  await field('New address').fill('/story');
  await button('Move page').click();
  await expect(page).toHaveURL(/#\/story.json$/);
  expect(changes()).toMatchObject({ 'about.json': null, 'index.json': home.replace('/about', '/story') });

  await choose('Duplicate');
  await button('Duplicate page').click();
  await expect(link('About Draft')).toHaveAttribute('aria-current', 'page');

  await button('New page').click();
  await field('Title').fill('The Team');
  await field('Description').fill('Who works here.');
  await button('Create page').click();
  await expect(canvas.getByRole('heading', { name: 'The Team' })).toBeVisible();

  await link('About').first().click();
  await expect(page).toHaveURL(/#\/story.json$/);
  await choose('Delete');
  await expect(dialog.getByRole('list', { name: 'Links to this page' }).getByRole('listitem')).toHaveText([
    /Site settings/,
    /Home/,
  ]);
  await button('Choose a page').click();
  await button('The Team /the-team').click();
  await button('Delete page').click();
  await expect(page).toHaveURL(/#\/the-team.json$/);
  const after = changes();
  expect(Object.keys(after).toSorted()).toEqual([
    '_site.json',
    'about.json',
    'index.json',
    'story-copy.json',
    'the-team.json',
  ]);
  expect(after['index.json']).toBe(home.replace('/about', '/the-team'));
  expect(JSON.parse(after['_site.json'] ?? '').redirects).toEqual({ '/about': '/the-team', '/story': '/the-team' });
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'on a touch screen' : 'with a mouse', () => {
    test.use({ hasTouch });

    test('dialogs keep what was typed, close one at a time and hand back the focus', async ({ page, openStudio }) => {
      const { dialog, button, field } = await openStudio(smallSite(), 'about.json');
      await button('Page actions').click();
      await page.getByRole('menuitem', { name: 'Delete' }).click();
      await expect(dialog.locator('input')).toBeFocused();
      await dialog.locator('input').fill('/typed');
      await page.mouse.click(5, 500);

      await button('Choose a page').click();
      const search = page.getByRole('dialog', { name: 'Choose a page' }).getByRole('searchbox');
      await expect(search).toBeFocused();
      await search.fill('home');
      await page.keyboard.press('Escape');
      await expect(search).toHaveValue('');
      await page.keyboard.press('Escape');
      await expect(button('Choose a page')).toBeFocused();
      await expect(dialog.locator('input')).toHaveValue('/typed');
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();

      await button('New page').click();
      await field('Title').pressSequentially('Team');
      await page.keyboard.press('ControlOrMeta+z');
      await expect(field('Title')).not.toHaveValue('Team');
      await button('Close').click();
      await expect(button('New page')).toBeFocused();
    });
  });
}

test('a notice goes by itself, and a fault stays until it is mended', async ({ page, openStudio }) => {
  await page.clock.install();
  const { link, save } = await openStudio(smallSite());
  const dismiss = page.getByRole('status').getByRole('button', { name: 'Dismiss' });
  await save();
  await expect(page.getByRole('status').getByText('Saved.')).toBeVisible();
  await page.clock.fastForward(7000);
  await expect(dismiss).toBeHidden();

  await page.route('**/api/preview', (route) => route.abort());
  await link('About').click();
  await expect(dismiss).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(dismiss).toBeVisible();
  await page.unroute('**/api/preview');
  await link('Home').click();
  await expect(dismiss).toBeHidden();
});

test('on a phone, settings that are not JSON are mended as text', async ({ page, openStudio }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const broken = '{\r\n"format": 1, "name": "Corner Shop"\r\n"url": "https://corner.test" }';
  const { canvas, form, button, field, link, save, changes } = await openStudio(
    smallSite({ '_site.json': broken }),
    '_site.json',
  );
  await expect(form.getByRole('listitem')).toContainText(/comma/i);
  await field('The text of _site.json').fill(broken.replace('Shop"', 'Shop",').replaceAll('\r', ''));
  await save();
  expect(changes()).toEqual({ '_site.json': broken.replace('Shop"', 'Shop",') });
  await button('Pages').click();
  await link('About').click();
  await expect(canvas.getByRole('heading', { name: 'About us' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
