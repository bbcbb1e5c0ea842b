import { useEffect, useRef, useState, type ButtonHTMLAttributes, type ReactNode } from 'react';
import { Glyph, type IconNode } from './icon.tsx';
import { iconButton } from './links.styles.ts';

const openDelay = 700;
/** A tooltip opens at once if another closed this recently. */
const skipDelay = 300;
let lastClosedAt = -Infinity;

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  icon: IconNode;
  mirrors?: boolean;
  outlined?: boolean;
  tip?: 'above' | 'below';
}

/** A button that shows only an icon, and names itself in a tooltip. */
export function IconButton({ label, icon, mirrors, outlined, tip, ...rest }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const timer = useRef<number>(undefined);
  const close = (): void => {
    clearTimeout(timer.current);
    if (isOpen) lastClosedAt = performance.now();
    setOpen(false);
  };
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => setOpen(key !== 'Escape');
    if (isOpen) document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [isOpen]);

  return (
    <span
      className={iconButton}
      data-outlined={outlined ? '' : undefined}
      data-tip={tip}
      onPointerEnter={({ pointerType }) => {
        if (pointerType === 'mouse')
          timer.current = window.setTimeout(
            () => setOpen(true),
            performance.now() - lastClosedAt < skipDelay ? 0 : openDelay,
          );
      }}
      onPointerLeave={close}
      onPointerDown={close}
    >
      <button
        type="button"
        aria-label={label}
        onFocus={({ target }) => setOpen(target.matches(':focus-visible'))}
        onBlur={close}
        {...rest}
      >
        <Glyph of={icon} mirrors={mirrors} />
      </button>
      {isOpen && <span role="tooltip">{label}</span>}
    </span>
  );
}
