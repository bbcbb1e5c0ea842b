import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, repository } from './folders.ts';

const blocksFolder = join(repository, 'src/blocks');

/** The gallery's site with one page for each block example. Playwright has no glob imports, so this reads the folders. */
export async function exampleSiteFiles() {
  const files: Record<string, unknown> = readFiles(join(repository, 'gallery'));
  const routes: string[] = [];
  for (const { name: type } of readdirSync(blocksFolder, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  )) {
    const { examples } = await import(`../../src/blocks/${type}/examples.ts`);
    for (const [name, block] of Object.entries(examples)) {
      files[`${type}/${name}.json`] = {
        title: `${type}: ${name}`,
        description: `The ${name} ${type}.`,
        blocks: [block],
        allow: { 'starter-text': 'The gallery shows how a block starts.' },
      };
      routes.push(`/${type}/${name}`);
    }
  }
  return { files, routes };
}
