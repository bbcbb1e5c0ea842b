import { makeSite, minimalSettings, page as pageOf } from '../support/folders.ts';
import { mainstreet } from '../support/command-line.ts';
import { violationsOf } from './axe.ts';
import { expect, test } from './studio-fixtures.ts';

test('the checklist takes a site to launch, and says so only once it is saved', async ({ page, openStudio }) => {
  const folder = makeSite({
    '_site.json': {
      ...minimalSettings,
      phone: '(386) 555-0100',
      footer: { groups: [{ title: 'Our other sites', links: '{{site.values.sisters}}' }] },
      values: {
        fee: '$5',
        booking: 'https://example.com/book',
        sisters: [{ label: 'Builds', href: 'https://example.org' }],
      },
      confirm: { 'values.fee': 'Is this your fee?' },
    },
    '_shared/praise.json': { type: 'testimonials', heading: 'Praise', sample: true, items: [{ quote: 'Splendid.' }] },
    'index.json': pageOf([
      { $use: 'praise' },
      { type: 'steps', items: [{ title: 'Name this step' }] },
      { type: 'contact-form' },
    ]),
  });
  const { origin, button, field, save } = await openStudio(folder);
  await page.goto(`${origin}/_studio#launch`);
  const step = (name: string) => page.getByRole('region', { name });
  await expect(page.getByText('7 things to settle')).toBeVisible();
  expect(await violationsOf(page)).toEqual([]);

  await field('Phone number').fill('(38');
  await expect(step('Your details')).toContainText('This should be a phone number');
  await expect(step('Samples')).toContainText('1 left');
  await field('Phone number').fill('(386) 734-2200');

  await step('Samples').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Removed the sample “Praise” from Home.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Samples' })).toBeFocused();
  await button('Remove Builds').dblclick();
  await expect(page.getByText('Removed “Builds” from the footer. What that left empty went too.')).toBeVisible();
  await field('Booking').fill('https://book.test');
  await expect(step('Stand-in addresses')).not.toContainText('left');
  await expect(field('Booking')).toBeFocused();

  for (const name of ['Service ID', 'Template ID', 'Public key']) await field(name).fill('abc');
  await step('Starter text').getByRole('textbox').fill('Bring it in');
  await button('Confirm Fee').click();
  await expect(page.getByText('Everything is settled. Press Save to finish.')).toBeVisible();
  expect(mainstreet(['check', '--launch', '--site', folder]).status).toBe(1);

  await save();
  await expect(page.getByText('The site is saved and ready to go live.')).toBeVisible();
  expect(mainstreet(['check', '--launch', '--pedantic', '--site', folder]).status).toBe(0);
});
