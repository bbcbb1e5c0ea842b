import { builtInCatalog } from '../src/blocks/catalog.ts';
import { editorSchemaFiles } from '../src/compiler/editor/files.ts';
import { writtenSchemas } from '../src/compiler/editor/written-schemas.ts';
import { compileSite } from '../src/own-blocks/compile-site.ts';
import { readSite } from '../src/store/site-source.ts';
import { businessTypes } from './business-types.ts';
import { blockReference } from './docs/blocks.ts';
import { problemsPage } from './docs/problems.ts';
import { settingsReference } from './docs/settings.ts';

/** Every committed file that is made from the source, by path. A test fails when one is stale. */
export function generatedFiles(): Record<string, string> {
  const schemas = Object.entries(writtenSchemas(builtInCatalog)).map(([name, schema]): [string, string] => [
    `schema/${name}`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
  return {
    ...Object.fromEntries(schemas),
    'src/compiler/advice/business-types.json': `${JSON.stringify(businessTypes(), null, 2)}\n`,
    'docs/blocks.md': blockReference(),
    'docs/problems.md': problemsPage(),
    'docs/settings.md': settingsReference(),
  };
}

/** These also follow the shop's templates and shared parts. dev refreshes them, and an editor's change must not fail CI over them. */
export async function editorFiles(): Promise<Record<string, string>> {
  const shop = readSite('pages-json');
  return editorSchemaFiles(shop, (await compileSite(shop)).catalog);
}
