import { compile } from '../../src/compiler/compile.ts';
import type { EditableSite } from '../../src/edit/plan.ts';
import { valueAt } from '../../src/format/json.ts';
import { planBranchImport, type BranchImportOptions } from '../../src/import/branches/import.ts';
import { planImport, type ImportOptions } from '../../src/import/import.ts';
import { readSite } from '../../src/store/site-source.ts';
import { applyChange } from '../../src/store/transaction.ts';
import { makeSite, page, readFiles, type Files } from './folders.ts';

const optional = (type: string, keys: object = {}) => ({ type, optional: true, ...keys });
const group = (...keys: string[]) => ({
  type: 'object',
  properties: Object.fromEntries(keys.map((key) => [key, { type: 'string' }])),
  required: keys,
});

/** A template with a parameter of each kind. */
export const townTemplate = {
  params: {
    city: { type: 'string', description: 'As locals write it.' },
    county: optional('string'),
    zipCode: optional('string'),
    latitude: optional('number', { minimum: -90, maximum: 90 }),
    price: optional('number'),
    population: optional('integer'),
    onsite: { type: 'boolean', default: false },
    kind: optional('string', { enum: ['city', 'county'] }),
    opened: optional('string', { format: 'date' }),
    intro: optional('string'),
    link: optional('string'),
    areas: optional('array', { items: { type: 'string' } }),
    contact: { ...group('name', 'phone'), optional: true },
    faqs: optional('array', { items: group('question', 'answer') }),
  },
  page: page(
    [
      { type: 'hero', heading: '{{city}}', text: '{{intro}}' },
      { when: 'link', type: 'card-grid', items: [{ title: 'More', href: '{{link}}' }] },
      { when: 'faqs', type: 'faq', items: '{{faqs}}' },
    ],
    { title: 'Repairs in {{city}}' },
  ),
};

export function townSite(files: Files = {}) {
  return makeSite({ '_templates/town.json': townTemplate, ...files });
}

/** Imports a spreadsheet, and returns the plan, each error as "line: message", and each town's values by its route. */
export async function importInto(folder: string, sheet: string | Uint8Array, options: Partial<ImportOptions> = {}) {
  const editable = (await compile(readSite(folder))) as EditableSite;
  const plan = await planImport(editable, Buffer.from(sheet), { template: 'town', route: '/in/{{city}}', ...options });
  applyChange(editable.site.source, plan);
  const towns = [...readSite(folder).files.values()].filter(({ path }) => path.startsWith('in/'));
  return {
    ...plan,
    files: readFiles(folder),
    refusals: plan.sheetErrors.map(({ line, message }) => `${line}: ${message}`),
    towns: Object.fromEntries(towns.map(({ path, value }) => [path.slice(3, -5), valueAt(value, ['values'])])),
  };
}

/** Imports a sheet of branches, and returns the plan, each error as "line: message", and each file's value by its path. */
export async function importBranches(folder: string, sheet: string | Uint8Array, options: BranchImportOptions = {}) {
  const editable = (await compile(readSite(folder))) as EditableSite;
  const plan = await planBranchImport(editable, Buffer.from(sheet), options);
  applyChange(editable.site.source, plan);
  return {
    ...plan,
    refusals: [...plan.sheetErrors, ...plan.errors].map(({ line, message }) => `${line}: ${message}`),
    saved: Object.fromEntries([...readSite(folder).files].map(([path, { text }]) => [path, JSON.parse(text)])),
  };
}
