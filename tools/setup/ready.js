import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run } from './run.js';

// Makes a checkout ready to run: installs its packages and builds the engine, each only if it is stale.

/**
 * @param {string[]} paths files or folders
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths.map((name) => join(root, name)).filter(existsSync)) {
    const names = statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: 'utf8' }).toSorted()
      : [''];
    for (const name of names) {
      if (!/\.test\.tsx?$/.test(name) && statSync(join(path, name)).isFile())
        hash.update(name).update(readFileSync(join(path, name)));
    }
  }
  return hash.digest('hex');
}

/**
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {() => void} refresh
 */
function whenStale(stampFile, inputs, refresh) {
  const path = join(root, stampFile);
  const stamp = fingerprint(inputs);
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp) return;
  refresh();
  writeFileSync(path, stamp);
}

whenStale('node_modules/.installed', ['package-lock.json'], () => {
  // As npm's own "prepare" step, this runs just after an install.
  if (process.env['npm_lifecycle_event'] === 'prepare' && existsSync(join(root, 'node_modules/vite'))) return;
  console.error('Installing packages...');
  if (!run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit']))
    fail('The packages could not be installed.');
});

whenStale('engine/stamp', ['src', 'tools/engine', 'vite.config.ts', 'package.json', 'package-lock.json'], () => {
  console.error('Building the engine...');
  if (!run(process.execPath, ['node_modules/vite/bin/vite.js', 'build'])) fail('The engine could not be built.');
});
