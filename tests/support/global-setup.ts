import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a run one folder for all its temporary files, and removes it afterwards. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'mainstreet-'));
  process.env['MAINSTREET_TEST_FOLDER'] = folder;
  process.env['MAINSTREET_CACHE'] = join(folder, 'cache');
  // From Node 22, the hundreds of commands that tests start then share their compiled code.
  process.env['NODE_COMPILE_CACHE'] = join(folder, 'compiled');
  return () => rmSync(folder, { recursive: true, force: true });
}
