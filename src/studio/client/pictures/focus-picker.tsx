import { useId, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { cssPosition, usualFocus, type Point, type Size } from '../../../format/focus.ts';
import { own } from '../../../format/json.ts';
import { shareSize } from '../../../format/share-size.ts';
import { Thumbnail } from './thumbnail.tsx';

const steps: Record<string, Point> = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };

const frames = [
  { name: 'Page top', ratio: 4 / 3 },
  { name: 'Card', ratio: 7 / 4 },
  { name: 'Shared link', ratio: shareSize.width / shareSize.height },
];

interface FocusPickerProps {
  src: string;
  focus: readonly number[] | undefined;
  onChange: (focus: Point | undefined) => void;
}

function percent(value: number): number {
  return Math.round(Math.min(100, Math.max(0, value)));
}

/** Sets the point that crops keep, and shows some crops. */
export function FocusPicker({ src, focus, onChange }: FocusPickerProps): ReactNode {
  const id = useId();
  const [size, setSize] = useState<Size>({ width: 1, height: 1 });
  const [x = 50, y = 50] = focus ?? usualFocus(size);
  const point = ({ currentTarget, clientX, clientY, detail }: MouseEvent): void => {
    // Enter and Space click too, but at no place.
    if (detail === 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onChange([percent(((clientX - left) / width) * 100), percent(((clientY - top) / height) * 100)]);
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = own(steps, event.key);
    if (!step) return;
    event.preventDefault();
    onChange([percent(x + step[0]), percent(y + step[1])]);
  };
  return (
    <div className="focus-picker">
      <button
        type="button"
        className="focus-target"
        aria-label="Focus"
        aria-describedby={id}
        onClick={point}
        onKeyDown={nudge}
      >
        <Thumbnail
          src={src}
          className={undefined}
          onLoad={({ currentTarget }) =>
            setSize({ width: currentTarget.naturalWidth, height: currentTarget.naturalHeight })
          }
        />
        <span className="focus-point" style={{ left: `${x}%`, top: `${y}%` }} />
      </button>
      <p id={id} className="hint">
        Click what must stay in view when the picture is cropped, or use the arrow keys.{' '}
        <span className="visually-hidden" role="status">{`${x}% from the left, ${y}% from the top`}</span>
      </p>
      <div className="focus-crops">
        {frames.map(({ name, ratio }) => (
          <figure key={name} style={{ flex: ratio }}>
            <Thumbnail
              src={src}
              className={undefined}
              style={{ aspectRatio: ratio, objectPosition: cssPosition(size, focus) }}
            />
            <figcaption className="hint">{name}</figcaption>
          </figure>
        ))}
      </div>
      {focus && (
        <button type="button" className="add-button" onClick={() => onChange(undefined)}>
          Use the usual focus
        </button>
      )}
    </div>
  );
}
