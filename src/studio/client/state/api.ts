import type { Problem, RefusalBody, Texts } from '../../protocol/calls.ts';
import type { Calls } from '../../server/calls.ts';
import type { Call } from '../../server/define-call.ts';
import { getState } from './store.ts';

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = NonNullable<Calls[Name]['input']>;
export type OutputOf<Name extends CallName> = Calls[Name] extends Call<unknown, infer Output> ? Output : never;

/** Why the server did not do something, in words for the editor. */
export class Refused extends Error {
  problems: Problem[];
  /** Whether a file had changed on disk since this tab read it. */
  isConflict: boolean;

  constructor({ message, problems = [] }: RefusalBody, isConflict = false) {
    super(message);
    this.isConflict = isConflict;
    this.problems = problems;
  }
}

export function asRefused(error: unknown): Refused {
  return error instanceof Refused ? error : new Refused({ message: String(error) });
}

async function post<Output>(address: string, body: BodyInit): Promise<Output> {
  const response = await fetch(`/_studio/api/${address}`, { method: 'POST', body }).catch(() => {
    throw new Refused({ message: 'Mainstreet is not running. Start it again; your changes are kept in this browser.' });
  });
  if (response.ok) return (await response.json()) as Output;
  const isJson = response.headers.get('Content-Type')?.startsWith('application/json');
  throw new Refused(
    isJson ? ((await response.json()) as RefusalBody) : { message: await response.text() },
    response.status === 409,
  );
}

/** Asks about the site as this tab shows it, unless other `edits` are given. */
export function call<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  edits: Texts = getState().drafts,
): Promise<OutputOf<Name>> {
  return post(name, JSON.stringify({ input, edits }));
}

export function upload(file: File): Promise<{ address: string }> {
  return post(`upload?name=${encodeURIComponent(file.name)}`, file);
}
