import { classes, Link, phrase, PictureView, SideSection, useSite, useWords, type ViewProps } from 'mainstreet/block';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { embed } from './schema.ts';
import { frame } from './styles.ts';
import { ownWords } from './words.ts';

/** What the sketch that stands in for it should suggest. */
function kindOf(src: string): string {
  if (/map/i.test(src)) return 'map';
  return /cal|book|reserv|appoint|schedul|termin/i.test(src) ? 'calendar' : 'page';
}

export function View({ block, level }: ViewProps<typeof embed>): ReactNode {
  const words = useWords(ownWords);
  const asks = useSite().consent !== undefined;
  const { title, src, load, height, poster } = block;
  const [cause, setCause] = useState<'click' | 'scroll'>();
  const box = useRef<HTMLDivElement>(null);

  // A browser's own lazy loading starts whole screens early, which on a short page means at once.
  useEffect(() => {
    if (load !== 'scroll' || !box.current) return undefined;
    const observer = new IntersectionObserver((entries) => {
      // A site that asks for consent loads nothing from outside by itself before a yes.
      const { consent = 'yes' } = document.documentElement.dataset;
      if (consent === 'yes' && entries.some((entry) => entry.isIntersecting)) setCause('scroll');
    });
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [load]);
  useEffect(() => {
    if (cause === 'click') box.current?.querySelector('iframe')?.focus();
  }, [cause]);

  const iframe = (
    // oxlint-disable-next-line react/iframe-missing-sandbox -- another origin is isolated already, and maps and players need script and storage
    <iframe
      title={title}
      src={src}
      loading="lazy"
      allow="fullscreen"
      referrerPolicy="strict-origin-when-cross-origin"
    />
  );
  return (
    <SideSection block={block} level={level} shape="beside">
      <div
        ref={box}
        className={frame}
        data-sketch={cause || poster ? undefined : kindOf(src)}
        // Until a click it stays low. One that loads by itself has its height from the start, so that nothing shifts.
        style={height && (cause || load === 'scroll') ? { height, minHeight: 0, aspectRatio: 'auto' } : undefined}
      >
        {cause ? (
          iframe
        ) : (
          <>
            <PictureView picture={poster} width={720} />
            <div data-tone="white">
              <Link
                href={src}
                className={classes.button}
                onClick={(event) => {
                  event.preventDefault();
                  setCause('click');
                }}
              >
                {phrase(words.show, { title })}
              </Link>
              <p>{/\/\/([^/?#]+)/.exec(src)?.[1]}</p>
            </div>
            {load === 'scroll' && !asks && <noscript>{iframe}</noscript>}
          </>
        )}
      </div>
    </SideSection>
  );
}
