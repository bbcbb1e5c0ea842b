import { ChevronLeft, ChevronRight } from 'lucide';
import {
  classes,
  Grid,
  IconButton,
  phrase,
  PictureView,
  SampleLabel,
  Section,
  Stars,
  useIsLive,
  useSite,
  writtenNumber,
  type ViewProps,
} from 'mainstreet/block';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { testimonials } from './schema.ts';
import * as styles from './styles.ts';

type Props = ViewProps<typeof testimonials>;
type Block = Props['block'];

export function needsScript({ items, pageSize = Infinity, spinnerMilliseconds }: Props['block']): boolean {
  return items.length > pageSize || Boolean(spinnerMilliseconds);
}

function Quotes({ block, items = block.items }: { block: Block; items?: Block['items'] }): ReactNode {
  return (
    <Grid count={items.length} perRow={block.perRow} roomy>
      {items.map(({ quote, name, image, business, location, service, rating, date, sample = block.sample }, index) => {
        const details = [[business, location].filter(Boolean).join(', '), service, date].filter(Boolean);
        return (
          <li key={index} className={classes.card} data-tone="white">
            <figure className={styles.quote}>
              {(rating !== undefined || sample) && (
                <div>
                  <Stars rating={rating} whole={block.wholeStars} />
                  <SampleLabel sample={sample} />
                </div>
              )}
              <blockquote>{quote}</blockquote>
              {Boolean(name ?? image ?? details[0]) && (
                <figcaption>
                  <PictureView picture={image} width={96} narrow="96px" shape="round" />
                  <div>
                    {name && <b>{name}</b>}
                    {details.map((detail, line) => (
                      <span key={line}>{detail}</span>
                    ))}
                  </div>
                </figcaption>
              )}
            </figure>
          </li>
        );
      })}
    </Grid>
  );
}

/** On a phone the cards are stacked, and the first is far above the buttons that turn them. */
function showStart(cards: HTMLElement): void {
  const underHeader = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (cards.getBoundingClientRect().top < underHeader) cards.scrollIntoView();
}

function Carousel({ block, size }: { block: Block; size: number }): ReactNode {
  const { items } = block;
  const { words } = useSite();
  const isLive = useIsLive();
  const [current, setCurrent] = useState(0);
  const pages = Math.ceil(items.length / size);
  const cards = useRef<HTMLDivElement>(null);
  const turn = (step: number): void => {
    setCurrent((page) => (page + step + pages) % pages);
    if (cards.current) showStart(cards.current);
  };
  return (
    <div>
      <div
        ref={cards}
        className={styles.pages}
        data-live={isLive ? '' : undefined}
        tabIndex={isLive ? undefined : 0}
        aria-live={isLive ? 'polite' : undefined}
      >
        {Array.from({ length: pages }, (_, page) => (
          <div key={page} data-away={page === current ? undefined : ''}>
            <Quotes items={items.slice(page * size, (page + 1) * size)} block={block} />
          </div>
        ))}
      </div>
      <div className={styles.controls} data-print="no">
        {isLive && (
          <>
            <IconButton label={words.previous} icon={ChevronLeft} mirrors outlined onClick={() => turn(-1)} />
            <span aria-live="polite">{phrase(words.pageOf, { page: current + 1, pages })}</span>
            <IconButton label={words.next} icon={ChevronRight} mirrors outlined onClick={() => turn(1)} />
          </>
        )}
      </div>
    </div>
  );
}

/** The items are in the HTML and keep their place under the spinner, so nothing shifts. */
function useSpinner(milliseconds: number | undefined): boolean {
  const [isDone, setDone] = useState(!milliseconds);
  useEffect(() => {
    if (!milliseconds) return undefined;
    const timer = setTimeout(() => setDone(true), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds]);
  return useIsLive() && !isDone;
}

export function View({ block, level }: Props): ReactNode {
  const { words, language } = useSite();
  const { items, summary, pageSize = Infinity } = block;
  const isSpinning = useSpinner(block.spinnerMilliseconds);
  return (
    // Each quotation carries its own label, so the heading needs none.
    <Section block={{ ...block, sample: false }} level={level}>
      {summary && (
        <p className={styles.summary}>
          <strong aria-hidden="true">{writtenNumber(summary.rating, language)}</strong>{' '}
          <Stars rating={summary.rating} whole={block.wholeStars} /> {summary.label}
        </p>
      )}
      <div className={styles.stage} aria-busy={isSpinning || undefined}>
        {items.length > pageSize ? <Carousel block={block} size={pageSize} /> : <Quotes block={block} />}
        {isSpinning && <span className={styles.spinner} role="progressbar" aria-label={words.loading} />}
      </div>
    </Section>
  );
}
