import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';
import type { ReactNode } from 'react';
import { asRefused } from './api.ts';

interface NoticeAction {
  label: string;
  run: () => void;
}

const noticeTime = 6000;
const actionTime = 12_000;

/** One notice is shown at a time. Each kind has an id, so that a fault can be taken back by itself. */
const ids = { news: 'news', fault: 'fault' };
let latestAction: NoticeAction | undefined;

export function dismissNotice(): void {
  toast.remove();
}

export function showNotice(text: string, action?: NoticeAction): void {
  latestAction = action;
  toast.remove(ids.fault);
  toast(text, { id: ids.news, duration: action ? actionTime : noticeTime });
}

/** Stays until it is dismissed, mended or replaced. */
export function showFault(text: string): void {
  toast.remove(ids.news);
  toast.error(text, { id: ids.fault, duration: Infinity });
}

export function announceFault(error: unknown): void {
  showFault(asRefused(error).message);
}

export function clearFault(): void {
  toast.remove(ids.fault);
}

export function useNotice(): { content: ReactNode; isFault: boolean; action?: NoticeAction } | undefined {
  const notice = useToaster().toasts.find(({ visible }) => visible);
  const isFault = notice?.type === 'error';
  return (
    notice && { content: resolveValue(notice.message, notice), isFault, action: isFault ? undefined : latestAction }
  );
}
