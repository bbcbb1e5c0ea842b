import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { commandLine, pageText } from '../contenders/mainstreet.ts';
import { paintTime, watchPaints } from '../paints.ts';
import { environmentFor, type Programs } from '../programs.ts';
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
  const server = spawn(programs.node, [commandLine, 'dev', '--site', 'site', '--host', '127.0.0.1', '--port', '0'], {
    cwd: ours.folder,
    env: environmentFor(programs),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      server.once('close', () => reject(new Error('The dev server stopped.')));
      server.stdout.on('data', (chunk: Buffer) => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(chunk.toString());
        if (address) resolve(address[0]);
      });
    });
    const times: DevTimes = { pages: towns.length, startMilliseconds: performance.now() - start, saveMilliseconds: [] };
    await watchPaints(page);
    await page.goto(origin + routeOf(town));
    for (let save = 1; save <= saves; save++) {
      // An editor does not save while the last reload is still under way.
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
