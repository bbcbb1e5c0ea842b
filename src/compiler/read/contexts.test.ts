import { expect, test } from 'vitest';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { present } from '../../../tests/support/present.ts';
import { brief, errorLines, problemsIn, sourceOf } from '../../../tests/support/problems.ts';
import { compile } from '../compile.ts';
import { isPedantic } from '../problems/problem.ts';

const saying = (text: string) => ({ type: 'hero', heading: 'Hello', text });
const settings = {
  ...minimalSettings,
  phone: '(202) 555-0100',
  email: 'office@corner.test',
  address: { street: '1 Main St', city: 'Salem', region: 'OR' },
  mail: { serviceId: 'site', templateId: 'site' },
  footer: { text: 'Call {{site.branch}} on {{site.phone}}.' },
  values: { prices: { small: '$1', large: '$2' }, call: 'Ring {{site.phone}}', motto: 'Since 1990' },
};
const north = {
  name: 'North',
  page: '/north',
  phone: '(202) 555-0111',
  address: { street: '2 Oak St', city: 'Keizer' },
  mail: { templateId: 'north' },
  values: { prices: { large: '$3' }, manager: 'the north desk' },
};
const group = {
  '_site.json': settings,
  '_branches/north.json': north,
  'north.json': page(undefined, { branch: 'north' }),
};

async function compiled(files: Files) {
  const { site: found, problems } = await compile(sourceOf({ ...group, ...files }));
  expect(problems.filter(({ severity }) => severity === 'error').map(brief)).toEqual([]);
  const site = present(found);
  const summary = (route: string) => present(site.pages.find((other) => other.route === route));
  const blocks = (route: string) => site.open(summary(route)).blocks;
  return { site, summary, blocks, texts: (route: string) => blocks(route).map(({ value }) => value['text']) };
}

test('values and mail merge, other settings replace, and what a branch leaves out comes from the site', async () => {
  const { site, summary } = await compiled({});
  const { settings: seen, branch } = site.contextOf(summary('/north'));
  expect(seen).toEqual({
    ...settings,
    phone: north.phone,
    address: north.address,
    mail: { serviceId: 'site', templateId: 'north' },
    footer: { text: 'Call North on (202) 555-0111.' },
    values: {
      prices: { small: '$1', large: '$3' },
      call: 'Ring (202) 555-0111',
      motto: 'Since 1990',
      manager: 'the north desk',
    },
  });
  expect(branch).toEqual({ id: 'north', name: 'North', page: '/north', mail: north.mail });
  expect([...site.branches().keys()]).toEqual(['north']);
});

test('a template, a shared part and a site value follow the branch, and what reads none of it stays shared', async () => {
  const { texts, blocks } = await compiled({
    '_branches/south.json': { name: 'South', email: 'south@corner.test' },
    '_shared/call.json': saying('{{site.values.call}} or {{site.email}}'),
    '_templates/door.json': {
      params: { id: { type: 'string', optional: true } },
      page: page(
        [
          saying('{{site.values.motto}}'),
          { $use: 'call' },
          saying('{{site.branch}} {{site.branchHref}} {{site.addressText}}'),
        ],
        { branch: '{{id}}' },
      ),
    },
    'a.json': { template: 'door', values: { id: 'north' } },
    'b.json': { template: 'door' },
    'c.json': { template: 'door', values: { id: 'north' }, branch: 'south' },
    'd.json': { template: 'door', values: { id: 'north' } },
  });
  expect(['/a', '/b', '/c', '/d'].map((route) => texts(route).slice(1))).toEqual([
    ['Ring (202) 555-0111 or office@corner.test', 'North /north 2 Oak St, Keizer'],
    ['Ring (202) 555-0100 or office@corner.test', 'Corner Shop / 1 Main St, Salem, OR'],
    ['Ring (202) 555-0100 or south@corner.test', 'South / 1 Main St, Salem, OR'],
    ['Ring (202) 555-0111 or office@corner.test', 'North /north 2 Oak St, Keizer'],
  ]);
  expect(present(blocks('/a')[0]).traced).toBe(present(blocks('/c')[0]).traced);
  expect(present(blocks('/a')[1]).traced).toBe(present(blocks('/d')[1]).traced);
});

test('a value that only branches have is a fault only on a page without it', async () => {
  const files = {
    ...group,
    '_shared/ask.json': saying('Ask {{site.values.manager}}.'),
    '_templates/door.json': { page: page([{ $use: 'ask' }, saying('See {{site.values.manager}}.')]) },
    'north.json': { template: 'door', branch: 'north' },
  };
  expect(await errorLines(files)).toEqual([]);
  expect(await errorLines({ ...files, 'plain.json': page([{ $use: 'ask' }]) })).toEqual([
    expect.stringContaining('_shared/ask.json text: unknown-placeholder'),
  ]);
});

test('a misspelt branch is one error, where it was typed', async () => {
  expect(
    await errorLines({ ...group, 'a.json': page([saying('{{site.values.manager}}!')], { branch: 'nort' }) }),
  ).toEqual(['a.json branch: unknown-branch: There is no branch called "nort". Did you mean "north"?']);
});

test.each([
  ['{ "name": ', 'invalid-json'],
  [[1], 'invalid-value'],
  [{ name: 'South', fone: '1' }, 'unknown-key'],
  [{ name: 'South', phone: 'soon' }, 'invalid-value'],
  [{ name: 'South', hours: { timeZone: 'Mars', weekly: {} } }, 'invalid-value'],
  [{ name: 'South', phone: '{{site.values.call}}' }, 'circular-reference'],
])('the faulty branch %j is an error only once a page uses it', async (south, code) => {
  const files = { ...group, '_branches/south.json': south, 'index.json': page([saying('{{site.values.call}}')]) };
  const unused = (await problemsIn(files)).filter(
    ({ severity, code: found }) => severity === 'error' || /branch/.test(found),
  );
  expect(unused.map((problem) => [problem.code, isPedantic(problem)])).toEqual([['unusable-branch', true]]);
  const used = await errorLines({ ...files, 'south.json': page([saying('On {{site.phone}}')], { branch: 'south' }) });
  expect(used).toEqual([expect.stringContaining(code)]);
});
