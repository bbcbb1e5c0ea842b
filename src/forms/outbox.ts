import { notify } from 'mainstreet/block';
import { useSyncExternalStore } from 'react';
import { clearDraft, readDraft, valuesOf, type FormValues } from '../theme/behaviour/drafts.ts';
import type { Notice } from '../theme/behaviour/notify.ts';
import { recall, remember } from '../theme/behaviour/tab-storage.ts';
import type { FormWords } from './words.ts';

type SendState = 'idle' | 'sending' | 'failed' | 'unanswered';

const timeout = 15_000;

/** Kept outside the form, so that a send outlives a visit to another page and is never started twice. */
const states = new Map<string, SendState>();
const attempts = new Map<string, symbol>();
const listeners = new Set<() => void>();

/** That a message may have arrived outlasts a reload, so that the visitor knows before sending again. */
function setState(key: string, state: SendState): void {
  states.set(key, state);
  remember(`unanswered:${key}`, state === 'sending' || state === 'unanswered' || null);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSendState(key: string): SendState {
  return useSyncExternalStore(
    subscribe,
    () => states.get(key) ?? (recall(`unanswered:${key}`) ? 'unanswered' : 'idle'),
    () => 'idle',
  );
}

/** Clears a delivered message, but never anything typed since it was sent. Says whether it did. */
function clearIfUnchanged(key: string, sent: FormValues): boolean {
  const form = [...document.forms].find(({ dataset }) => dataset['draft'] === key);
  if (JSON.stringify(form ? valuesOf(form) : readDraft(key)) !== JSON.stringify(sent)) return false;
  clearDraft(key);
  form?.reset();
  return true;
}

/** Whether a failure leaves open that the message arrived. */
function mayHaveArrived(error: unknown, wasOnline: boolean): boolean {
  // A network error, which leaving the page also causes, may have cut off only the answer. So may a gateway's timeout.
  return error instanceof TypeError ? wasOnline : (error as { status?: number } | undefined)?.status === 504;
}

/**
 * Runs one send, where `deliver` gives the notice of its success.
 * The service cannot be told to stop, so after a timeout a late success is still reported.
 */
export async function submit(
  key: string,
  values: FormValues,
  deliver: () => Promise<Notice>,
  words: FormWords,
): Promise<void> {
  if (states.get(key) === 'sending') return;
  const attempt = Symbol(key);
  attempts.set(key, attempt);
  setState(key, 'sending');
  const wasOnline = navigator.onLine;
  const fail = (state: SendState, error: unknown): void => {
    console.error(state === 'failed' ? 'The message was not sent.' : 'The message may not have been sent.', error);
    if (attempts.get(key) !== attempt || states.get(key) === state) return;
    setState(key, state);
    notify(
      state === 'failed'
        ? { title: words.sendFailedTitle, text: words.sendFailedText, destructive: true }
        : { title: words.sendUnansweredTitle, text: words.sendUnanswered },
    );
  };
  const timer = setTimeout(() => fail('unanswered', new Error('The mail service did not answer in time.')), timeout);
  try {
    const success = await deliver();
    // Once the message has arrived, what becomes of a retry of the same words no longer matters.
    if (clearIfUnchanged(key, values) || attempts.get(key) === attempt) {
      attempts.delete(key);
      setState(key, 'idle');
    }
    notify(success);
  } catch (error) {
    fail(mayHaveArrived(error, wasOnline) ? 'unanswered' : 'failed', error);
  } finally {
    clearTimeout(timer);
  }
}
