import type { ReactNode } from 'react';
import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';

const noticeTime = 6000;

/** One notice is shown at a time. Each kind has an id, so that a fault can be taken back by itself. */
const ids = { news: 'news', fault: 'fault' };

export function dismissNotice(): void {
  toast.remove();
}

export function showNotice(text: string): void {
  toast.remove(ids.fault);
  toast(text, { id: ids.news, duration: noticeTime });
}

/** Stays until it is dismissed, mended or replaced. */
export function showFault(text: string): void {
  toast.remove(ids.news);
  toast.error(text, { id: ids.fault, duration: Infinity });
}

export function clearFault(): void {
  toast.remove(ids.fault);
}

export function useNotice(): { content: ReactNode; isFault: boolean } | undefined {
  const notice = useToaster().toasts.find(({ visible }) => visible);
  return notice && { content: resolveValue(notice.message, notice), isFault: notice.type === 'error' };
}
