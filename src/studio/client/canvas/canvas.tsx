import { Puck } from '@puckeditor/core';
import { use, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useStudio } from '../state/store.ts';
import { ProjectionContext } from './frame.tsx';

export type Device = 'phone' | 'desktop';

const widths: Record<Device, number> = { phone: 390, desktop: 1360 };

/** The page at a device's true width, scaled down to fit. */
export function Canvas({ device }: { device: Device }): ReactNode {
  const { page, scenery } = use(ProjectionContext);
  const isAnswered = useStudio(({ preview }) => preview !== undefined && preview.page === page);
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(widths[device]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && entry.contentRect.width > 0 && setRoom(entry.contentRect.width),
    );
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  const width = device === 'desktop' ? Math.max(widths.desktop, room) : widths.phone;
  const scale = Math.min(1, room / width);

  // The bar on a block undoes the scale, so as to stay readable.
  useEffect(() => {
    const frame = stage.current?.querySelector('iframe');
    const share = (): void => frame?.contentDocument?.documentElement?.style.setProperty('--scale', String(scale));
    share();
    frame?.addEventListener('load', share);
    return () => frame?.removeEventListener('load', share);
  }, [scale]);

  return (
    <div className="stage" ref={stage}>
      <div className="screen" data-ready={scenery !== undefined} style={{ width: width * scale }}>
        <div style={{ width, height: `${100 / scale}%`, transform: `scale(${scale})` }}>
          <Puck.Preview />
        </div>
      </div>
      {!scenery && isAnswered && (
        <p className="stage-note">
          {page === undefined
            ? 'No page shows this yet.'
            : 'This page cannot be shown while it or the settings have errors.'}
        </p>
      )}
    </div>
  );
}
