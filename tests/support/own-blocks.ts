import { join } from 'node:path';
import { readFiles, repository } from './folders.ts';

/** The files that `mainstreet block` writes, each changed by its entry in `changes`. */
export function ownBlock(
  type: string,
  kind: 'static' | 'live' = 'static',
  changes: Record<string, [string, string]> = {},
) {
  return Object.fromEntries(
    Object.entries(readFiles(join(repository, 'starter/blocks', kind))).map(([name, sample]) => {
      const text = sample.replaceAll('sample-block', type);
      const [from, to] = changes[name] ?? ['', ''];
      if (!text.includes(from)) throw new Error(`${name} has no ${from}.`);
      return [`_blocks/${type}/${name}`, text.replace(from, () => to)];
    }),
  );
}
