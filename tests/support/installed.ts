import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository, temporaryFolder, writeFiles } from './folders.ts';

const shell = process.platform === 'win32';

/** A project outside the checkout, with Mainstreet installed from its tarball and the starter site written. */
export function installedProject() {
  const [project, packed] = [temporaryFolder(), temporaryFolder()];
  execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', packed], {
    cwd: repository,
    shell,
  });
  // Its dependencies come from the checkout, so that no registry is needed.
  const names = Object.keys(JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8')).dependencies);
  const dependencies = Object.fromEntries(
    names.map((name) => [name, `file:${join(repository, 'node_modules', name)}`]),
  );
  writeFiles(project, { 'package.json': { private: true, dependencies } });
  const tarball = join(packed, readdirSync(packed)[0] ?? '');
  execFileSync('npm', ['install', '--offline', '--ignore-scripts', '--no-audit', '--silent', tarball], {
    cwd: project,
    shell,
  });

  const npx = (...args: string[]) => {
    const { status, stdout, stderr } = spawnSync('npx', ['--no', '--offline', 'mainstreet', ...args], {
      cwd: project,
      encoding: 'utf8',
      shell,
    });
    return { status, output: stdout + stderr };
  };
  const { status, output } = npx('init');
  if (status !== 0) throw new Error(`init failed:\n${output}`);
  const installed = join(project, 'node_modules/mainstreet');
  return { project, site: join(project, 'pages-json'), installed, bin: join(installed, 'bin/mainstreet.js'), npx };
}
