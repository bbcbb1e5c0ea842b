import { ArrowDown, ArrowUp, Trash } from 'lucide';
import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '../parts/glyph.tsx';
import { onSingleClick } from '../parts/single-click.ts';

interface OrderButtonsProps {
  name: string;
  index: number;
  count: number;
  onMove: (to: number) => void;
  onRemove: () => void;
}

/** Moves or removes the list item that holds these buttons. */
export function OrderButtons({ name, index, count, onMove, onRemove }: OrderButtonsProps): ReactNode {
  const moveBy = (step: 1 | -1, { currentTarget }: MouseEvent): void => {
    if (index + step < 0 || index + step >= count) return;
    const list = currentTarget.closest('ol');
    flushSync(() => onMove(index + step));
    // The keyboard follows the item, so that pressing again moves it further.
    list?.children[index + step]?.querySelector<HTMLElement>(`[data-step="${step}"]`)?.focus();
  };
  return (
    <>
      <IconButton
        icon={ArrowUp}
        label={`Move ${name} up`}
        data-step="-1"
        aria-disabled={index === 0}
        onClick={(event) => moveBy(-1, event)}
      />
      <IconButton
        icon={ArrowDown}
        label={`Move ${name} down`}
        data-step="1"
        aria-disabled={index === count - 1}
        onClick={(event) => moveBy(1, event)}
      />
      <IconButton icon={Trash} label={`Remove ${name}`} onClick={onSingleClick(onRemove)} />
    </>
  );
}
