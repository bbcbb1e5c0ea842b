import { open } from './fixtures.ts';
import { field, sendButton } from './forms.ts';
import { expect, smallSite, test } from './studio-fixtures.ts';

test('an owner builds an appointment form without naming a field, and its message arrives', async ({
  page,
  openStudio,
}) => {
  const studio = await openStudio(smallSite(), 'about.json');
  const { button, canvas, form } = studio;
  await page.getByRole('button', { name: 'Add a section' }).last().click();
  await page.getByRole('button', { name: /own questions/ }).click();
  const ask = async (question: string, kind: string) => {
    await button('Add one to Questions').click();
    await expect(studio.field('Question').last()).toBeFocused();
    await page.keyboard.type(question);
    const group = form.getByRole('group', { name: question });
    await group.getByLabel('Kind of answer').selectOption({ label: kind });
    return group;
  };

  const day = await ask('Day', 'A date');
  await day.getByLabel('No day in the past').check();
  await expect(day.getByText('Choices')).toBeHidden();
  const time = await ask('When', 'One choice, with all in view');
  await expect(time).toContainText('This question has no choices yet.');
  for (const [index, option] of ['Morning', 'Evening'].entries()) {
    await time.getByRole('button', { name: 'Add one to Choices' }).click();
    await studio.field(`Choices ${index + 1}`).fill(option);
  }
  await (await ask('I agree', 'A box to tick, or several')).getByLabel('Must be answered').check();
  await studio.typeAfter(canvas.getByText('I agree'), ' to a call');
  await studio.save();
  expect(studio.saved('about.json').blocks[1].fields.slice(2)).toEqual([
    { label: 'Day', kind: 'date', fromToday: true },
    { label: 'When', kind: 'radio', options: ['Morning', 'Evening'] },
    { label: 'I agree to a call', kind: 'checkbox', required: true },
  ]);

  await open(page, `${studio.siteOrigin}/about`);
  await field(page, 'Your name').fill('A Visitor');
  await field(page, 'Email').fill('visitor@example.com');
  for (const label of ['Evening', 'I agree']) await field(page, label).check();
  await sendButton(page).click();
  await expect(page.getByText('Message Sent')).toBeVisible();
  const [received] = await (await page.request.get(`${studio.siteOrigin}/_inbox/messages.json`)).json();
  expect(received.template_params).toMatchObject({
    from_name: 'A Visitor',
    from_email: 'visitor@example.com',
    subject: 'About',
    message: 'When: Evening\nI agree to a call: Yes',
  });
});
