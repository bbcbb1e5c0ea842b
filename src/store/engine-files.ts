import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { engineFolderName } from '../format/route.ts';

/** This file is two folders deep both in src and in the built engine. */
export const packageRoot = new URL('../../', import.meta.url);
const browserFolder = new URL('engine/browser/', packageRoot);

/** The prebuilt browser app. Its file names hold hashes of their content. */
export interface Engine {
  id: string;
  /** Paths within a build. */
  script: string;
  /** Loads analytics and widgets. */
  outsideScript: string;
  font: string;
  files: ReadonlyMap<string, () => Buffer>;
}

export function loadEngine(): Engine {
  const names = readdirSync(browserFolder)
    .filter((name) => !name.startsWith('.'))
    .toSorted();
  const pathOf = (name: string): string => `${engineFolderName}/app/${name}`;
  const find = (start: string): string => {
    const name = names.find((candidate) => candidate.startsWith(start));
    if (!name) throw new Error(`The built engine has no ${start}* file. Run "npm run engine".`);
    return pathOf(name);
  };
  return {
    id: createHash('sha256').update(names.join()).digest('hex'),
    script: find('browser-'),
    outsideScript: find('outside-'),
    font: find('headings-'),
    files: new Map([
      ...names.map((name) => [pathOf(name), () => readFileSync(new URL(name, browserFolder))] as const),
      [`${engineFolderName}/licenses.txt`, () => readFileSync(new URL('engine/licenses.txt', packageRoot))],
    ]),
  };
}

export function readGazetteer(): string {
  return gunzipSync(readFileSync(new URL('engine/towns.tsv.gz', packageRoot))).toString();
}
