import {
  createUsePuck,
  Puck,
  useGetPuck,
  type Config,
  type Data,
  type Overrides,
  type PuckAction,
} from '@puckeditor/core';
import { use, useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { shownPage } from '../state/places.ts';
import { parseText } from '../state/source.ts';
import { getState, textOf, useOverview, useStudio } from '../state/store.ts';
import { addBlock, moveBlock, paletteOf, removeBlock, selectedBlock } from './block-actions.ts';
import { BlockBar } from './block-bar.tsx';
import { CanvasBlock, Frame, ProjectionContext, type Projection } from './frame.tsx';
import { identify, takeApart, type Item } from './items.ts';

const rootZone = 'root:default-zone';
const itemType = 'Item';
const noData: Data = { root: {}, content: [] };
const overrides: Partial<Overrides> = { iframe: Frame, actionBar: BlockBar };
const iframe = { syncHostStyles: false };
const dnd = { behavior: 'static' } as const;

/** The actions that only bring Puck up to date with the text. */
const mirrored = new WeakSet<PuckAction>();

/** Turns what was done in Puck into an edit of the source text, from which Puck's data is then made again. */
function onAction(action: PuckAction): void {
  const { place, overview } = getState();
  if (!place || !overview || mirrored.has(action)) return;
  if (action.type === 'move' || action.type === 'reorder')
    moveBlock(place.file, action.sourceIndex, action.destinationIndex);
  else if (action.type === 'remove') removeBlock(place.file, action.index);
  else if (action.type === 'insert') {
    const offer = paletteOf(overview).find(({ name }) => name === action.componentType);
    if (offer) addBlock(place.file, action.destinationIndex, offer.block);
  }
}

function useProjection(file: string): Projection {
  const page = useStudio(shownPage);
  const text = useStudio((state) => textOf(state, file));
  const rendering = useStudio(({ preview }) => (preview?.page === page ? preview?.rendering : undefined));
  const isCurrent = useStudio(({ preview, drafts }) => preview?.drafts === drafts);
  const scenery = useMemo(() => rendering && takeApart(rendering), [rendering]);
  const blocks = useMemo(() => (page === file ? valueAt(parseText(text), ['blocks']) : undefined), [page, file, text]);

  const project = (earlier: readonly Item[]): Projection => {
    const sections = scenery?.sections ?? [];
    if (!Array.isArray(blocks)) {
      const items = sections.map((section, index) => ({ id: `section-${index}`, source: '', sections: [section] }));
      return { file, page, scenery, items, isArrangeable: false };
    }
    const items = identify(blocks, earlier).map((item, index) => {
      // A rendering of older text numbers its blocks differently.
      const own = isCurrent ? sections.filter((section) => section.index === index) : [];
      return own.length > 0 ? { ...item, sections: own } : item;
    });
    return { file, page, scenery, items, isArrangeable: true };
  };
  const [known, setKnown] = useState(() => ({ blocks, projection: project([]) }));
  if (known.blocks !== blocks || known.projection.scenery !== scenery)
    setKnown({ blocks, projection: project(known.projection.items) });
  return known.projection;
}

const usePuck = createUsePuck();

/** Keeps Puck's items and selection the same as ours. */
function Mirror(): ReactNode {
  const getPuck = useGetPuck();
  const { items, isArrangeable } = use(ProjectionContext);
  // Puck connects its store in effects that run after a child's, so the first pass waits for one more render.
  const isReady = useDeferredValue(true, false);
  useEffect(() => {
    if (!isReady) return;
    const held = (): string[] =>
      getPuck().appState.data.content.map(({ props }: { props: { id: string } }) => props.id);
    const mirror = (action: PuckAction): void => {
      mirrored.add(action);
      getPuck().dispatch(action);
    };
    for (const [destinationIndex, { id }] of items.entries()) {
      const sourceIndex = held().indexOf(id);
      const destination = { destinationIndex, destinationZone: rootZone };
      if (sourceIndex === -1) mirror({ type: 'insert', componentType: itemType, id, ...destination });
      else if (sourceIndex !== destinationIndex) mirror({ type: 'reorder', sourceIndex, ...destination });
    }
    for (let index = held().length - 1; index >= items.length; index--)
      mirror({ type: 'remove', index, zone: rootZone });
  }, [getPuck, items, isReady]);

  const selected = useStudio(selectedBlock);
  const index = isArrangeable && selected !== undefined && selected < items.length ? selected : undefined;
  const agrees = usePuck(({ appState: { ui } }) => ui.isDragging || ui.itemSelector?.index === index);
  useEffect(() => {
    const itemSelector = index === undefined ? null : { index, zone: rootZone };
    if (!getPuck().appState.ui.isDragging) getPuck().dispatch({ type: 'setUi', ui: { itemSelector } });
  }, [getPuck, items, index, agrees]);
  return null;
}

/** Gives Puck a projection of the open file: only the order of its blocks. The text stays the one stored form. */
export function Projected({ file, children }: { file: string; children: ReactNode }): ReactNode {
  const projection = useProjection(file);
  const { isArrangeable } = projection;
  const overview = useOverview();
  const types = useMemo(
    () =>
      paletteOf(overview)
        .map(({ name }) => name)
        .join('\n'),
    [overview],
  );
  const config = useMemo(
    (): Config => ({
      components: Object.fromEntries(
        [itemType, ...types.split('\n')].map((type) => [type, { inline: true, render: CanvasBlock }]),
      ),
    }),
    [types],
  );
  const permissions = useMemo(
    () => ({ drag: isArrangeable, delete: isArrangeable, insert: isArrangeable }),
    [isArrangeable],
  );
  return (
    <ProjectionContext value={projection}>
      <Puck
        config={config}
        data={noData}
        overrides={overrides}
        iframe={iframe}
        dnd={dnd}
        permissions={permissions}
        onAction={onAction}
      >
        <Mirror />
        {children}
      </Puck>
    </ProjectionContext>
  );
}
