import { ChevronLeft, ChevronRight, X } from 'lucide';
import { Badge, classes, IconButton, phrase, PictureView, useSite, useWords, type Picture } from 'mainstreet/block';
import { useEffectEvent, useLayoutEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

export interface Slide {
  picture: Picture;
  caption: string | undefined;
  /** Which half of a pair it is. */
  label?: string;
}

interface Props {
  slides: readonly Slide[];
  current: number;
  onTurn: (index: number) => void;
  onClose: () => void;
}

/** The slides stand in a strip that scrolls and snaps, so swiping and pinching are the browser's own. */
export function Lightbox({ slides, current, onTurn, onClose }: Props): ReactNode {
  const { words } = useSite();
  const { largePictures } = useWords(ownWords);
  const dialog = useRef<HTMLDialogElement>(null);
  const strip = useRef<HTMLDivElement>(null);
  const { length } = slides;

  const show = (index: number): void => {
    const wrapped = (index + length) % length;
    strip.current?.children[wrapped]?.scrollIntoView({ block: 'nearest', inline: 'center' });
    onTurn(wrapped);
  };
  const showFirst = useEffectEvent(() => show(current));
  useLayoutEffect(() => {
    const [box, { style }] = [dialog.current, document.documentElement];
    box?.showModal();
    strip.current?.focus();
    showFirst();
    style.overflow = 'hidden';
    return () => {
      style.overflow = '';
      // Closing it, and not only removing it, gives the focus back.
      box?.close();
    };
  }, []);

  const turnByKey = (event: KeyboardEvent): void => {
    const step = document.dir === 'rtl' ? -1 : 1;
    const target = { ArrowRight: current + step, ArrowLeft: current - step, Home: 0, End: length - 1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(target);
  };
  const closeIfBeside = ({ target }: MouseEvent): void => {
    if (target instanceof Element && strip.current?.contains(target) && !target.closest('img')) onClose();
  };
  const { caption, label } = slides[current] ?? {};

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a dialog takes the keys of all that is in it
    <dialog
      ref={dialog}
      className={styles.lightbox}
      data-tone="ink"
      aria-label={largePictures}
      onClose={onClose}
      onKeyDown={turnByKey}
      onClick={closeIfBeside}
    >
      <div className={styles.top}>
        <span>{length > 1 && phrase(words.pageOf, { page: current + 1, pages: length })}</span>
        <IconButton label={words.close} icon={X} outlined onClick={onClose} />
      </div>
      <div
        ref={strip}
        className={styles.strip}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be reachable by keyboard
        tabIndex={0}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          onTurn(Math.round(Math.abs(scrollLeft) / clientWidth))
        }
      >
        {slides.map(({ picture }, index) => (
          <div key={index} aria-hidden={index !== current}>
            {Math.abs(index - current) <= 1 && <PictureView picture={picture} width={1600} eager />}
          </div>
        ))}
      </div>
      <div className={styles.foot}>
        {length > 1 && (
          <IconButton
            label={words.previous}
            icon={ChevronLeft}
            mirrors
            outlined
            tip="above"
            onClick={() => show(current - 1)}
          />
        )}
        <p aria-live="polite" aria-atomic="true">
          <Badge label={label} /> {caption}{' '}
          <span className={classes.visuallyHidden}>{slides[current]?.picture.alt}</span>
        </p>
        {length > 1 && (
          <IconButton
            label={words.next}
            icon={ChevronRight}
            mirrors
            outlined
            tip="above"
            onClick={() => show(current + 1)}
          />
        )}
      </div>
    </dialog>
  );
}
