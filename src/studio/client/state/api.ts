import type { Texts } from '../../protocol/calls.ts';
import type { UploadKind } from '../../protocol/pictures.ts';
import { apiPath } from '../../protocol/session.ts';
import type { Calls } from '../../server/calls.ts';
import type { Call } from '../../server/define-call.ts';
import { Refused } from './answers.ts';
import { post } from './session.ts';
import { getState } from './store.ts';

export { Refused };

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = NonNullable<Calls[Name]['input']>;
export type OutputOf<Name extends CallName> = Calls[Name] extends Call<unknown, infer Output> ? Output : never;

export function asRefused(error: unknown): Refused {
  return error instanceof Refused ? error : new Refused({ message: String(error) });
}

/** Asks about the site as this tab shows it, unless other `edits` are given. */
export function call<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
  edits: Texts = getState().drafts,
  signal?: AbortSignal,
): Promise<OutputOf<Name>> {
  return post(`${apiPath}/${name}`, JSON.stringify({ input, edits }), signal);
}

export function upload(file: File, kind: UploadKind = 'picture'): Promise<{ address: string }> {
  return post(`${apiPath}/upload?kind=${kind}&name=${encodeURIComponent(file.name)}`, file);
}
