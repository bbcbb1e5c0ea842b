import type { Page } from '@playwright/test';
import fc from 'fast-check';
import { translations } from '../../src/blocks/contact-form/translations.ts';
import { ownWords } from '../../src/blocks/contact-form/words.ts';
import { sharedTranslations } from '../../src/format/translations.ts';
import { defaultWords } from '../../src/format/words.ts';
import { runs } from '../properties/runs.ts';
import { anyGroup, doorsOf, filesOf, ownersIn, rightOwners, strayWords, type Group } from '../support/branches.ts';
import { present } from '../support/present.ts';
import { expect, open, test, untilLive, watchPageLoads } from './fixtures.ts';
import { formOn, mailService, sendButton } from './forms.ts';

const words = {
  en: { ...defaultWords, ...ownWords },
  ...Object.fromEntries(
    ['es', 'fr', 'de', 'pt'].map((code) => [code, { ...sharedTranslations[code], ...translations[code] }]),
  ),
};

const twoDoors: Group = {
  languages: ['ar'],
  branches: [
    { own: ['phone', 'email', 'address', 'hours', 'mail'], translated: [] },
    { own: [], translated: [] },
  ],
};

async function follow(page: Page, route: string) {
  await page.getByRole('contentinfo').getByRole('link', { name: route, exact: true }).click();
  await expect(page).toHaveURL((url) => url.pathname === route);
  await untilLive(page);
}

async function enquire(page: Page, service: Awaited<ReturnType<typeof mailService>>) {
  const count = service.requests.length;
  await formOn(page).locator('[name=name]').fill('V');
  await formOn(page).locator('[name=email]').fill('v@v.test');
  await sendButton(page).click();
  await expect(formOn(page).locator('[name=name]')).toHaveValue('');
  return present(service.requests[count]).request().postDataJSON();
}

test('after a click, nothing of the last branch or language is on the page or in its enquiry', async ({
  page,
  preview,
  consoleProblems,
}) => {
  test.slow();
  const [group] = fc.sample(anyGroup, runs(1)) as [Group];
  const doors = doorsOf(group).filter(({ branch }) => branch > 0);
  const [walk] = fc.sample(fc.shuffledSubarray(doors, { minLength: doors.length }), runs(1));
  const service = await mailService(page);
  await open(page, `${await preview(filesOf(group))}/p0`);
  const loads = watchPageLoads(page);
  for (const door of present(walk)) {
    await follow(page, door.route);
    const { markup, text } = await page.evaluate(() => {
      const parts = [...document.querySelectorAll<HTMLElement>('header, main, footer, aside:has(> [href^=tel])')];
      const labels = parts.flatMap((part) => [...part.querySelectorAll('[aria-label], [placeholder]')]);
      return {
        markup: [...parts, ...document.querySelectorAll('title, meta')].map(({ outerHTML }) => outerHTML).join(''),
        text: [
          ...parts.map(({ innerText }) => innerText),
          ...labels.map((label) => label.getAttribute('aria-label') ?? label.getAttribute('placeholder')),
        ].join(' '),
      };
    });
    expect(ownersIn(markup), door.route).toEqual(rightOwners(group, door, ['phone', 'email', 'address', 'hours']));
    expect(strayWords(text, door.language, words), door.route).toEqual([]);
    await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${door.language}`));

    const sent = await enquire(page, service);
    expect(ownersIn(JSON.stringify(sent)), door.route).toEqual(rightOwners(group, door, ['email', 'mail']));
    expect(sent.template_params.message).toContain(`: B${door.branch}`);
    expect(strayWords(Object.values(sent.template_params).join(' '), door.language, words)).toEqual([]);
  }
  expect([loads, consoleProblems]).toEqual([[], []]);
});

test("the open status, search's answers and the direction of writing follow a click, and Back", async ({
  page,
  preview,
}) => {
  // Noon in New York, where the site is, and night in Tokyo, where the branch is.
  await page.clock.setFixedTime(new Date('2027-03-03T17:00:00Z'));
  await open(page, `${await preview(filesOf(twoDoors))}/p0`);
  const loads = watchPageLoads(page);
  await expect(page.getByRole('banner')).toContainText(/Open until 5:10/);
  await follow(page, '/p1');
  await expect(page.getByRole('banner')).toContainText(/Opens 8:11/);
  await follow(page, '/ar/p1');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.goBack();
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox').fill('phone');
  await expect(page.locator('[data-fact]')).toHaveAttribute('href', 'tel:+12025550111');
  expect(loads).toEqual([]);
});

test('a branch travels to the next form, outlasts a reload, and can be dropped', async ({ page, preview }) => {
  const service = await mailService(page);
  await open(page, `${await preview(filesOf(twoDoors))}/p1`);
  await follow(page, '/p0');
  await expect(formOn(page)).toContainText('Location: B1');
  await page.reload();
  await expect(formOn(page)).toContainText('Location: B1');
  expect(await enquire(page, service)).toMatchObject({
    template_id: 'template-1',
    template_params: { to_email: 'door1@corner.test', message: 'Location: B1' },
  });
  await formOn(page).getByRole('button', { name: 'Remove' }).click();
  expect(await enquire(page, service)).toMatchObject({
    template_id: 'template-0',
    template_params: { to_email: 'door0@corner.test', message: 'Quote Request' },
  });
});
