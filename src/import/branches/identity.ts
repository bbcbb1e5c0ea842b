import { group, rollup } from 'd3-array';
import type { Site } from '../../compiler/site/site.ts';
import { routeFault } from '../../edit/plan.ts';
import { valueAt, type JsonPath } from '../../format/json.ts';
import { latinSlug } from '../../format/latin.ts';
import { listWords, quote } from '../../messages/phrases.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { branchPath } from '../../store/paths.ts';
import { bareName } from '../columns.ts';
import type { SheetError } from '../sheet/grid.ts';
import type { BranchRow } from './rows.ts';

// Which branch each row is about, and what it is called.

export interface NamedRow extends BranchRow {
  id: string;
  /** Its name, if the sheet has one that is its own. */
  name: string | undefined;
  /** What it is called failing that: its town, and what tells it from the others there. */
  standIn: string | undefined;
  /** Its branch, if that exists already. */
  file: SourceFile | undefined;
}

interface Existing {
  id: string;
  file: SourceFile;
}

export function textAt(file: SourceFile | undefined, path: JsonPath): string | undefined {
  const value = valueAt(file?.value, path);
  return typeof value === 'string' ? value : undefined;
}

/** The same for a code that a spreadsheet program has taken for a number, and saved without its zeros. */
function looseCode(code: string): string {
  return code.toLowerCase().replace(/^0+(?=\d+$)/, '');
}

function doorOf(street = '', city = ''): string {
  return `${bareName(street)} ${bareName(city)}`;
}

/** Finds a row's branch by its code. A row or a branch without one is known by its street and town. */
function branchFinder(
  existing: readonly Existing[],
  rows: readonly BranchRow[],
): (row: BranchRow) => Existing | undefined {
  const codeOf = ({ file }: Existing): string => textAt(file, ['code']) ?? '';
  const inSheet = new Set(rows.map(({ code }) => code));
  const byCode = group(existing, codeOf);
  const unclaimed = existing.filter((branch) => !inSheet.has(codeOf(branch)));
  const byLooseCode = group(unclaimed, (branch) => looseCode(codeOf(branch)));
  const byDoor = group(unclaimed, ({ file }) =>
    doorOf(textAt(file, ['address', 'street']), textAt(file, ['address', 'city'])),
  );
  return ({ code, street, city }) => {
    const coded = code === undefined ? undefined : (byCode.get(code) ?? byLooseCode.get(looseCode(code)));
    const neighbours = street === undefined ? [] : byDoor.get(doorOf(street, city));
    return coded?.[0] ?? neighbours?.find((branch) => code === undefined || codeOf(branch) === '');
  };
}

/** Gives each row's town, with its region or street where another branch would have the same name. */
function standInNamer(places: readonly Pick<BranchRow, 'city' | 'region'>[]): (row: BranchRow) => string | undefined {
  const towns = rollup(
    places,
    ({ length }) => length,
    ({ city = '' }) => city,
  );
  const inRegions = rollup(
    places,
    ({ length }) => length,
    ({ city, region }) => `${city} ${region}`,
  );
  return ({ city, region, street }) => {
    if (city === undefined || towns.get(city) === 1) return city;
    return [city, region && inRegions.get(`${city} ${region}`) === 1 ? region : street].filter(Boolean).join(', ');
  };
}

export function nameRows(site: Site, rows: readonly BranchRow[]): { rows: NamedRow[]; errors: SheetError[] } {
  const { files } = site.source;
  const existing = [...site.foundation.contexts.branches.keys()].flatMap((id) => {
    const file = files.get(branchPath(id));
    return file ? { id, file } : [];
  });
  const found = rows.map(branchFinder(existing, rows));
  const matched = new Set(found);
  const others = existing
    .filter((branch) => !matched.has(branch))
    .map(({ file }) => ({ city: textAt(file, ['address', 'city']), region: textAt(file, ['address', 'region']) }));
  const standInOf = standInNamer([...rows, ...others]);
  // Google wants the same business name in every row, and then it is no name for a branch.
  const businessNames = group(rows, ({ businessName = '' }) => bareName(businessName));
  const isOwnName = (name = ''): boolean =>
    rows.length > 1 &&
    businessNames.get(bareName(name))?.length === 1 &&
    bareName(name) !== bareName(site.context.settings.name);

  const named = rows.map((row, index): NamedRow => {
    const [name, standIn] = [row.name ?? (isOwnName(row.businessName) ? row.businessName : undefined), standInOf(row)];
    const id = found[index]?.id ?? latinSlug(row.code ?? name ?? standIn ?? '');
    return { ...row, id, name, standIn, file: files.get(branchPath(id)) };
  });

  const byId = group(named, ({ id }) => id);
  const faultOf = ({ id, code, file, line }: NamedRow, index: number): string | undefined => {
    const lines = byId.get(id)?.map((row) => String(row.line)) ?? [];
    const holder = textAt(file, ['code']);
    if (id === '') return 'This row has no store code and no town, so nothing says which branch it is. Fill one in.';
    if (lines.length > 1 && lines[1] === String(line))
      return `Lines ${listWords(lines)} are the same branch, ${quote(code ?? id)}. Keep one, or give each a store code of its own.`;
    if (file && file.value === undefined) return `${file.path} cannot be read. Mend it first.`;
    if (file && !found[index] && holder !== undefined)
      return `${quote(code ?? id)} is too like the store code of another branch, ${quote(holder)}. Give this row that code, or a different one.`;
    if (!file && routeFault(`/${id}/branch`))
      return `A branch cannot be kept as ${quote(id)}. Give it another store code.`;
    return undefined;
  };
  const faults = named.map(faultOf);
  return {
    rows: named.filter(({ id }, index) => faults[index] === undefined && byId.get(id)?.length === 1),
    errors: named.flatMap(({ line }, index) => (faults[index] === undefined ? [] : { line, message: faults[index] })),
  };
}
