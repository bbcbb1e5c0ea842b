import type { Page } from '@playwright/test';
import { handOver } from '../support/handing-over.ts';
import { expect, studioOn, test as base } from './studio-fixtures.ts';

export { expect };

export const password = 'four quite unrelated words';

async function hostedStudio(folder: string) {
  const server = await handOver(folder);
  /** Follows a new invitation into the studio. */
  const join = async (page: Page, email = 'owner@corner.test', name = 'The Owner') => {
    await page.goto(server.invite(email));
    await page.getByLabel('Your name').fill(name);
    await page.getByLabel('New password').fill(password);
    await page.getByLabel('The same password again').fill(password);
    await page.getByRole('button', { name: 'Open the studio' }).click();
    const studio = studioOn(page, server.origin, '', folder);
    await expect(studio.form).toBeVisible();
    return studio;
  };
  return { ...server, join };
}

export const test = base.extend<{ host: typeof hostedStudio }>({
  // The certificate is the test's own.
  ignoreHTTPSErrors: true,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, provide) => {
    const stops: (() => Promise<unknown>)[] = [];
    await provide(async (folder) => {
      const hosted = await hostedStudio(folder);
      stops.push(hosted.stop);
      return hosted;
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});
