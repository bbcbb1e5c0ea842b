import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from './run.js';

/** On any other Node, npm leaves out the bundler's native code without a word. */
export function requireSupportedNode() {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { engines } = /** @type {{ engines: { node: string } }} */ (manifest);
  const [major = 0, minor = 0] = process.version.slice(1).split('.').map(Number);
  const ranges = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
    fits: major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
    words: `${first}.${second} or ${sign === '^' ? `a later ${first}` : 'anything later'}`,
  }));
  if (ranges.some(({ fits }) => fits)) return;
  const needed = ranges.map(({ words }) => words).join(', or ');
  fail(
    `This is Node ${process.version.slice(1)}. Mainstreet needs Node ${needed}. Install one from https://nodejs.org.`,
  );
}
