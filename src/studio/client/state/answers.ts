import type { Problem, RefusalBody } from '../../protocol/calls.ts';
import { getState } from './store.ts';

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

/** The editor was asked to sign in again, and chose not to. */
export class SignedOut extends Refused {}

function outOfReach(): Refused {
  const cause = getState().editor
    ? 'The studio cannot be reached. Check your connection, and try again'
    : 'Mainstreet is not running. Start it again';
  return new Refused({ message: `${cause}; your changes are kept in this browser.` });
}

export function reach(address: string, request?: RequestInit): Promise<Response> {
  return fetch(address, request).catch(() => {
    throw outOfReach();
  });
}

export async function answerOf<Output>(response: Response): Promise<Output> {
  if (response.ok) return (await response.json()) as Output;
  const type = response.headers.get('Content-Type') ?? '';
  if (type.startsWith('application/json'))
    throw new Refused((await response.json()) as RefusalBody, response.status === 409);
  if (type.startsWith('text/plain') && response.status < 502) throw new Refused({ message: await response.text() });
  // Anything else is a proxy's page, which is no message for an editor.
  throw response.status === 413 ? new Refused({ message: 'This is larger than the server takes.' }) : outOfReach();
}
