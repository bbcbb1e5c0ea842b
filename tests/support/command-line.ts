import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { repository, temporaryFolder } from './folders.ts';

const program = join(repository, 'bin/mainstreet.js');

/** On a small site, the threads that optimise code and collect garbage only take a core from other tests. */
const briefRun = ['--max-opt=1', '--single-threaded-gc'];

/** Real mail keys in the shell must never reach a test. It needs no outside certificates either, which slow each start. */
function environment(extra: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(MAINSTREET_(MAIL|ANALYTICS)|NODE_EXTRA_CA_CERTS)/.test(name),
  );
  return { ...Object.fromEntries(inherited), ...extra };
}

/** Runs the built command line. */
export function mainstreet(
  args: string[],
  options: { cwd?: string; env?: Record<string, string>; isLarge?: boolean } = {},
) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...(options.isLarge ? [] : briefRun), program, ...args],
    {
      cwd: options.cwd,
      env: environment(options.env),
      encoding: 'utf8',
      maxBuffer: 1e8,
    },
  );
  return { status, stdout, stderr };
}

/** Starts the built command line, and resolves to its exit status. */
export async function startMainstreet(args: string[], env: Record<string, string> = {}) {
  const [status] = await once(
    spawn(process.execPath, [...briefRun, program, ...args], { env: environment(env), stdio: 'ignore' }),
    'exit',
  );
  return status as number | null;
}

/** Builds a site into a new folder, and returns that folder. */
export function buildSite(site: string, args: string[] = [], env: Record<string, string> = {}) {
  const out = join(temporaryFolder(), 'dist');
  const { status, stdout, stderr } = mainstreet(['build', '--site', site, '--out', out, ...args], { env });
  if (status !== 0) throw new Error(`The build failed:\n${stdout}${stderr}`);
  return out;
}

/** Starts `dev`, `preview` or `studio` on loopback, on a free port unless one is given. */
export async function serve([command = '', ...args]: string[], bin = program, env: Record<string, string> = {}) {
  const server = spawn(process.execPath, [...briefRun, bin, command, '--port', '0', ...args], {
    env: environment(env),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const origin = await new Promise<string>((resolve, reject) => {
    let printed = '';
    server.stdout.on('data', (chunk) => {
      const found = /^(?:Site|Proxy to) +(http:\/\/[^/\s]+)\//m.exec((printed += String(chunk)))?.[1];
      if (found) resolve(found);
    });
    void exited.then(() => reject(new Error(`The server stopped:\n${printed}`)));
  });
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { origin, stop };
}
