import { ArrowDown, ArrowUp, Copy, Trash } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '../parts/glyph.tsx';
import { onSingleClick } from '../parts/single-click.ts';
import { useSource } from '../state/source.ts';
import { countOf, duplicateSection, moveSection, removeSection } from './actions.ts';
import type { SectionPlace } from './lists.ts';

/** What can be done to one section. */
export function SectionButtons({ place }: { place: SectionPlace }): ReactNode {
  const { index } = place;
  const isLast = useSource(place.file) !== undefined && index === countOf(place) - 1;
  return (
    <>
      <IconButton
        icon={ArrowUp}
        label="Move section up"
        aria-disabled={index === 0}
        onClick={() => moveSection(place, index - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Move section down"
        aria-disabled={isLast}
        onClick={() => moveSection(place, index + 1)}
      />
      <IconButton icon={Copy} label="Duplicate section" onClick={onSingleClick(() => duplicateSection(place))} />
      <IconButton icon={Trash} label="Remove section" onClick={onSingleClick(() => removeSection(place))} />
    </>
  );
}
