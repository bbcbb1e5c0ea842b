import { branchSite } from '../support/branch-site.ts';
import { makeSite } from '../support/folders.ts';
import { expect, test } from './studio-fixtures.ts';

test('a branch is added, given a page, hours and a price, and removed', async ({ page, openStudio }) => {
  const studio = await openStudio(makeSite(branchSite));
  const { canvas, form, dialog, tools, button, field, link, typeAfter, save, saved, changes, expectAccessible } =
    studio;
  await link('Branches').click();
  await button('Add a branch').click();
  await field('Name').fill('Brandon');
  await field('Street').fill('2 Oak St');
  await field('Town or city').fill('Brandon');
  await dialog.getByRole('radio', { name: /^Brandon, FL/ }).check();
  await field('Phone number').fill('12');
  await button('Add branch').click();
  await expect(dialog.getByRole('alert')).toContainText('Phone number: This should be a phone number');
  await field('Phone number').fill('');
  await button('Add branch').click();

  await expect(form.getByRole('group', { name: 'Opening hours' })).toContainText('The business’s: Monday');
  await button('Make a page for it').click();
  await expect(field('Address on the site')).toHaveValue('/offices/brandon');
  await button('Create page').click();
  await expect(canvas.getByRole('heading', { name: 'Dentist in Brandon' })).toBeVisible();

  // The number is still the business's, but typing on the branch's page gives the branch its own.
  await typeAfter(canvas.getByText('(813) 555-0100', { exact: true }).first(), ' x2');
  await expect(tools).toContainText('Changes the branch Brandon (1 page)');
  await canvas.getByText('2 Oak St, Brandon, FL').click();
  await expect(form).toContainText('“Brandon” is a branch.');
  await button('Give it its own hours').click();
  await button('Add a holiday').click();
  await form.getByLabel('Date', { exact: true }).fill('2099-08-03');
  await form.getByLabel('Last day, if there are several').fill('2099-08-23');
  await button('Prices').click();
  await field('Prices: Check up').fill('$75');
  await expect(canvas.getByText('A check-up is $75.')).toBeAttached();
  await expectAccessible();
  await button('Pages').click();
  await button('More').click();
  await save();
  expect(Object.keys(changes()).toSorted()).toEqual(['_branches/brandon.json', 'offices/brandon.json']);
  expect(saved('_branches/brandon.json')).toMatchObject({
    phone: '(813) 555-0100 x2',
    address: { region: 'FL', country: 'US', latitude: 27.938 },
    hours: { ...branchSite['_site.json'].hours, exceptions: [{ date: '2099-08-03', until: '2099-08-23' }] },
    values: { prices: { checkUp: '$75' } },
    page: '/offices/brandon',
  });

  await link('Implants').click();
  await button('Page settings').click();
  await button('Choose a branch').click();
  await button(/^Brandon/).click();
  await expect(canvas.getByText('2 Oak St, Brandon, FL')).toBeAttached();

  await link('Branches').click();
  await page.getByRole('searchbox', { name: 'Filter branches' }).fill('oak');
  await expectAccessible();
  await page.getByRole('link', { name: /^Brandon.*2 pages$/ }).click();
  await button('Remove this branch').click();
  await button('Remove branch').click();
  await expect(page.getByText('No branch matches.')).toBeVisible();
  await save();
  expect(Object.keys(changes()).toSorted()).toEqual(['_site.json', 'implants.json']);
});
