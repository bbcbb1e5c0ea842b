import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ensureNginx } from '../../tools/setup/nginx.js';
import { temporaryFolder } from './folders.ts';

const typeTables = ['/etc/nginx', '/opt/homebrew/etc/nginx', '/usr/local/etc/nginx'].map(
  (folder) => `${folder}/mime.types`,
);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function isListening(port: number) {
  return new Promise<boolean>((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(true)).on('error', () => resolve(false));
    socket.end();
  });
}

/** Runs a real nginx with these server blocks, of which one listens on `port`. Gives the way to stop it. */
export async function runNginx(servers: string, port: number) {
  const program = ensureNginx();
  const folder = temporaryFolder();
  const types = typeTables.find(existsSync) ?? join(program, '../conf/mime.types');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${userInfo().uid === 0 ? 'user root;' : ''}
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      include "${types.replaceAll('\\', '/')}";
      access_log off;
      log_not_found off;
      ${scratch.join(' ')}
      ${servers}
    }`,
  );
  const server = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  // nginx prints nothing when it is ready.
  while (!(await isListening(port))) {
    if (server.exitCode !== null) throw new Error('nginx refused the configuration; its reason is above.');
    await pause(20);
  }
  return async () => {
    server.kill();
    await exited;
  };
}

/** Serves a copy of a build with a real nginx on loopback, set up as docs/going-live.md says. */
export async function serveWithNginx(out: string, base = '/') {
  const folder = temporaryFolder().replaceAll('\\', '/');
  const port = await freePort();
  cpSync(out, join(folder, 'www', base), { recursive: true });
  const server = `server {
    listen 127.0.0.1:${port};
    root "${folder}/www";
    include "${folder}/www${base}_mainstreet/nginx.conf";
  }`;
  const stop = await runNginx(server, port);
  return { origin: `http://127.0.0.1:${port}`, stop };
}
