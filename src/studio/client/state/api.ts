import type { Calls, Problem, RefusalBody } from '../../protocol/calls.ts';

/** Why the server did not do something, in words for the editor. */
export class Refused extends Error {
  problems: Problem[];

  constructor({ message, problems = [] }: RefusalBody) {
    super(message);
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
  throw new Refused(isJson ? ((await response.json()) as RefusalBody) : { message: await response.text() });
}

export function call<Name extends keyof Calls>(
  name: Name,
  input: Calls[Name]['input'],
): Promise<Calls[Name]['output']> {
  return post(name, JSON.stringify(input));
}

export function upload(file: File): Promise<{ address: string }> {
  return post(`upload?name=${encodeURIComponent(file.name)}`, file);
}
