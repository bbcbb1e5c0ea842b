import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSite } from '../../src/store/site-source.ts';
import { mainstreet, serve } from '../support/command-line.ts';
import { meeting } from '../support/disk-faults.ts';
import { page, readFiles, temporaryFolder, writeFiles } from '../support/folders.ts';
import { townSite } from '../support/importing.ts';
import { present } from '../support/present.ts';
import { ask } from '../support/requests.ts';
import { callerAt } from '../support/studio.ts';
import { runs } from './runs.ts';

type Environment = Record<string, string>;

const tears = fc.sample(
  fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100),
  { ...runs(1), numRuns: 100 },
);

const original = townSite({
  'index.json': page([{ type: 'hero', heading: 'Hello', text: 'See [the old page](/old/page).' }]),
  'old/page.json': page(),
  'in/tampa.json': { template: 'town', values: { city: 'Tampa', price: 1 } },
});
const sheet = join(writeFiles(temporaryFolder(), { 'a.csv': 'city,price\nTampa,2\nOcala,3\nLargo,4' }), 'a.csv');

function copyOfSite(from = original) {
  const site = join(temporaryFolder(), 'site');
  cpSync(from, site, { recursive: true });
  return site;
}

/** Folders too, so that an empty one that is left behind shows. */
function stateOf(site: string) {
  return { names: readdirSync(site, { recursive: true, encoding: 'utf8' }).toSorted(), files: readFiles(site) };
}

function command(...args: string[]) {
  return (site: string, env: Environment = {}) =>
    Promise.resolve(mainstreet([...args, '--site', site], { env }).status === 0);
}

async function save(site: string, env: Environment = {}) {
  const { origin, stop } = await serve(['dev', '--site', site], undefined, env);
  const studio = new URL((await ask(origin, '/_studio')).headers.location ?? '').origin;
  const caller = await callerAt(studio, { origin: studio });
  const isSaved = await caller.save({ 'index.json': page(), 'old/page.json': null, 'new/one.json': page() }).then(
    ({ status }) => status === 200,
    () => false,
  );
  await stop();
  return isSaved;
}

/** What a kill at each of a command's file operations would leave of a site, in order. */
async function killedCopies(site: string, write: ReturnType<typeof command>) {
  const copies = temporaryFolder();
  expect(await write(site, meeting({ does: 'copy', within: site, copies, tears }))).toBe(true);
  return readdirSync(copies)
    .toSorted()
    .map((name) => join(copies, name));
}

test.each([
  ['import', command('import', sheet, '--template', 'town', '--route', 'in/{{city}}', '--update')],
  ['move', command('move', '/old/page', '/new/place')],
  ['a save', save],
])('%s, killed at any file operation, leaves the site wholly before or wholly after', async (_, write) => {
  const quiet = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => quiet.mockRestore());
  const whole = copyOfSite();
  const killed = await killedCopies(whole, write);
  const [before, after] = [stateOf(original), stateOf(whole)];
  const isHalf = (site: string) => ![before, after].some(({ files }) => isDeepStrictEqual(files, visibleIn(site)));
  const halves = killed.filter(isHalf);
  const [firstHalf, lastHalf] = [present(halves[0]), present(halves.at(-1))];

  // One real kill shows that the copies are true.
  const real = copyOfSite();
  expect(await write(real, meeting({ does: 'kill', within: real, from: killed.indexOf(lastHalf) + 1 }))).toBe(false);
  expect(visibleIn(real)).toEqual(visibleIn(lastHalf));

  for (const moment of [killed[killed.indexOf(firstHalf) - 1], firstHalf, killed.at(-1)]) {
    const site = copyOfSite(present(moment));
    await write(site);
    expect(stateOf(site), 'the same again').toEqual(after);
  }

  const killedTwice = await killedCopies(real, command('check'));
  expect(stateOf(real), 'check').toEqual(before);
  expect(killedTwice.some(isHalf)).toBe(true);

  const outcomes = [...killed, ...killedTwice].map((site) => {
    readSite(site);
    expect([before, after], site).toContainEqual(stateOf(site));
    return isDeepStrictEqual(stateOf(site), before) ? 'before' : 'after';
  });
  expect(new Set(outcomes)).toEqual(new Set(['before', 'after']));
});

function visibleIn(site: string) {
  return Object.fromEntries(Object.entries(readFiles(site)).filter(([path]) => !path.startsWith('.')));
}
