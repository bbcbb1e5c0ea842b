import { ArrowDown, ArrowUp, Copy, Trash } from 'lucide';
import { use, type ReactElement, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { IconButton } from '../parts/glyph.tsx';
import { kindOfBlock } from '../state/names.ts';
import { useSource } from '../state/source.ts';
import { useStudio } from '../state/store.ts';
import { duplicateBlock, moveBlock, removeBlock, selectedBlock } from './block-actions.ts';
import { ProjectionContext } from './frame.tsx';

/** What can be done to the selected block. */
export function BlockButtons(): ReactNode {
  const { file, items, isArrangeable } = use(ProjectionContext);
  const index = useStudio(selectedBlock);
  if (index === undefined || !isArrangeable) return null;
  const [isFirst, isLast] = [index === 0, index === items.length - 1];
  return (
    <>
      <IconButton
        icon={ArrowUp}
        label="Move block up"
        aria-disabled={isFirst}
        onClick={() => isFirst || moveBlock(file, index, index - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Move block down"
        aria-disabled={isLast}
        onClick={() => isLast || moveBlock(file, index, index + 1)}
      />
      <IconButton icon={Copy} label="Duplicate block" onClick={() => duplicateBlock(file, index)} />
      <IconButton icon={Trash} label="Remove block" onClick={() => removeBlock(file, index)} />
    </>
  );
}

/** Replaces Puck's bar on the selected block. */
export function BlockBar(): ReactElement {
  const source = useSource(use(ProjectionContext).file);
  const index = useStudio(selectedBlock);
  return (
    <div className="block-bar" hidden={index === undefined}>
      <span>{kindOfBlock(valueAt(source, ['blocks', index ?? 0]))}</span>
      <BlockButtons />
    </div>
  );
}
