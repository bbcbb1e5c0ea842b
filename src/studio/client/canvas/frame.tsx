import type { PuckContext } from '@puckeditor/core';
import { createContext, use, useEffect, useImperativeHandle, useRef, type ReactElement, type ReactNode } from 'react';
import { handleShortcuts } from '../editor/shortcuts.ts';
import { useProblemsWithin } from '../form/field-problems.tsx';
import { showNotice } from '../state/notices.ts';
import { open, select } from '../state/places.ts';
import { settingsFile } from '../state/source.ts';
import { getState, setState, useStudio } from '../state/store.ts';
import frameCss from '../styles/frame.css?inline';
import { selectedBlock } from './block-actions.ts';
import type { Item, Scenery } from './items.ts';
import { fieldAt } from './spots.ts';

export interface Projection {
  /** The file that is open, which is not always the page shown. */
  file: string;
  page: string | undefined;
  /** Whether the items are the `blocks` of the open file, and so can be rearranged. */
  isArrangeable: boolean;
  items: readonly Item[];
  scenery: Scenery | undefined;
}

export const ProjectionContext = createContext<Projection>({
  file: '',
  page: undefined,
  isArrangeable: false,
  items: [],
  scenery: undefined,
});

function bringIntoView(element: HTMLElement): void {
  const view = element.ownerDocument.defaultView;
  // By the next frame, Puck has put the blocks in their new order.
  view?.requestAnimationFrame(() => {
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom < 160 || top > view.innerHeight * 0.75) view.scrollBy({ top: top - 120 });
  });
}

/** A block as the site renders it. The item is the section itself, since the site's CSS looks at neighbours. */
export function CanvasBlock({ id, puck: { dragRef } }: { id: string; puck: PuckContext }): ReactElement {
  const { file, page, items, scenery, isArrangeable } = use(ProjectionContext);
  const index = items.findIndex((item) => item.id === id);
  // In a draft, an error counts as a warning, but its block still cannot be rendered.
  const isRendered = scenery?.sections.some((section) => section.index === index);
  const errors = useProblemsWithin(file, ['blocks', index]).filter(
    ({ severity }) => isArrangeable && (severity === 'error' || !isRendered),
  );
  const elements = items[index]?.sections.map(({ element }) => element) ?? [];
  const only = elements.length === 1 ? elements[0] : undefined;
  const selected = useStudio(selectedBlock);
  const showsPart = ({ sections }: Item): boolean =>
    file !== page && file !== settingsFile && sections.some(({ files }) => files.includes(file));
  const isWanted = index === (isArrangeable ? selected : items.findIndex(showsPart));
  const element = useRef<HTMLElement>(null);
  useImperativeHandle<Element | null, Element | null>(dragRef, () => element.current, []);
  useEffect(() => {
    if (isWanted && element.current) bringIntoView(element.current);
  }, [isWanted, index]);
  return (
    <section
      ref={element}
      data-item={id}
      data-block={only?.dataset['block']}
      data-tone={only?.dataset['tone']}
      data-problem={errors[0]?.message}
      dangerouslySetInnerHTML={{ __html: only?.innerHTML ?? elements.map(({ outerHTML }) => outerHTML).join('') }}
    />
  );
}

function openClicked({ file, page, items, isArrangeable }: Projection, event: MouseEvent): void {
  // The frame has its own Element class, so instanceof cannot tell.
  const target = event.target as Element;
  const around = target.closest<HTMLElement>('[data-settings]')?.dataset['settings'];
  if (around) return open(settingsFile, [around]);
  const block = target.closest<HTMLElement>('[data-item]');
  const index = items.findIndex(({ id }) => id === block?.dataset['item']);
  const item = items[index];
  if (!block || !item || file !== page) return;
  const field = fieldAt(
    block,
    event.clientX,
    event.clientY,
    item.sections.flatMap(({ spots }) => spots),
  );
  const owner = item.sections[0]?.files[0] ?? file;
  if (field && (!isArrangeable || field[1] === index)) open(file, field);
  else if (isArrangeable) select(file, ['blocks', index]);
  else if (owner !== file) showNotice(`This comes from ${owner}, which other pages use too.`);
  if (isArrangeable && getState().pane === 'canvas') setState({ pane: 'form' });
}

/** The inside of Puck's frame: the site's styles, header and footer around the blocks. */
export function Frame({ children, document: frame }: { children: ReactNode; document?: Document }): ReactElement {
  const projection = use(ProjectionContext);
  const { scenery } = projection;
  useEffect(() => {
    const view = frame?.defaultView;
    if (!view) return undefined;
    const onClick = (event: MouseEvent): void => {
      // Links and forms are part of the picture here.
      event.preventDefault();
      openClicked(projection, event);
    };
    view.addEventListener('click', onClick, true);
    return () => view.removeEventListener('click', onClick, true);
  }, [frame, projection]);
  useEffect(() => (frame?.defaultView ? handleShortcuts(frame.defaultView) : undefined), [frame]);
  useEffect(() => frame?.defaultView?.frameElement?.setAttribute('title', 'The page'), [frame]);
  return (
    <div className={scenery?.rootClass}>
      <style>{(scenery?.css ?? '') + frameCss}</style>
      <div data-settings="menu" dangerouslySetInnerHTML={{ __html: scenery?.header ?? '' }} />
      <main>{children}</main>
      <div data-settings="footer" dangerouslySetInnerHTML={{ __html: scenery?.footer ?? '' }} />
    </div>
  );
}
