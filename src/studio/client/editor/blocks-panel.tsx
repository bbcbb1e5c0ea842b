import { Drawer } from '@puckeditor/core';
import { ArrowLeft, GripVertical, Plus } from 'lucide';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Json } from '../../../format/json.ts';
import { addBlock, moveBlock, paletteOf, removeBlock, selectedBlock } from '../canvas/block-actions.ts';
import { BlockButtons } from '../canvas/block-bar.tsx';
import { ProblemMark } from '../form/field-problems.tsx';
import { Contents } from '../form/field.tsx';
import { OrderButtons } from '../form/order-buttons.tsx';
import { Glyph, IconButton } from '../parts/glyph.tsx';
import { kindOfBlock, nameOfBlockType, summaryOf } from '../state/names.ts';
import { open, select } from '../state/places.ts';
import { fieldKey } from '../state/source.ts';
import { useOverview, useStudio, type Place } from '../state/store.ts';

/** The button that opened the palette has gone, so the view and the keyboard start again at its top. */
function arrive(title: HTMLElement | null): void {
  title?.querySelector('button')?.focus();
  title?.parentElement?.scrollTo(0, 0);
}

function OfferCard({ name }: { name: string }): ReactElement {
  const block = useOverview().blocks.find(({ type }) => type === name);
  return (
    <div className="offer-card">
      <Glyph of={GripVertical} />
      <span>
        <strong>{nameOfBlockType(name)}</strong>
        <small>{block?.schema.description ?? 'The same on every page that uses it.'}</small>
      </span>
    </div>
  );
}

function Palette({ file, index }: { file: string; index: number }): ReactNode {
  return (
    <Drawer>
      {paletteOf(useOverview()).map(({ name, block }) => (
        <div key={name} className="offer">
          <Drawer.Item name={name}>{OfferCard}</Drawer.Item>
          <IconButton icon={Plus} label={`Add ${nameOfBlockType(name)}`} onClick={() => addBlock(file, index, block)} />
        </div>
      ))}
    </Drawer>
  );
}

function Outline({ file, blocks }: { file: string; blocks: readonly Json[] }): ReactNode {
  return (
    <ol className="items" aria-label="Blocks">
      {blocks.map((block, index) => (
        <li key={index} className="row outline-row">
          <button type="button" className="row-main" onClick={() => open(file, ['blocks', index])}>
            <span className="row-title">
              <small>{kindOfBlock(block)}</small> {summaryOf(block)}
            </span>
            <ProblemMark file={file} path={['blocks', index]} />
          </button>
          <div className="row-actions">
            <OrderButtons
              name={summaryOf(block) ?? kindOfBlock(block)}
              index={index}
              count={blocks.length}
              onMove={(to) => moveBlock(file, index, to)}
              onRemove={() => removeBlock(file, index)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The blocks of a page: their list, the palette, or the form of the selected one. */
export function BlocksPanel({ file, blocks }: { file: string; blocks: readonly Json[] }): ReactNode {
  const place = useStudio((state) => state.place);
  const index = useStudio(selectedBlock);
  const block = blocks[index ?? -1];
  // Going anywhere else closes the palette.
  const [paletteAt, setPaletteAt] = useState<Place>();
  const addButton = (
    <button type="button" className="button" onClick={() => setPaletteAt(place)}>
      <Glyph of={Plus} /> {block === undefined ? 'Add a block' : 'Add a block below'}
    </button>
  );

  if (paletteAt === place) {
    return (
      <>
        <div className="panel-title" ref={arrive}>
          <IconButton icon={ArrowLeft} label="Back" onClick={() => setPaletteAt(undefined)} />
          <h2>Add a block</h2>
        </div>
        <p className="hint">Drag one onto the page, or press its plus sign.</p>
        <Palette file={file} index={index === undefined || block === undefined ? blocks.length : index + 1} />
      </>
    );
  }
  if (index === undefined || block === undefined) {
    return (
      <>
        <p className="hint">Click anything on the page to change it, or drag a block to move it.</p>
        <Outline file={file} blocks={blocks} />
        {addButton}
      </>
    );
  }
  return (
    <>
      <div className="panel-title">
        <IconButton icon={ArrowLeft} label="All blocks" onClick={() => select(file, [])} />
        <h2>{kindOfBlock(block)}</h2>
        <BlockButtons />
      </div>
      <div key={index} className="fields" data-field={fieldKey(file, ['blocks', index])}>
        <Contents file={file} path={['blocks', index]} label="Block" schema={{}} value={block} isOptional={false} />
      </div>
      {addButton}
    </>
  );
}
