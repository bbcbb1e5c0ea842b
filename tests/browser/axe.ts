import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type * as Axe from 'axe-core';

const source = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
declare const axe: typeof Axe;

/** What axe finds wrong, outside frames. It is sent to each page only once, since that takes longer than a short run. */
export async function violationsOf(page: Page, options: Axe.RunOptions = {}, within?: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source);
  return page.evaluate(
    async ([chosen, scope]) => {
      const { violations } = await axe.run(scope ?? document, {
        ...chosen,
        iframes: false,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
    },
    [options, within] as const,
  );
}
