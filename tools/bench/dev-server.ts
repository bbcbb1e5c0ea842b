import { spawn, type ChildProcess } from 'node:child_process';
import { commandLine } from './contenders/mainstreet.ts';
import { environmentFor, type Programs } from './programs.ts';
import type { Project } from './project.ts';

/** Starts `dev` on a free loopback port. The caller kills it. */
export async function startDev(
  { folder }: Project,
  programs: Programs,
  nodeFlags: readonly string[] = [],
): Promise<{ server: ChildProcess; origin: string }> {
  const command = [commandLine, 'dev', '--site', 'site', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(programs.node, [...nodeFlags, ...command], {
    cwd: folder,
    env: environmentFor(programs),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const origin = await new Promise<string>((resolve, reject) => {
    server.once('close', () => reject(new Error('The dev server stopped.')));
    server.stdout?.on('data', (chunk: Buffer) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(chunk.toString());
      if (address) resolve(address[0]);
    });
  });
  return { server, origin };
}
