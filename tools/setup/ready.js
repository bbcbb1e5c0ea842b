import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireSupportedNode } from './node-version.js';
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
 * @param {string} stamp
 * @param {() => void} refresh
 */
function whenStale(stampFile, stamp, refresh) {
  const path = join(root, stampFile);
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp) return;
  refresh();
  writeFileSync(path, stamp);
}

requireSupportedNode();

// npm chooses packages of native code by the Node and the machine that it runs on.
const platform = [process.version, process.platform, process.arch].join(' ');

whenStale('node_modules/.installed', `${platform} ${fingerprint(['package-lock.json'])}`, () => {
  // As npm's own "prepare" step, this runs just after an install.
  if (process.env['npm_lifecycle_event'] === 'prepare' && existsSync(join(root, 'node_modules/vite'))) return;
  console.error('Installing packages...');
  if (!run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-dry-run']))
    fail('The packages could not be installed.');
});

const engineSources = ['src', 'tools/engine', 'vite.config.ts', 'package.json', 'package-lock.json'];

whenStale('engine/stamp', fingerprint(engineSources), () => {
  console.error('Building the engine...');
  if (!run(process.execPath, ['node_modules/vite/bin/vite.js', 'build'])) fail('The engine could not be built.');
});
