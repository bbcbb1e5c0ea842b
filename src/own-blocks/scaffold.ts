import { fileURLToPath } from 'node:url';
import { quote } from '../messages/phrases.ts';
import { UsageError } from '../messages/usage-error.ts';
import { packageRoot } from '../store/engine-files.ts';
import { blocksFolder } from '../store/paths.ts';
import type { SiteSource } from '../store/site-source.ts';
import { diskStore } from '../store/store.ts';
import type { Change } from '../store/transaction.ts';
import { isBlockName, nameAdvice } from './folders.ts';

const sampleType = 'sample-block';

/** For the editor and for tsc. The engine itself does not read it. */
const compilerOptions = {
  target: 'es2023',
  module: 'preserve',
  jsx: 'react-jsx',
  strict: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** The files of a new block that works as it stands. */
export function planBlock({ blockFiles }: SiteSource, type: string, kind: 'static' | 'live'): Change {
  if (!isBlockName(type)) throw new UsageError(`${quote(type)} cannot be the name of a block. ${nameAdvice(type)}`);
  const folder = `${blocksFolder}/${type}/`;
  if (blockFiles.some((path) => path.toLowerCase().startsWith(folder)))
    throw new UsageError(`${folder} already holds files, so nothing was written. Choose another name.`);

  const sample = diskStore(fileURLToPath(new URL(`starter/blocks/${kind}`, packageRoot)));
  const edits = new Map(
    sample.list().files.map((name) => [folder + name, sample.read(name).toString().replaceAll(sampleType, type)]),
  );
  const settings = `${blocksFolder}/tsconfig.json`;
  if (!blockFiles.includes(settings)) edits.set(settings, `${JSON.stringify({ compilerOptions }, null, 2)}\n`);
  return { edits };
}
