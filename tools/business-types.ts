import { readFileSync } from 'node:fs';

/** The kinds of business that schema.org has, and its other kinds of organisation and public place. */
export function businessTypes(): { local: string; other: string } {
  const declarations = readFileSync('node_modules/schema-dts/dist/schema.d.ts', 'utf8');
  const below = (name: string): string[] => {
    const union = new RegExp(`^export type ${name} = (.*);`, 'm').exec(declarations)?.[1] ?? '';
    const kinds = union.split(' | ').filter((member) => /^[A-Z]\w*(?<!Leaf)$/.test(member));
    return [name, ...kinds.flatMap(below)];
  };
  const local = new Set(below('LocalBusiness'));
  const other = new Set([...below('Organization'), ...below('Place')].filter((name) => !local.has(name)));
  return { local: [...local].toSorted().join(' '), other: [...other].toSorted().join(' ') };
}
