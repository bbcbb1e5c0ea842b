import pLimit from 'p-limit';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { plural } from '../../../messages/counts.ts';
import type { Accounts } from './accounts.ts';
import { isPassword } from './passwords.ts';

const allowance = { points: 10, duration: 15 * 60 };
const longestQueue = 20;

type Outcome = { secret: string } | { status: 401 | 429; message: string };

interface Attempts {
  signIn: (email: string, password: string) => Promise<Outcome>;
  /** For someone who has shown who they are in another way. */
  forgive: (email: string) => Promise<unknown>;
}

/** Counts by account, since every request comes from the proxy. An address with no account is treated like any other. */
export function createAttempts(accounts: Accounts): Attempts {
  const limiter = new RateLimiterMemory(allowance);
  // One at a time, so that a flood of guesses leaves memory and threads for those who are signed in.
  const inTurn = pLimit(1);
  const forgive = (email: string): Promise<unknown> => limiter.delete(email);

  const signIn = async (email: string, password: string): Promise<Outcome> => {
    if (inTurn.pendingCount > longestQueue) return { status: 429, message: 'The studio is busy. Try again shortly.' };
    const count: unknown = await limiter.consume(email).catch((refusal: unknown) => refusal);
    if (!(count instanceof RateLimiterRes)) throw count;
    if (count.consumedPoints > allowance.points) {
      const wait = plural(Math.ceil(count.msBeforeNext / 60_000), 'minute');
      return { status: 429, message: `There have been too many attempts for this address. Try again in ${wait}.` };
    }
    const account = accounts.find(email);
    const isRight = await inTurn(() => isPassword(password, account?.password));
    const secret = isRight && account ? accounts.startSession(account) : undefined;
    if (secret === undefined) return { status: 401, message: 'That e-mail address and password do not match.' };
    await forgive(email);
    return { secret };
  };
  return { signIn, forgive };
}
