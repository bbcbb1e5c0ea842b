import { Badge, PictureView, Section, useHistoryStep, useWords, type Picture, type ViewProps } from 'mainstreet/block';
import { useId, useState, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { Lightbox, type Slide } from './lightbox.tsx';
import { placesOf, type Place } from './rows.ts';
import type { gallery } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

const shapeRatios = { landscape: 3 / 2, square: 1, portrait: 4 / 5, round: 1, whole: undefined };

/** A panorama or a tall strip is cropped after all, or its row would be unreadably flat or its tile too narrow to tap. */
function ownRatio({ width, height }: Picture): number {
  return Math.min(3, Math.max(0.6, width / height));
}

/** Rounded down, so that a row never overflows by a fraction. */
function widthAt(place: Place | undefined): string {
  const { share = 1, abreast = 1 } = place ?? {};
  return `calc((100% - ${abreast - 1} * var(--gap) - 1px) * ${Math.floor(share * 1e4) / 1e4})`;
}

export function View({ block, level }: ViewProps<typeof gallery>): ReactNode {
  const words = useWords(ownWords);
  const [isOpen, open, close] = useHistoryStep(useId());
  const [current, setCurrent] = useState(0);
  const { items, pictureShape = 'whole', perRow } = block;

  const tiles = items.map(({ image, beforeImage, caption }) => {
    const shown: Slide[] = beforeImage
      ? [
          { picture: beforeImage, caption, label: words.beforeLabel },
          { picture: image, caption, label: words.afterLabel },
        ]
      : [{ picture: image, caption }];
    return { shown, caption, ratio: shapeRatios[pictureShape] ?? ownRatio(image) };
  });
  const slides = tiles.flatMap(({ shown }) => shown);
  const widths = tiles.map(({ shown, ratio }) => shown.length * ratio);
  const hasPairs = slides.length > tiles.length;
  const wide = placesOf(widths, 4, perRow);
  const narrow = placesOf(widths, 2, perRow === 1 || (perRow && hasPairs) ? 1 : perRow && 2);

  const enlarge = (event: MouseEvent, slide: Slide): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || !('HTMLDialogElement' in window)) return;
    event.preventDefault();
    setCurrent(slides.indexOf(slide));
    open();
  };

  return (
    <Section block={block} level={level}>
      <ul className={styles.wall}>
        {tiles.map(({ shown, caption, ratio }, index) => {
          const sizes = {
            '--ratio': ratio.toFixed(4),
            '--wide': widthAt(wide[index]),
            '--narrow': widthAt(narrow[index]),
          };
          const part = (places: Place[]): number => (places[index]?.share ?? 1) / shown.length;
          return (
            <li key={index} style={sizes as CSSProperties}>
              <figure>
                <div>
                  {shown.map((slide, side) => (
                    <a key={side} href={slide.picture.src} onClick={(event) => enlarge(event, slide)}>
                      <Badge label={slide.label} />
                      <PictureView
                        picture={slide.picture}
                        shape={pictureShape}
                        width={Math.ceil(1200 * part(wide))}
                        narrow={`${Math.ceil(100 * part(narrow))}vw`}
                      />
                    </a>
                  ))}
                </div>
                {caption && <figcaption>{caption}</figcaption>}
              </figure>
            </li>
          );
        })}
      </ul>
      {isOpen && <Lightbox slides={slides} current={current} onTurn={setCurrent} onClose={close} />}
    </Section>
  );
}
