import { join } from 'node:path';
import { Command } from 'commander';
import { builtInCatalog } from '../blocks/catalog.ts';
import { UsageError } from '../messages/usage-error.ts';
import { compileSite } from '../own-blocks/compile-site.ts';
import { settingsPath } from '../store/paths.ts';
import { readSite } from '../store/site-source.ts';
import { applyChange } from '../store/transaction.ts';
import { existingSite, siteOption } from './options.ts';

async function run(name: string, { site, live }: { site: string; live?: boolean }): Promise<void> {
  const [{ planBlock }, { refreshEditorSchemas }] = await Promise.all([
    import('../own-blocks/scaffold.ts'),
    import('../compiler/editor/files.ts'),
  ]);
  const before = readSite(existingSite(site));
  if (!before.files.has(settingsPath))
    throw new UsageError(`${site} has no ${settingsPath}. Point --site at the folder that has one.`);
  const change = planBlock(before, name, live ? 'live' : 'static');
  applyChange(before, change);
  const source = readSite(site);
  refreshEditorSchemas(source, (await compileSite(source)).catalog);

  for (const path of change.edits.keys()) console.log(`Wrote  ${join(site, path)}`);
  if (builtInCatalog.blocks.has(name))
    console.log(`\nIt replaces the built-in ${name} block, so it needs the keys that your pages give that one.`);
  console.log(`\nPut { "type": "${name}", "heading": "Hello" } in the "blocks" of a page, or add it in the studio.`);
}

export const block = new Command('block')
  .description("write a block of the site's own, to start from")
  .argument('<name>', 'its type, such as opening-offer')
  .option('--live', 'make one that runs in the browser')
  .addOption(siteOption())
  .action(run);
