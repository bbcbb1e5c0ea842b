import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../setup/run.js';
import type { Town } from '../towns.ts';
import { filePerTown, under, type Contender, type Files } from './contender.ts';

export const commandLine = join(root, 'bin/mainstreet.js');
export const shopFolder = join(root, 'pages-json');

export const mainstreet: Contender = {
  name: 'Mainstreet',
  command: ({ node }) => [node, commandLine, 'build', '--site', 'site', '--out', 'out'],
};

export const checking: Contender = {
  name: 'Mainstreet, `check` alone',
  command: ({ node }) => [node, commandLine, 'check', '--site', 'site'],
};

export const floor: Contender = {
  name: 'The floor',
  command: ({ node }) => [node, join(root, 'tools/bench/floor.js')],
};

export function floorFiles(towns: readonly Town[], finishedPage: string): Files {
  return { 'page.html': finishedPage, ...under('towns', filePerTown(towns, 'json', pageText)) };
}

export function pageText({ slug: _slug, nearby: _nearby, intro, ...values }: Town): string {
  return JSON.stringify({ template: 'local-repair', values: { ...values, intro: intro.join('\n\n') } }, null, 2);
}

function copies(folder: string, paths: string[]): Files {
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

export function mainstreetFiles(towns: readonly Town[]): Files {
  const pictures = ['bench', 'laptop-repair', 'shop-front', 'town'].map((name) => `_public/images/${name}.svg`);
  return under('site', {
    ...copies(join(root, 'tools/bench/site'), [
      '_site.json',
      '_templates/local-repair.json',
      'index.json',
      'locations.json',
    ]),
    ...copies(shopFolder, ['_public/logo.svg', ...pictures]),
    ...under('locations', filePerTown(towns, 'json', pageText)),
  });
}
