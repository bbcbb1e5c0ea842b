import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
/** A frozen copy of the shop. */
export const shopFolder = join(repository, 'tests/fixtures/shop');
/** Its owner edits this one, so a test may ask of it only what holds for any site. */
export const liveShopFolder = join(repository, 'pages-json');
/** The sites that `init` starts from, by name. */
export const starterFolders = Object.fromEntries(
  readdirSync(join(repository, 'starter/sites')).map((name) => [name, join(repository, 'starter/sites', name)]),
);

/** File contents by path: text and bytes are written as they are, anything else as JSON. */
export type Files = Record<string, unknown>;

export const minimalSettings = { format: 1, name: 'Corner Shop', url: 'https://corner.test' };

export function page(blocks: unknown[] = [{ type: 'hero', heading: 'Welcome' }], keys: object = {}) {
  return { title: 'Welcome', description: 'A page for a test.', blocks, ...keys };
}

/** A new folder, which is removed with all the others when the run ends. */
export function temporaryFolder() {
  return mkdtempSync(join(process.env['MAINSTREET_TEST_FOLDER'] ?? tmpdir(), 'case-'));
}

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return folder;
}

/** A site of these files, with a three-key _site.json unless they include one. */
export function makeSite(files: Files) {
  return writeFiles(join(temporaryFolder(), 'site'), { '_site.json': minimalSettings, ...files });
}

export function copyOfShop(files: Files = {}) {
  const folder = join(temporaryFolder(), 'site');
  cpSync(shopFolder, folder, { recursive: true });
  return writeFiles(folder, files);
}

/** Every file under a folder, by path with forward slashes. */
export function readFiles(folder: string, encoding: BufferEncoding = 'utf8'): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted();
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), encoding)]),
  );
}
