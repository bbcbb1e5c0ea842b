import { branchInLanguage, branchSchema, branchSettings } from '../../format/branch.ts';
import { isObject, own } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { damagedText } from '../../source/damage.ts';
import type { Finding, Origin } from '../../source/finding.ts';
import { onceFor } from '../../source/once-for.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, entriesOf, tracedObject, traceFile, type Traced } from '../../source/traced.ts';
import { branchesFolder, branchPath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { namesIn } from '../expand/site-scope.ts';
import type { Layer } from './layer.ts';

/** What a file in _branches lays over the settings. */
export interface BranchLayers {
  layer: Layer;
  /** By the language's code. */
  inLanguage: ReadonlyMap<string, Layer>;
}

const siteValueOf: Record<string, string> = {
  ...Object.fromEntries(Object.keys(branchSettings).map((key) => [key, key])),
  name: 'branch',
  page: 'branchHref',
};

/** What a branch says in a language is checked in that language, where its placeholders have values. */
const schemaInOwnLanguage: Schema = {
  ...branchSchema,
  properties: { ...branchSchema.properties, languages: { type: 'object', additionalProperties: { type: 'object' } } },
};

function layerOf(written: Traced, schema: Schema, findings: readonly Finding[]): Layer {
  const given = entriesOf(written).flatMap(([key, part]) => {
    const name = own(siteValueOf, key);
    return name === undefined ? [] : [[name, part] as const];
  });
  return { written, schema, owner: 'a branch', gives: tracedObject(written.origin, given), findings };
}

const readBranch = onceFor((file: SourceFile): BranchLayers => {
  const root = traceFile(file);
  const languages = child(root, 'languages');
  const translated = entriesOf(languages).filter(([, { value }]) => isObject(value));
  const emptied = ({ value, origin }: Traced): Traced => ({ value: isObject(value) ? {} : value, origin });
  const written =
    languages && translated.length > 0
      ? tracedObject(root.origin, [
          ...entriesOf(root).filter(([key]) => key !== '$schema'),
          [
            'languages',
            tracedObject(
              languages.origin,
              entriesOf(languages).map(([code, part]) => [code, emptied(part)]),
            ),
          ],
        ])
      : root;
  return {
    layer: layerOf(written, schemaInOwnLanguage, [...file.findings, ...damagedText(file)]),
    inLanguage: new Map(translated.map(([code, part]) => [code.toLowerCase(), layerOf(part, branchInLanguage, [])])),
  };
});

/** By ID, which is the name of the file. */
export function readBranches({ files }: Pick<SiteSource, 'files'>): Map<string, BranchLayers> {
  return new Map(
    namesIn({ files }, branchesFolder).flatMap((id) => {
      const file = files.get(branchPath(id));
      return file ? [[id, readBranch(file)] as const] : [];
    }),
  );
}

export function unknownBranch(id: string, known: Iterable<string>, at: Origin): Finding {
  const hint = didYouMean(id, [...known], 'Give the name of a file in the _branches folder, without .json.');
  return { code: 'unknown-branch', at, subject: id, message: `There is no branch called ${quote(id)}.`, hint };
}
