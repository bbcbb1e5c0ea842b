import { page as pageOf } from '../support/folders.ts';
import { expect, home, smallSite, test } from './studio-fixtures.ts';

test('sections are dragged, added, moved by keyboard and removed, and undo restores every byte', async ({
  page,
  openStudio,
  consoleProblems,
}) => {
  const { canvas, form, dialog, button, save, changes, expectAccessible } = await openStudio(smallSite());
  const headings = canvas.getByRole('main').getByRole('heading', { name: /^(?!About)/ });
  const rows = form.getByRole('list', { name: 'Sections' }).getByRole('listitem');
  await expect(headings).toHaveText(['Welcome', 'Offer', 'Terms', 'Cards']);

  await rows.nth(1).dragTo(rows.first());
  await expect(headings).toHaveText(['Offer', 'Terms', 'Welcome', 'Cards']);
  await save();
  const offer = '\t\t// The offer\n\t\t{ "$use": "offer" },\n';
  expect(changes()).toEqual({ 'index.json': home.replace(offer, '').replace('[\n', () => `[\n${offer}`) });

  await button('Add a section').click();
  await expectAccessible();
  await dialog.getByRole('button', { name: /^Banner/ }).click();
  await expect(headings).toHaveText(['Offer', 'Terms', 'Welcome', 'Cards', /^Write/]);
  await expect(form.getByRole('textbox', { name: 'Heading', exact: true })).toHaveAccessibleDescription(
    /Write your own/,
  );
  await button('All sections').focus();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(headings).toHaveText(['Offer', 'Terms', 'Welcome', /^Write/, 'Cards']);

  await button('All sections').click();
  await button('Remove Offer').dblclick();
  await expect(headings).toHaveText(['Welcome', /^Write/, 'Cards']);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(headings).toHaveCount(5);

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect(headings).toHaveText(['Welcome', 'Offer', 'Terms', 'Cards']);
  await save();
  expect(changes()).toEqual({});
  expect(consoleProblems).toEqual([]);
});

test('typing keeps the encoding, line endings, comments and key order, and adds no defaults', async ({
  page,
  openStudio,
}) => {
  const encoded = (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const { canvas, dialog, button, field, typeAfter, save, changes } = await openStudio(
    smallSite({ 'index.json': encoded(home) }),
  );
  await canvas.getByText('Hello').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('Café <b>');
  await expect(field('Line above the heading')).toHaveText('Café <b>');

  // Backspace takes a letter, and not the section.
  await typeAfter(canvas.getByRole('main').getByText('About'), 's');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await expect(field('Title')).toHaveText('Abou');
  await button('Choose an icon').click();
  await dialog.getByRole('searchbox').fill('wrench');
  await button('wrench').click();
  await button('Choose a page').last().click();
  await button('Home /').click();
  await button('All sections').click();
  await button('Page settings').click();
  await expect(page.getByRole('figure', { name: 'In search results' })).toContainText('From Corner Shop.');
  await save();
  const edited = home
    .replace('Hello', 'Café <b>')
    .replace('About', 'Abou')
    .replace('"/about"', '"/", "icon": "wrench"');
  expect(changes()).toEqual({ 'index.json': encoded(edited).toString('latin1') });
});

test('lines, bold words, links and lists are published as they were typed on the page', async ({
  page,
  openStudio,
}) => {
  const faq = { type: 'faq', items: [{ question: 'When?', answer: 'Any day:' }] };
  const { canvas, tools, button, field, siteOrigin, typeAfter, save } = await openStudio(
    smallSite({ 'index.json': pageOf([{ type: 'hero', heading: 'Welcome', text: 'One' }, faq]) }),
  );
  await typeAfter(canvas.getByText('One'), '\nTwo **bold **words\nThree ');
  await tools.getByRole('button', { name: 'Italic' }).click();
  await page.keyboard.type('slanted');
  await page.keyboard.press('ControlOrMeta+i');
  await page.keyboard.type(' ');
  await page.keyboard.press('ControlOrMeta+k');
  await button('Choose a page').click();
  await button('About /about').click();
  await button('Add link').click();
  await expect(field('Introduction').getByRole('link')).toHaveText('About');
  await canvas.getByText('When?').click();
  await typeAfter(canvas.getByText('Any day:'), '\n- Monday\nTuesday');
  await save();

  await page.goto(siteOrigin);
  const main = page.getByRole('main');
  await expect(main.getByRole('paragraph').filter({ visible: true })).toHaveText([
    'One',
    'Two bold words',
    'Three slanted About',
  ]);
  await expect(main.locator('strong, em')).toHaveText(['bold', 'slanted']);
  await expect(main.getByRole('link', { name: 'About' })).toHaveAttribute('href', '/about');
  await expect(main.locator('details li')).toHaveText(['Monday', 'Tuesday']);
});

test('an article takes a paste from a word processor, and its other paragraphs keep their bytes', async ({
  page,
  openStudio,
}) => {
  const paragraphs = ['An __odd__   spelling', 'Last.'];
  const { canvas, typeAfter, save, saved, expectAccessible } = await openStudio(
    smallSite({
      'index.json': pageOf([
        { type: 'hero', heading: 'News' },
        { type: 'prose', paragraphs },
      ]),
    }),
  );
  await typeAfter(canvas.getByText('Last.'), '\n');
  const html = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><body><h1>Prices</h1>
    <p class=MsoNormal><span style="font-weight:bold;color:red">Low</span> * fair<o:p></o:p></p>
    <table><tr><td>Job</td><td>Cost</td></tr><tr><td>Tune-up</td><td>5</td></tr></table></body></html>`;
  await canvas.locator('[contenteditable=true]').evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', pasted);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);
  await expect(canvas.getByRole('cell', { name: 'Tune-up' })).toBeVisible();
  await expectAccessible();
  await save();
  expect(saved('index.json').blocks[1].paragraphs).toEqual([
    ...paragraphs,
    '## Prices',
    expect.stringMatching(/^\*\*Low\*\* \\?\* fair$/),
    '| Job | Cost |\n| --- | --- |\n| Tune-up | 5 |',
  ]);
  await page.keyboard.press('Escape');
});

test('an error shows at its field, and unfinished work is kept without touching the live page', async ({
  page,
  openStudio,
}) => {
  const { canvas, dialog, button, field, link, typeAfter, save, changes } = await openStudio(smallSite());
  await button(/^Opening/).click();
  await field('Heading').clear();
  await expect(field('Heading')).toHaveAccessibleDescription(/empty|words/i);
  await link('About').click();
  await typeAfter(canvas.getByText('About us'), ' all');
  await page.reload();
  await expect(button('Unsaved changes, 1 thing to mend')).toBeVisible();

  await button('Save').click();
  await button('Save the other changes').click();
  await expect(page.getByText('Saved all but the unfinished work.')).toBeVisible();
  expect(Object.keys(changes())).toEqual(['about.json']);
  await button('Save').click();
  await dialog.getByRole('button', { name: /Heading/ }).click();
  await expect(field('Heading')).toBeFocused();
  await expect(canvas.getByRole('heading', { name: 'Offer' })).toBeVisible();
  await page.keyboard.type('Welcome');
  await save();
  expect(Object.keys(changes())).toEqual(['about.json']);
});

test('a section is added, filled in and saved by the keyboard alone', async ({ page, openStudio }) => {
  const { button, field, dialog, saved } = await openStudio(smallSite(), 'about.json');
  const tabTo = async (target: ReturnType<typeof button>) => {
    await expect(target).toBeVisible();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(button('Add a section'));
  await page.keyboard.press('Enter');
  await page.keyboard.type('banner');
  await tabTo(dialog.getByRole('button', { name: /^Banner/ }));
  await page.keyboard.press('Enter');
  await tabTo(field('Heading'));
  await expect.poll(() => page.evaluate(() => getSelection()?.toString())).toMatch(/^Write/);
  await page.keyboard.type('Visit us');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('All saved')).toBeVisible();
  expect(saved('about.json').blocks[1]).toMatchObject({ heading: 'Visit us' });
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'on a touch screen' : 'with a mouse', () => {
    test.use({ hasTouch });

    test('dialogs keep what was typed, close one at a time and hand back the focus', async ({ page, openStudio }) => {
      const { dialog, button, field, choose } = await openStudio(smallSite(), 'about.json');
      await choose('Delete');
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

  await page.route('**/api/{sketch,preview}', (route) => route.abort());
  await link('About').click();
  await expect(dismiss).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(dismiss).toBeVisible();
  await page.unroute('**/api/{sketch,preview}');
  await link('Home').click();
  await expect(dismiss).toBeHidden();
});

test('on a phone, settings that are not JSON are mended as text, and words are typed on the page', async ({
  page,
  openStudio,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const broken = '{\r\n"format": 1, "name": "Corner Shop"\r\n"url": "https://corner.test" }';
  const { canvas, form, button, field, link, typeAfter, save, changes } = await openStudio(
    smallSite({ '_site.json': broken }),
    '_site.json',
  );
  await expect(form.getByRole('listitem')).toContainText(/comma/i);
  await field('The text of _site.json').fill(broken.replace('Shop"', 'Shop",').replaceAll('\r', ''));
  await save();
  expect(changes()).toEqual({ '_site.json': broken.replace('Shop"', 'Shop",') });
  await button('Site').click();
  await link('About').click();
  await expect(canvas.getByRole('heading', { name: 'About us' })).toBeVisible();
  await typeAfter(canvas.getByText('About us'), ' all');
  await save();
  expect(changes()['about.json']).toContain('About us all');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
