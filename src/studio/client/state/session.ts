import {
  sessionPath,
  signedOutQuery,
  signInPath,
  signOutPath,
  tokenHeader,
  type Session,
} from '../../protocol/session.ts';
import { answerOf, reach, SignedOut } from './answers.ts';
import { getState, setState } from './store.ts';

let token: Promise<string> | undefined;

/** Leaves the page. Whatever waits on this waits until it has gone. */
function leaveFor(address: string): Promise<never> {
  location.assign(address);
  return new Promise(() => undefined);
}

/** Calls wait while the dialog is open, so that the one which found the session ended is still made. */
function askToSignIn(): Promise<void> {
  if (!getState().editor) return leaveFor(signInPath + location.hash);
  return new Promise((resolve, reject) => {
    const endSignIn = (isSignedIn: boolean): void => {
      setState({ endSignIn: undefined });
      if (isSignedIn) resolve();
      else reject(new SignedOut({ message: 'You are signed out. Your changes are kept in this browser.' }));
    };
    setState({ endSignIn });
  });
}

async function fetchToken(): Promise<string> {
  const response = await reach(sessionPath);
  if (response.status === 401) return askToSignIn().then(fetchToken);
  const session = await answerOf<Session>(response);
  const { editor } = getState();
  // Someone else has signed in with this browser, and must not save this tab's work under their name.
  if (editor && editor.email !== session.editor?.email) return leaveFor('/');
  setState({ editor: session.editor });
  return session.token;
}

function renewToken(): Promise<string> {
  token = fetchToken();
  token.catch(() => (token = undefined));
  return token;
}

/** Posts with the session's token, and once more with a new one if the server has restarted or the session ended. */
export async function post<Output>(address: string, body: BodyInit, signal?: AbortSignal): Promise<Output> {
  const send = async (given: Promise<string>): Promise<Response> =>
    reach(address, { method: 'POST', headers: { [tokenHeader]: await given }, body, signal });
  const used = token ?? renewToken();
  const response = await send(used);
  if (response.status !== 401 && response.status !== 403) return answerOf(response);
  return answerOf(await send(token && token !== used ? token : renewToken()));
}

export async function signIn(email: string, password: string): Promise<void> {
  const body = new URLSearchParams({ email, password });
  await answerOf(await reach(signInPath, { method: 'POST', headers: { Accept: 'application/json' }, body }));
}

export async function signOut(): Promise<void> {
  const response = await reach(sessionPath);
  // A session that has ended by itself needs no password to leave.
  if (response.status !== 401) {
    const headers = { [tokenHeader]: (await answerOf<Session>(response)).token };
    await answerOf(await reach(signOutPath, { method: 'POST', headers }));
  }
  await leaveFor(`${signInPath}?${signedOutQuery}`);
}
