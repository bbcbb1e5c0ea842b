import { join } from 'node:path';
import { Command, Option } from 'commander';
import { exists } from '../store/project-files.ts';

async function run(folder: string, { starter }: { starter: string }): Promise<void> {
  const [{ createProject }, { editorSettings }] = await Promise.all([
    import('../edit/init.ts'),
    import('../compiler/editor/files.ts'),
  ]);
  const { written, kept } = createProject(folder, starter);
  for (const name of written) console.log(`Wrote  ${name}`);
  for (const name of kept) console.log(`Kept   ${name}`);
  if (kept.includes('.vscode/settings.json'))
    console.log(`\nFor autocomplete, add these to .vscode/settings.json:\n${editorSettings()}`);

  const where = folder === '.' ? '' : ` in ${folder}`;
  const install = exists(join(folder, 'node_modules/mainstreet'))
    ? ''
    : 'install Mainstreet from its tarball or git address with "npm install", then ';
  console.log(`\nNext${where}, ${install}run "npx mainstreet dev".`);
}

export const init = new Command('init')
  .description('start a new project from a small sample site')
  .argument('[dir]', 'the folder of the project; its site goes in pages-json', '.')
  .addOption(
    new Option('--starter <name>', 'the sample site').choices(['garden', 'clinic', 'restaurant']).default('garden'),
  )
  .action(run);
