import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { isLanguageFile } from '../languages/language-of.ts';
import { OriginalPage } from '../languages/original-page.tsx';
import { ProblemList } from '../parts/problem-list.tsx';
import { shownPage } from '../state/places.ts';
import { useStudio } from '../state/store.ts';
import { EditBar } from './edit-bar.tsx';
import { openSurface, type Focus, type Surface } from './surface.ts';

export type Device = 'phone' | 'desktop';

/** Wide enough for a site's desktop layout, and no wider, so that words stay large enough to type. */
const widths: Record<Device, number> = { phone: 390, desktop: 1200 };
const emptyPage = '<!DOCTYPE html><html lang="en"><head><title>The page</title></head><body></body></html>';

function useRoom(initial: number): [number, (stage: HTMLElement | null) => void] {
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const [room, setRoom] = useState(initial);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && entry.contentRect.width > 0 && setRoom(entry.contentRect.width),
    );
    if (stage) observer.observe(stage);
    return () => observer.disconnect();
  }, [stage]);
  return [room, setStage];
}

function StageNote({ isAnswered, hasPage }: { isAnswered: boolean; hasPage: boolean }): ReactNode {
  const errors = useStudio(({ preview }) => preview?.problems)?.filter(({ severity }) => severity === 'error') ?? [];
  const isLanguage = useStudio(({ opened = '' }) => isLanguageFile(opened));
  if (!isAnswered) return <p className="stage-note">Drawing the page…</p>;
  if (!hasPage && errors.length === 0)
    return (
      <p className="stage-note">
        No page shows this yet. {isLanguage ? 'Translate one' : 'Use it on one'}, and you will see it here.
      </p>
    );
  return (
    <div className="stage-note">
      <p>The page cannot be shown until this has been mended.</p>
      <ProblemList problems={errors.slice(0, 3)} />
    </div>
  );
}

/** The page at a device's true width, scaled down to fit, under the bar for what is clicked on it. `beside` is its original. */
export function Canvas({ device, beside }: { device: Device; beside: string | undefined }): ReactNode {
  const page = useStudio(shownPage);
  const isAnswered = useStudio(({ preview }) => preview !== undefined && preview.page === page);
  const isDrawn = useStudio(({ preview }) => preview?.rendering !== undefined) && isAnswered;
  const [room, stageRef] = useRoom(widths[device]);
  const width = device === 'desktop' ? Math.max(widths.desktop, room) : Math.min(widths.phone, Math.max(room, 320));
  const scale = Math.min(1, room / width);

  const [frame, setFrame] = useState<Document | null>(null);
  const [focus, setFocus] = useState<Focus>();
  const surface = useRef<Surface>(undefined);
  useEffect(() => {
    if (!frame) return undefined;
    const opened = (surface.current = openSurface(frame, setFocus));
    // The side panel has the same field, and one caret is enough.
    const onFocusIn = ({ target }: FocusEvent): unknown =>
      target instanceof Element && target.closest('.inspector') && opened.endFocus();
    addEventListener('focusin', onFocusIn);
    return () => {
      removeEventListener('focusin', onFocusIn);
      opened.close();
    };
  }, [frame]);

  return (
    <>
      <EditBar focus={focus} onDone={() => surface.current?.endFocus()} />
      <div className="stages">
        {beside !== undefined && (
          <OriginalPage
            key={beside}
            file={beside}
            translation={frame}
            typing={focus && 'typing' in focus ? focus.typing : undefined}
          />
        )}
        <div className="stage" ref={stageRef}>
          <div className="screen" data-ready={isDrawn} style={{ width: width * scale }}>
            {/* oxlint-disable-next-line react/iframe-missing-sandbox -- it holds no script, and Safari gives a sandboxed frame's events to nobody */}
            <iframe
              title="The page"
              srcDoc={emptyPage}
              style={{ width, height: `${100 / scale}%`, transform: `scale(${scale})` }}
              onLoad={({ currentTarget }) => setFrame(currentTarget.contentDocument)}
            />
          </div>
          {!isDrawn && <StageNote isAnswered={isAnswered} hasPage={page !== undefined} />}
        </div>
      </div>
    </>
  );
}
