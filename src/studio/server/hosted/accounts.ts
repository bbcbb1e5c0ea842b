import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSystemError } from '../../../messages/system-error.ts';
import { digest } from '../../../store/cache.ts';
import type { Editor } from '../../protocol/session.ts';
import type { HashedPassword } from './passwords.ts';

// Each editor has a folder, with a file for the account and one for each invitation and session. The studio and
// `invite` are two processes, and need no lock: only `invite` makes a folder, and removing it ends all that is in it.

export const invitationDays = 7;
export const sessionDays = 14;

const accountFile = 'account.json';
const originFile = 'origin.json';

interface Account extends Editor {
  password: HashedPassword;
}

/** What a secret entitles its holder to. The file is named after the secret's hash, and does not hold the secret. */
type PassKind = 'invitation' | 'session';

interface Pass {
  email: string;
  expires: number;
}

export function tidyEmail(typed: string): string {
  return typed.trim().normalize('NFC').toLowerCase();
}

function idOf(email: string): string {
  return digest(email).toString('hex').slice(0, 16);
}

function readJson<Content>(path: string): Content | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as Content;
  } catch (error) {
    if (isSystemError(error) && error.code === 'ENOENT') return undefined;
    throw error;
  }
}

function writeJson(path: string, content: unknown): void {
  writeFileSync(`${path}.part`, JSON.stringify(content), { mode: 0o600, flush: true });
  renameSync(`${path}.part`, path);
}

export class Accounts {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** The studio notes its address, for `invite` to print. */
  noteOrigin(origin: string): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeJson(join(this.folder, originFile), origin);
  }

  origin(): string | undefined {
    return readJson(join(this.folder, originFile));
  }

  /** Everyone who can sign in, or holds an invitation. */
  emails(): string[] {
    const ids = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => /^[0-9a-f]{16}$/.test(name)) : [];
    const records = ids.flatMap((id) => [join(this.folder, id, accountFile), ...this.#passFiles(id, 'invitation')]);
    return [...new Set(records.flatMap((path) => readJson<Pass | Account>(path)?.email ?? []))].toSorted();
  }

  find(email: string): Account | undefined {
    return readJson(join(this.folder, idOf(email), accountFile));
  }

  /** Gives the secret of a new invitation, which replaces any earlier one. */
  invite(email: string): string {
    mkdirSync(join(this.folder, idOf(email)), { recursive: true, mode: 0o700 });
    this.#revoke(email, 'invitation');
    return this.#issue(email, 'invitation', invitationDays);
  }

  /** Says whether there was such an editor. */
  remove(email: string): boolean {
    const folder = join(this.folder, idOf(email));
    if (!existsSync(folder)) return false;
    // In one step, so that no session can begin while the files go.
    const removed = `${folder}.${randomBytes(4).toString('hex')}.removed`;
    renameSync(folder, removed);
    rmSync(removed, { recursive: true });
    return true;
  }

  inviteeOf(secret: string): string | undefined {
    return this.#holder('invitation', secret);
  }

  /** Uses up an invitation, and ends the sessions of an earlier password. Gives the secret of a new session. */
  accept(secret: string, name: string, password: HashedPassword): string | undefined {
    const email = this.inviteeOf(secret);
    if (email === undefined) return undefined;
    this.#revoke(email, 'session');
    writeJson(join(this.folder, idOf(email), accountFile), { email, name, password } satisfies Account);
    this.#revoke(email, 'invitation');
    return this.#issue(email, 'session', sessionDays);
  }

  /** Nothing, if the account has gone or has a new password since it was read. */
  startSession({ email, password }: Account): string | undefined {
    if (this.find(email)?.password.hash !== password.hash) return undefined;
    this.#revoke(email, 'session', (path) => (readJson<Pass>(path)?.expires ?? 0) < Date.now());
    return this.#issue(email, 'session', sessionDays);
  }

  editorOf(secret: string): Editor | undefined {
    const email = this.#holder('session', secret);
    const account = email === undefined ? undefined : this.find(email);
    return account && { name: account.name, email: account.email };
  }

  endSession(secret: string): void {
    if (this.#holder('session', secret) !== undefined) rmSync(this.#passFile('session', secret), { force: true });
  }

  /** A secret starts with the name of its editor's folder. */
  #passFile(kind: PassKind, secret: string): string {
    return join(this.folder, secret.slice(0, 16), `${kind}-${digest(secret).toString('hex')}.json`);
  }

  #passFiles(id: string, kind: PassKind): string[] {
    const names = readdirSync(join(this.folder, id)).filter((name) => name.startsWith(kind) && name.endsWith('.json'));
    return names.map((name) => join(this.folder, id, name));
  }

  #issue(email: string, kind: PassKind, days: number): string {
    const secret = idOf(email) + randomBytes(24).toString('hex');
    writeJson(this.#passFile(kind, secret), { email, expires: Date.now() + days * 86_400_000 } satisfies Pass);
    return secret;
  }

  #holder(kind: PassKind, secret: string): string | undefined {
    const pass = /^[0-9a-f]{64}$/.test(secret) ? readJson<Pass>(this.#passFile(kind, secret)) : undefined;
    return pass && pass.expires > Date.now() ? pass.email : undefined;
  }

  #revoke(email: string, kind: PassKind, isDue: (path: string) => boolean = () => true): void {
    for (const path of this.#passFiles(idOf(email), kind).filter(isDue)) rmSync(path, { force: true });
  }
}
