import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../../messages/usage-error.ts';

// No shell is involved. Text that a person typed reaches git only on its input, or in the environment.

/** Git said no. `detail` is what it said, without any password in an address. */
export class GitFailure extends UsageError {
  detail: string;

  constructor(output: string) {
    const detail = output.replace(/(?<=:\/\/)[^/\s]+@/g, '').trim();
    super(`Git could not do this: ${detail}`);
    this.detail = detail;
  }
}

export interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

interface RemoteOptions {
  /** Whether git and ssh may ask for a password on the terminal. */
  mayAsk: boolean;
  timeout: number;
}

/** One working tree's git. Work on this machine is synchronous, so that no save of this process can fall inside it. */
export interface Git {
  bytes: (args: readonly string[], options?: RunOptions) => Buffer;
  text: (args: readonly string[], options?: RunOptions) => string;
  /** The entries of an answer that `-z` asked for. */
  list: (args: readonly string[], options?: RunOptions) => string[];
  /** Nothing, where git answers with a failure. */
  ask: (args: readonly string[], options?: RunOptions) => string | undefined;
  remote: (args: readonly string[], options: RemoteOptions) => Promise<string>;
}

/** In a process group of its own, git finishes its step when Mainstreet is stopped. Windows would open a console. */
const apart = { detached: process.platform !== 'win32', windowsHide: true };

const lastWords = 2000;

function environment(extra: Record<string, string> = {}): NodeJS.ProcessEnv {
  // Inside a hook, these name the hook's repository.
  const { GIT_DIR: _folder, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = process.env;
  return { ...inherited, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', ...extra };
}

export function gitIn(cwd: string): Git {
  const bytes: Git['bytes'] = (args, { input, env } = {}) => {
    const options = { ...apart, cwd, input, env: environment(env), maxBuffer: Infinity };
    const { status, stdout, stderr, error } = spawnSync('git', args, options);
    if (status === null && error) throw error;
    if (status !== 0) throw new GitFailure(stderr.toString());
    return stdout;
  };
  const asText: Git['text'] = (args, options) => bytes(args, options).toString().replace(/\n$/, '');
  return {
    bytes,
    text: asText,
    list: (args, options) => bytes(args, options).toString().split('\0').slice(0, -1),
    ask(args, options) {
      try {
        return asText(args, options);
      } catch (error) {
        if (error instanceof GitFailure) return undefined;
        throw error;
      }
    },
    async remote(args, { mayAsk, timeout }) {
      const env = environment(mayAsk ? {} : { GIT_TERMINAL_PROMPT: '0' });
      const child = spawn('git', args, { ...(!mayAsk && apart), cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
      const printed = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr'] as const)
        child[name].setEncoding('utf8').on('data', (chunk: string) => (printed[name] += chunk));
      const wait = (time: number): Promise<void> => setTimeout(time, undefined, { ref: false });
      const closed = new Promise((resolve) => child.once('close', resolve));
      if (!(await Promise.race([once(child, 'exit'), wait(timeout)]))) {
        // The whole group, since ssh outlives the git that started it.
        if (child.pid && !mayAsk && apart.detached) process.kill(-child.pid);
        else child.kill();
        throw new GitFailure('The connection timed out.');
      }
      // Something that a hook or ssh left running may hold the output open for ever.
      await Promise.race([closed, wait(lastWords)]);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      if (child.exitCode !== 0) throw new GitFailure(`${printed.stderr}\n${printed.stdout}`);
      return printed.stdout;
    },
  };
}

/** Entries as `-z --stdin` reads them. */
export function asInput(entries: readonly string[]): string {
  return entries.map((entry) => `${entry}\0`).join('');
}
