import type { Browser, Page } from '@playwright/test';
import type { Files } from '../contenders/contender.ts';
import { mainstreetFiles, pageText } from '../contenders/mainstreet.ts';
import { startDev } from '../dev-server.ts';
import type { Programs } from '../programs.ts';
import { fieldOf, prepareField, type Field } from '../project.ts';
import { routeOf, seedTowns, type Town } from '../towns.ts';

type TypedIn = 'on a page' | 'in settings' | 'in a branch';

export interface KeystrokeTimes {
  pages: number;
  typedIn: TypedIn;
  milliseconds: number[];
}

/** The sizes that the targets compare. */
export const studioSizes = [100, 5000] as const;
const branchCount = 3000;

/** The wait before each letter of a word. The check of the whole site starts in the pause before the first. */
const words = [400, 500, 600, 800, 1100].map((pause) => [pause, 120, 120, 120, 120, 120]);

/** Resolves to the time from the next key to the frame in which the canvas shows `text`. It runs in the studio. */
const stopwatch = `(text) => new Promise((resolve) => {
  const canvas = document.querySelector('iframe[title="The page"]').contentDocument;
  let pressed;
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true, capture: true });
  const observer = new MutationObserver(() => {
    if (!canvas.body.textContent.includes(text)) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - pressed);
      port2.postMessage(0);
    });
  });
  observer.observe(canvas, { childList: true, subtree: true, characterData: true });
  setTimeout(() => resolve(NaN), 60000);
})`;

/** Types in the side panel, from where each letter has to pass the compiler to reach the canvas. */
async function timeTyping(page: Page, label: string): Promise<number[]> {
  const field = page.getByRole('region', { name: 'Form' }).getByRole('textbox', { name: label, exact: true });
  await field.click();
  await page.keyboard.press('ControlOrMeta+End');
  let text = await field.evaluate((input: { value?: string; textContent: string }) => input.value ?? input.textContent);
  const times: number[] = [];
  for (const wait of words.flat()) {
    await page.waitForTimeout(wait);
    text += 'a';
    await page.evaluate(`void (window.drawn = (${stopwatch})(${JSON.stringify(text)}))`);
    await page.keyboard.press('a');
    times.push(await page.evaluate<number>('window.drawn'));
    if (Number.isNaN(times.at(-1))) throw new Error(`The canvas never showed "${text}".`);
  }
  return times;
}

function fileOf(town: Town): string {
  return `${routeOf(town).slice(1)}.json`;
}

/** Every town has a branch, and its page belongs to it. */
function fieldOfBranches(programs: Programs): Field {
  const towns = seedTowns(branchCount);
  const files: Files = mainstreetFiles(towns);
  for (const [index, town] of towns.entries()) {
    const { slug, city, latitude, longitude } = town;
    const street = `${index + 1} Harbor Road`;
    const address = { street, city, region: 'Florida', postalCode: '32720', country: 'US', latitude, longitude };
    const phone = `(${201 + Math.floor(index / 100)}) 555-02${String(index % 100).padStart(2, '0')}`;
    files[`site/_branches/${slug}.json`] = JSON.stringify({ name: city, page: routeOf(town), phone, address });
    files[`site/${fileOf(town)}`] = JSON.stringify({ ...(JSON.parse(pageText(town)) as object), branch: slug });
  }
  return fieldOf('studio-branches', towns, files, programs);
}

async function timeSite(
  { ours, towns }: Field,
  places: readonly TypedIn[],
  programs: Programs,
  browser: Browser,
): Promise<KeystrokeTimes[]> {
  // The settings are shown on the page that was in view, if that is among the first few hundred.
  const town = towns.reduce((first, other) => (other.slug < first.slug ? other : first));
  const forms: Record<TypedIn, [file: string, label: string]> = {
    'on a page': [fileOf(town), 'City'],
    'in settings': ['_site.json', 'Business name'],
    'in a branch': [`_branches/${town.slug}.json`, 'Street'],
  };
  const { server, origin } = await startDev(ours, programs);
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  try {
    await page.goto(`${origin}/_studio#/${fileOf(town)}`);
    const results: KeystrokeTimes[] = [];
    for (const typedIn of places) {
      const [file, label] = forms[typedIn];
      await page.evaluate(`location.hash = ${JSON.stringify(`#/${file}`)}`);
      await page.frameLocator('iframe[title="The page"]').getByRole('heading', { name: town.city, level: 1 }).waitFor();
      if (typedIn === 'in a branch') await page.getByRole('button', { name: 'Street address', exact: true }).click();
      results.push({ pages: towns.length, typedIn, milliseconds: await timeTyping(page, label) });
    }
    return results;
  } finally {
    await page.close();
    server.kill();
  }
}

/** From a key in the studio's side panel to the frame in which the canvas shows its letter, with no throttling. */
export async function timeKeystrokes(programs: Programs, browser: Browser): Promise<KeystrokeTimes[]> {
  const results: KeystrokeTimes[] = [];
  for (const size of studioSizes)
    results.push(...(await timeSite(prepareField(size, programs), ['on a page', 'in settings'], programs, browser)));
  return [...results, ...(await timeSite(fieldOfBranches(programs), ['in a branch'], programs, browser))];
}
