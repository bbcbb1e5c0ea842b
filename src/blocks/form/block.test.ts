import { describe, expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';
import { minimalSettings, page, type Files } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';
import { manyBranches } from './branches.ts';
import { examples } from './examples.ts';
import { rolesOf } from './roles.ts';
import type { WrittenField } from './schema.ts';

const email = { label: 'Email', kind: 'email' } as const;
const formOf = (...fields: object[]) => ({ type: 'form', fields });
const problemsOf = (block: object, files: Files = {}) => problemsIn({ ...files, 'index.json': page([block]) });
const mail = { serviceId: 'service', templateId: 'template', publicKey: 'key' };

test('a label may hold a link, which is checked, and other marks stay text', async () => {
  const consent = { label: 'I accept the [policy](/privacy) of <b>AT&T</b>.', kind: 'checkbox' };
  const { texts, values } = await shown(formOf(email, consent), { files: { 'privacy.json': page() } });
  expect(texts('label')).toEqual(['Email', 'I accept the policy of <b>AT&T</b>.']);
  expect(values('label a', 'href')).toEqual(['/privacy']);
  expect(await problemsOf(formOf(email, consent))).toMatchObject([{ code: 'broken-link' }]);
});

test('a new form is fit to publish, but not to launch without mail keys', async () => {
  expect(await problemsOf(examples.minimal)).toEqual([]);
  expect(await problemsIn({ 'index.json': page([examples.minimal]) }, { launch: {} })).toMatchObject([
    { code: 'missing-mail-keys' },
  ]);
});

test('beside a contact form, it shares no draft and no id', async () => {
  const { html } = await shown([formOf(email), { type: 'contact-form' }, formOf(email)]);
  const names = html.match(/ (data-draft|id)="[^"]+/g) ?? [];
  expect(names).toEqual([...new Set(names)]);
});

test('short fields pair up, and an odd one leads its run', async () => {
  const short = (label: string) => ({ label, kind: 'text' });
  const { texts } = await shown(formOf(short('A'), email, short('B'), { label: 'C', kind: 'textarea' }, short('D')));
  expect(texts('[data-half] label')).toEqual(['Email', 'B']);
});

test.each<[object[], string, string]>([
  [
    [
      { ...email, name: 'a' },
      { ...email, name: 'a' },
    ],
    'faulty-question',
    'has the name "a"',
  ],
  [[email, { label: 'When', kind: 'select' }], 'faulty-question', 'no choices'],
  [[email, { label: 'When', kind: 'radio', options: [] }], 'faulty-question', 'no choices'],
  [[email, { label: 'When', kind: 'radio', options: ['Now', 'Now'] }], 'faulty-question', 'twice'],
  [[email, { label: 'Where', kind: 'branch' }], 'faulty-question', 'the site has none'],
  [[email, { label: 'Guests', kind: 'number', min: 5, max: 2 }], 'faulty-question', 'No number'],
  [[email, { label: 'One\n\nTwo', kind: 'text' }], 'faulty-question', 'one line'],
  [[{ name: 'email', label: 'By email', kind: 'checkbox' }], 'faulty-question', 'that you reply to'],
  [[email, { label: 'When', kind: 'text', options: ['Now'] }], 'unused-setting', 'Choices'],
  [[{ label: 'Name', kind: 'text' }], 'no-way-to-reply', 'could not reply'],
])('%j is %s', async (fields, code, words) => {
  expect(await problemsOf(formOf(...fields))).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

describe('where an answer goes', () => {
  const text = (label: string, name?: string): WrittenField => ({ label, kind: 'text', name });
  const places = (...fields: WrittenField[]) =>
    rolesOf(fields).map(({ fills, isListed }) => [fills, isListed && 'message'].filter(Boolean).join(' and '));

  test('follows its name', () => {
    const names = ['name', 'email', 'phone', 'subject', 'service', 'message', 'constructor'];
    expect(places(...names.map((name) => text('Any', name)))).toEqual([
      'from_name',
      'from_email',
      'phone',
      'subject',
      'service',
      'message',
      'message',
    ]);
  });

  test.each(['Name', 'Your full name:', 'Nombre y apellidos', 'Votre nom', 'Ihr Name'])(
    'follows the label %s',
    (label) => {
      expect(places(text('Name of your pet'), text(label))).toEqual(['message', 'from_name']);
    },
  );

  test('follows its kind, and loses no label that says more', () => {
    expect(places(text('Town'), text('First name'), email, email, { label: 'Mobile', kind: 'tel' })).toEqual([
      'message',
      'from_name and message',
      'from_email',
      'message',
      'phone',
    ]);
  });

  test('is its own, whatever the labels', () => {
    const names = rolesOf([text('?'), text('!'), text('Other'), text('Other'), text('Other 1')]).map(
      ({ name }) => name,
    );
    expect(new Set(names).size).toBe(5);
  });
});

describe('a choice of branch', () => {
  const block = formOf(email, { label: 'Office', kind: 'branch', required: true });
  const chain = (count: number): Files => ({
    '_site.json': { ...minimalSettings, mail },
    ...Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `_branches/b${index}.json`,
        {
          name: `Office ${index}`,
          address: {
            street: '1 Oak Street',
            city: 'Milton',
            region: index % 2 ? 'VT' : 'NH',
            latitude: 40 + index / 100,
            longitude: -73,
          },
        },
      ]),
    ),
  });

  test("starts as the page's, and must otherwise be made", async () => {
    const [open, own] = [
      await shown(block, { files: chain(3) }),
      await shown(block, { files: chain(3), keys: { branch: 'b1' } }),
    ];
    expect([open.texts('option'), open.all('select[required]').length]).toEqual([
      ['Select one', 'Office 0', 'Office 1', 'Office 2'],
      1,
    ]);
    expect([own.texts('option'), own.all('select[required]').length]).toEqual([
      ['Office 1', 'Office 0', 'Office 2'],
      0,
    ]);
  });

  test("among very many is parted by region, or cut to the nearest on a branch's page", async () => {
    const open = await shown(block, { files: chain(200) });
    expect([open.values('optgroup', 'label'), open.all('option').length]).toEqual([['NH', 'VT'], 201]);
    expect(open.html.split('"templateId"')).toHaveLength(3);
    const own = await shown(block, { files: chain(200), keys: { branch: 'b199' } });
    expect(own.texts('option')).toEqual(
      [199, ...Array.from({ length: manyBranches - 1 }, (_, index) => 170 + index)].map((number) => `Office ${number}`),
    );
  });

  test('tells branches of one name apart', async () => {
    const at = (city: string) => ({ name: 'Downtown', address: { street: '1 Oak Street', city } });
    const { texts } = await shown(block, {
      files: { '_branches/a.json': at('Milton'), '_branches/b.json': at('Essex') },
    });
    expect(texts('option').slice(1)).toEqual(['Downtown (1 Oak Street, Essex)', 'Downtown (1 Oak Street, Milton)']);
  });

  test("cannot launch where a branch's messages would go to another address", async () => {
    const files = {
      ...chain(0),
      '_branches/a.json': { name: 'A', email: 'a@corner.test' },
      'index.json': page([block]),
    };
    expect(await problemsIn(files, { launch: {} })).toContainEqual(
      expect.objectContaining({ code: 'misdirected-mail' }),
    );
    const besideList = { ...files, 'index.json': page([{ type: 'locator' }, { type: 'contact-form' }]) };
    expect(await problemsIn(besideList, { launch: {} })).not.toContainEqual(
      expect.objectContaining({ code: 'misdirected-mail' }),
    );
  });
});
