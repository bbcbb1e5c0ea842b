import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { pageText } from '../contenders/mainstreet.ts';
import { startDev } from '../dev-server.ts';
import { paintTime, watchPaints } from '../paints.ts';
import type { Programs } from '../programs.ts';
import type { Field } from '../project.ts';
import { routeOf } from '../towns.ts';

export interface DevTimes {
  pages: number;
  startMilliseconds: number;
  saveMilliseconds: number[];
}

/** From writing a page's file to the browser painting its new heading, with no throttling. */
export async function timeSaves(
  { ours, towns }: Field,
  saves: number,
  programs: Programs,
  browser: Browser,
): Promise<DevTimes> {
  const [town] = towns;
  const file = join(ours.folder, 'site', `${routeOf(town)}.json`);
  const page = await browser.newPage();
  const start = performance.now();
  const { server, origin } = await startDev(ours, programs);
  try {
    const times: DevTimes = { pages: towns.length, startMilliseconds: performance.now() - start, saveMilliseconds: [] };
    await watchPaints(page);
    await page.goto(origin + routeOf(town));
    for (let save = 1; save <= saves; save++) {
      // An editor does not save while the last reload or check is still under way.
      await (await fetch(`${origin}/_problems`)).text();
      await page.waitForTimeout(1500);
      const city = `${town.city} ${save}`;
      const saved = Date.now();
      writeFileSync(file, pageText({ ...town, city }));
      times.saveMilliseconds.push((await paintTime(page, city)) - saved);
    }
    return times;
  } finally {
    server.kill();
    writeFileSync(file, pageText(town));
    await page.close();
  }
}
