import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minimalSettings, page, temporaryFolder, writeFiles, type Files } from './folders.ts';

/** Keeps the settings of whoever runs the tests, such as signing and hooks, away from their repositories. */
export const plainGit = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export function git(folder: string, ...args: string[]) {
  const env = { ...process.env, ...plainGit };
  return execFileSync('git', args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
}

export function installHook(gitFolder: string, name: string, script: string) {
  writeFiles(gitFolder, { [`hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(gitFolder, 'hooks', name), 0o755);
}

/** Someone's copy of a project, whose site is in pages-json. */
export function cloneOf(remote: string, name: string) {
  const top = join(temporaryFolder(), 'project');
  git(remote, 'clone', '--quiet', remote, top);
  git(top, 'symbolic-ref', 'HEAD', 'refs/heads/main');
  git(top, 'config', 'user.name', name);
  git(top, 'config', 'user.email', `${name.toLowerCase()}@corner.test`);
  const site = join(top, 'pages-json');
  const read = (file: string) => readFileSync(join(site, file), 'utf8');
  return {
    top,
    site,
    read,
    write: (files: Files) => writeFiles(site, files),
    replace(file: string, from: string, to: string) {
      if (!read(file).includes(from)) throw new Error(`${file} does not say ${from}.`);
      writeFiles(site, { [file]: read(file).replace(from, to) });
    },
    push(message = 'Change the site') {
      git(top, 'add', '--all');
      git(top, 'commit', '--quiet', '--message', message);
      git(top, 'push', '--quiet', '--set-upstream', 'origin', 'main');
    },
  };
}

export const smallShop: Files = {
  '_site.json': { ...minimalSettings, values: { prices: { tuneUp: '$79.99' } } },
  'index.json': page([{ type: 'hero', heading: 'Tune-ups for {{site.values.prices.tuneUp}}' }]),
  // On one line, where git's own merge would give up.
  'about.json': JSON.stringify({
    title: 'About',
    description: 'Who we are.',
    blocks: [{ type: 'hero', heading: 'Since 1990', text: 'A family shop.' }],
  }),
};

/** A bare repository that holds a site, with the copies of its owner and of a colleague. */
export function sharedProject(files: Files = smallShop) {
  const remote = temporaryFolder();
  git(remote, 'init', '--quiet', '--bare', '--initial-branch=main');
  const colleague = cloneOf(remote, 'Colleague');
  colleague.write({ ...files, '../README.md': 'One\n\nTwo\n\nThree\n' });
  colleague.push('Start the site');
  return {
    remote,
    colleague,
    owner: cloneOf(remote, 'Owner'),
    sent: (file: string) => git(remote, 'show', `main:pages-json/${file}`),
  };
}
