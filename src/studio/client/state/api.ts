import type { Problem, RefusalBody, Texts } from '../../protocol/calls.ts';
import { apiPath, sessionPath, tokenHeader, type Session } from '../../protocol/session.ts';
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

function reach(address: string, request?: RequestInit): Promise<Response> {
  return fetch(address, request).catch(() => {
    throw new Refused({ message: 'Mainstreet is not running. Start it again; your changes are kept in this browser.' });
  });
}

let token: string | undefined;

async function post<Output>(address: string, body: BodyInit): Promise<Output> {
  const send = async (): Promise<Response> => {
    token ??= (await answerOf<Session>(await reach(sessionPath))).token;
    return reach(`${apiPath}/${address}`, { method: 'POST', headers: { [tokenHeader]: token }, body });
  };
  const response = await send();
  if (response.status !== 403) return answerOf(response);
  // A server that has been started again has a new token.
  token = undefined;
  return answerOf(await send());
}

async function answerOf<Output>(response: Response): Promise<Output> {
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
