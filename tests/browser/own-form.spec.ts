import type { Page } from '@playwright/test';
import { violationsOf } from './axe.ts';
import { expect, notices, open, test, untilLive } from './fixtures.ts';
import {
  addressOf,
  expectEmptied,
  expectKept,
  field,
  fill,
  formOn,
  mailService,
  ownForm,
  sendButton,
  sentNotice,
} from './forms.ts';

const objections = (page: Page) => formOn(page).locator('[data-objection]');
const office = (page: Page) => field(page, 'Office').locator(':checked');

test('it says at each field what is wrong, then sends the seven parameters', async ({
  page,
  preview,
  consoleProblems,
}) => {
  const service = await mailService(page);
  await open(page, await addressOf(ownForm, preview));
  await sendButton(page).click();
  const [empty, choose] = ['Please fill in this field.', 'Please make a choice.'];
  await expect(objections(page)).toHaveText([
    empty,
    empty,
    choose,
    choose,
    choose,
    'Please tick this box to continue.',
  ]);
  await expect(field(page, 'Name')).toBeFocused();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(empty);
  expect(await violationsOf(page, {}, 'form')).toEqual([]);

  await fill(page, ownForm);
  await expect(objections(page)).toHaveCount(0);
  await fill(page, { route: '', typed: { People: '7', 'Preferred day': '2020-01-01', Hour: '12:00' } });
  await sendButton(page).click();
  await expect(objections(page)).toHaveText([
    'Please choose between 1 and 6.',
    'Please choose today or a later day.',
    /between 6:00\sPM and 1:00\sAM\.$/,
  ]);
  await expect(field(page, 'People')).toBeFocused();
  expect(service.requests).toEqual([]);

  await fill(page, ownForm);
  await formOn(page).getByRole('link', { name: 'privacy policy' }).click();
  await expect(page).toHaveTitle('Privacy');
  await page.goBack();
  await expectKept(page, ownForm);
  await sendButton(page).click();
  await expect(notices(page)).toHaveText(sentNotice);
  expect(service.parameters()).toEqual([
    {
      from_name: 'A Visitor',
      from_email: 'visitor@example.com',
      phone: '202 555 0143',
      subject: 'Book a visit',
      service: 'Crown',
      to_email: 'hello@example.com',
      message: [
        'Location: Brandon',
        'People: 2',
        'Preferred day: 2099-03-04',
        'Hour: 00:30',
        'First visit? Been before',
        'Needs: Lift; Interpreter',
        'I accept the privacy policy: Yes',
        '',
        'Notes:',
        'A <b>sore</b> tooth',
      ].join('\n'),
    },
  ]);
  await expectEmptied(page, ownForm);
  expect(consoleProblems).toEqual([]);
});

test("the branch is the page's or the one that travelled, until the visitor picks another", async ({
  page,
  preview,
}) => {
  const service = await mailService(page);
  const sendLeavingOffice = async () => {
    await fill(page, { ...ownForm, chosen: { Treatment: 'Crown' } });
    await sendButton(page).click();
    await expect(field(page, 'Name')).toHaveValue('');
    const { template_id, template_params } = service.requests.at(-1)?.request().postDataJSON() ?? {};
    return [template_id, template_params.to_email, template_params.message.split('\n')[0]];
  };
  await open(page, `${await preview(ownForm.files)}/tampa`);
  await expect(office(page)).toHaveText('Tampa');
  await field(page, 'Office').selectOption({ label: 'Brandon' });
  await page.reload();
  await untilLive(page);
  await expect(office(page)).toHaveText('Brandon');
  await expect(formOn(page).getByRole('link', { name: 'hello@example.com' })).toBeVisible();
  expect(await sendLeavingOffice()).toEqual(['brandon', 'hello@example.com', 'Location: Brandon']);
  await expect(office(page)).toHaveText('Tampa');

  await page.getByRole('link', { name: 'All offices' }).click();
  await expect(page).toHaveTitle('Book');
  await expect(office(page)).toHaveText('Tampa');
  expect(await sendLeavingOffice()).toEqual(['tampa', 'tampa@example.com', 'Location: Tampa']);
  expect(service.parameters()[1].message).toContain('About: Whitening');
});
