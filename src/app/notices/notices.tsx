import { X } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { resolveValue, toast, useToaster, type Toast } from 'react-hot-toast/headless';
import { onNotice } from '../../theme/behaviour/notify.ts';
import { IconButton } from '../../theme/parts/icon-button.tsx';
import { useSite } from '../../theme/site-context.ts';
import * as styles from './styles.ts';

const noticeStyles = {
  single: { duration: 5000, removeDelay: 1_000_000, visible: 1, swipe: 50 },
  stacked: { duration: 4000, removeDelay: 200, visible: 3, swipe: 20 },
};

function NoticeView({ notice, swipe }: { notice: Toast; swipe: number }): ReactNode {
  const { words } = useSite();
  const [drag, setDrag] = useState<{ from: number; by: number }>();
  return (
    <div
      className={styles.notice}
      data-tone="white"
      data-destructive={notice.type === 'error' ? '' : undefined}
      data-leaving={notice.visible ? undefined : ''}
      style={drag && { transform: `translateX(${drag.by}px)` }}
      onPointerDown={({ target, currentTarget, pointerId, clientX }) => {
        if (target instanceof Element && target.closest('button')) return;
        currentTarget.setPointerCapture(pointerId);
        setDrag({ from: clientX, by: 0 });
      }}
      onPointerMove={({ clientX }) => setDrag((started) => started && { ...started, by: clientX - started.from })}
      onPointerUp={({ clientX }) => {
        if (drag && Math.abs(clientX - drag.from) >= swipe) toast.dismiss(notice.id);
        setDrag(undefined);
      }}
      onPointerCancel={() => setDrag(undefined)}
    >
      <div>{resolveValue(notice.message, notice)}</div>
      <IconButton label={words.close} icon={X} tip="above" onClick={() => toast.dismiss(notice.id)} />
    </div>
  );
}

/** The live region is always in the page, since a screen reader misses one that arrives with its text. */
export function Notices(): ReactNode {
  const { notices: style, words } = useSite();
  const { duration, removeDelay, visible, swipe } = noticeStyles[style];
  const { toasts, handlers } = useToaster({ duration, removeDelay });
  const region = useRef<HTMLElement>(null);
  const focusedBefore = useRef<EventTarget>(null);
  const shown = toasts.filter((notice) => notice.visible || style === 'stacked').slice(0, visible);

  useEffect(() => {
    onNotice(({ title, text, destructive }) => {
      if (style === 'single') toast.remove();
      (destructive ? toast.error : toast)(
        <>
          <strong>{title}</strong> <span>{text}</span>
        </>,
      );
    });
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'F8') region.current?.focus();
      if (key === 'Escape' && region.current?.contains(document.activeElement)) toast.dismiss();
    };
    document.addEventListener('keydown', onKey);
    return () => {
      onNotice(undefined);
      document.removeEventListener('keydown', onKey);
    };
  }, [style]);

  // The keyboard goes back to where it was once the last notice has gone.
  const isEmpty = shown.length === 0;
  useEffect(() => {
    const isStranded = [document.body, region.current].includes(document.activeElement as HTMLElement);
    if (isEmpty && isStranded) (focusedBefore.current as HTMLElement | null)?.focus({ preventScroll: true });
    focusedBefore.current = null;
  }, [isEmpty]);

  // A notice that is closed under the pointer never reports that the pointer left.
  const { startPause, endPause } = handlers;
  const [isHeld, setHeld] = useState(false);
  if (isHeld && isEmpty) setHeld(false);
  const resume = useRef(endPause);
  useEffect(() => {
    resume.current = endPause;
  });
  useEffect(() => {
    if (!isHeld) return undefined;
    startPause();
    return () => resume.current();
  }, [isHeld, startPause]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- these only pause the timer while someone reads
    <section
      ref={region}
      className={styles.viewport}
      data-style={style}
      data-print="no"
      aria-label={words.notices}
      aria-live="polite"
      tabIndex={-1}
      onPointerMove={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) focusedBefore.current = relatedTarget;
        setHeld(true);
      }}
      onBlur={() => setHeld(false)}
    >
      {shown.map((notice) => (
        <NoticeView key={notice.id} notice={notice} swipe={swipe} />
      ))}
    </section>
  );
}
