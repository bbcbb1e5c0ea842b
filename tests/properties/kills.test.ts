import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSite } from '../../src/store/site-source.ts';
import { mainstreet, serve } from '../support/command-line.ts';
import { meeting } from '../support/disk-faults.ts';
import { page, readFiles, temporaryFolder, writeFiles } from '../support/folders.ts';
import { townSite } from '../support/importing.ts';
import { ask } from '../support/requests.ts';
import { callerAt } from '../support/studio.ts';
import { runs } from './runs.ts';

type Environment = Record<string, string>;

/** For each kill: how much of a file it tears, where the command after it is killed too, and which command follows. */
const chances = fc.sample(
  fc.record({
    torn: fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100),
    secondKill: fc.integer({ min: -24, max: 8 }),
    next: fc.constantFrom('check', 'the same again', 'a reading', 'a reading'),
  }),
  { ...runs(1), numRuns: 100 },
);

const original = townSite({
  'index.json': page([{ type: 'hero', heading: 'Hello', text: 'See [the old page](/old/page).' }]),
  'old/page.json': page(),
  'in/tampa.json': { template: 'town', values: { city: 'Tampa', price: 1 } },
});
const sheet = join(writeFiles(temporaryFolder(), { 'a.csv': 'city,price\nTampa,2\nOcala,3\nLargo,4' }), 'a.csv');

function copyOfSite() {
  const site = join(temporaryFolder(), 'site');
  cpSync(original, site, { recursive: true });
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

test.each([
  ['import', command('import', sheet, '--template', 'town', '--route', 'in/{{city}}', '--update')],
  ['move', command('move', '/old/page', '/new/place')],
  ['a save', save],
])(
  '%s, killed at any file operation, leaves the site wholly before or wholly after',
  { timeout: 600_000 },
  async (_, write) => {
    const quiet = vi.spyOn(console, 'warn').mockReturnValue();
    onTestFinished(() => quiet.mockRestore());
    const whole = copyOfSite();
    expect(await write(whole)).toBe(true);
    const [before, after] = [stateOf(original), stateOf(whole)];
    const outcomes = new Set<string>();

    for (const [index, { torn, secondKill, next }] of chances.entries()) {
      const site = copyOfSite();
      if (await write(site, meeting({ does: 'kill', within: site, from: index + 1, torn }))) {
        outcomes.add('not killed');
        break;
      }
      const isHalf = ![before, after].some(({ files }) => JSON.stringify(files) === JSON.stringify(visibleIn(site)));
      if (isHalf) outcomes.add('half');
      if (secondKill > 0) await command('check')(site, meeting({ does: 'kill', within: site, from: secondKill }));
      if (next === 'check') expect(await command('check')(site)).toBe(true);
      else if (next === 'a reading') readSite(site);
      else await write(site);

      const state = stateOf(site);
      expect(next === 'the same again' ? [after] : [before, after], `kill ${index + 1}`).toContainEqual(state);
      outcomes.add(JSON.stringify(state) === JSON.stringify(before) ? 'before' : 'after');
    }
    expect([...outcomes].toSorted()).toEqual(['after', 'before', 'half', 'not killed']);
  },
);

function visibleIn(site: string) {
  return Object.fromEntries(Object.entries(readFiles(site)).filter(([path]) => !path.startsWith('.')));
}
