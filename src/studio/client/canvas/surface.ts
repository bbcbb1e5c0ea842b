import morphdom from 'morphdom';
import type { Address, Mark, Rendering } from '../../protocol/rendering.ts';
import { handleShortcuts } from '../editor/shortcuts.ts';
import editorCss from '../rich-text/editor.css?inline';
import { resumeTyping } from '../rich-text/editor.ts';
import { holderOf } from '../sections/lists.ts';
import { hasStarterWords } from '../sections/starter-words.ts';
import { loadFiles } from '../state/disk.ts';
import { announceFault } from '../state/notices.ts';
import { focusOn, select, shownLanguage, shownPage } from '../state/places.ts';
import { settingsFile, startsWith } from '../state/source.ts';
import { getState, subscribe } from '../state/store.ts';
import frameCss from '../styles/frame.css?inline';
import { elementsAt, pageDocument } from './page-document.ts';
import { startTyping, type Typing } from './typing.ts';

/** What on the page has been clicked, beyond its section. */
export type Focus = { typing: Typing } | { picture: Mark } | undefined;

export interface Surface {
  endFocus: () => void;
  close: () => void;
}

/** By this, the element that is being typed in is known again in each new drawing of the page. */
const typingId = 'ms-typing';

/** A click beside a line's words is meant for them, as in a word processor. */
function markedAt(target: Element): HTMLElement | undefined {
  const line = target.closest('h1, h2, h3, h4, p, li, dt, dd, th, td');
  const words = line?.querySelectorAll<HTMLElement>('[data-kind=line]');
  return target.closest<HTMLElement>('[data-mark]') ?? (words?.length === 1 ? words[0] : undefined);
}

function holds(outer: Address | undefined, inner: Address): boolean {
  return outer?.file === inner.file && startsWith(inner.path, outer.path);
}

/** Draws the page in view into a frame's document, and lets the owner click and type on it. */
export function openSurface(frame: Document, onFocus: (focus: Focus) => void): Surface {
  const style = frame.head.appendChild(frame.createElement('style'));
  let stylesheet: Element | null = null;
  let drawn: Rendering | undefined;
  let drawnPage: string | undefined;
  let typing: Typing | undefined;
  /** Which of several copies of the same words on the page is being typed in. */
  let occurrence = 0;
  let clickedSection: number | undefined;

  const draw = (rendering: Rendering): void => {
    const page = pageDocument(rendering);
    const copies = typing ? elementsAt(page, rendering.marks, typing.at) : [];
    const twin = copies[occurrence] ?? copies[0];
    // Words that are emptied leave the page, and would take the caret with them.
    if (typing && twin?.localName !== typing.host.localName) return;
    twin?.setAttribute('id', typingId);
    const css =
      Array.from(page.querySelectorAll('head style'), ({ textContent }) => textContent).join('') + editorCss + frameCss;
    if (style.textContent !== css) style.textContent = css;
    const wantedSheet = page.querySelector('link[rel=stylesheet]');
    if (wantedSheet?.outerHTML !== stylesheet?.outerHTML) {
      stylesheet?.remove();
      stylesheet = wantedSheet && frame.head.appendChild(wantedSheet);
    }
    frame.documentElement.lang = page.documentElement.lang;
    frame.documentElement.dir = page.documentElement.dir;
    const hadFocus = typing?.editor.view.hasFocus();
    morphdom(frame.body, frame.adoptNode(page.body), {
      onBeforeElUpdated(shown, wanted) {
        if (shown.localName === 'details') wanted.toggleAttribute('open', shown.hasAttribute('open'));
        if (shown === typing?.host) shown.setAttribute('data-mark', wanted.getAttribute('data-mark') ?? '');
        return shown !== typing?.host;
      },
    });
    if (hadFocus && !typing?.editor.view.hasFocus()) typing?.editor.view.focus();
    drawn = rendering;
  };

  /** For what is typed outside any section's file, as a shared list of cards is. */
  const sectionShowing = (place: Address | undefined): number | undefined => {
    if (!place || (place.path.length === 0 && !place.file.startsWith('_shared/'))) return undefined;
    const number = drawn?.marks.findIndex((mark) => holds(place, mark));
    const section = frame.querySelector(`[data-mark="${number}"]`)?.closest('[data-section]');
    return section ? Number(section.getAttribute('data-section')) : undefined;
  };

  const showSelection = (): void => {
    const { place } = getState();
    const matching = (drawn?.sections ?? []).flatMap(({ at, via }, index) =>
      place && (holds(at, place) || holds(via, place)) ? index : [],
    );
    const selected = matching.length > 0 ? matching : [clickedSection ?? sectionShowing(place)];
    for (const element of frame.querySelectorAll('[data-section]'))
      element.toggleAttribute('data-selected', selected.includes(Number(element.getAttribute('data-section'))));
  };

  const bringIntoView = (): void => {
    const [view, element] = [frame.defaultView, frame.querySelector('[data-selected]')];
    const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
    if (view && element && (bottom < 160 || top > view.innerHeight * 0.75)) view.scrollBy({ top: top - 80 });
  };

  const stopTyping = (): void => {
    typing?.stop();
    typing?.host.removeAttribute('id');
    typing = undefined;
  };

  let { place: shownPlace } = getState();
  let wantsScroll = true;
  const update = (): void => {
    const { preview, drafts, place } = getState();
    if (preview?.page !== drawnPage) {
      stopTyping();
      onFocus(undefined);
      drawnPage = preview?.page;
      frame.body.replaceChildren();
      frame.defaultView?.scrollTo(0, 0);
      drawn = undefined;
    }
    const isCurrent = preview?.drafts === drafts && preview.page === shownPage(getState());
    if (place !== shownPlace) wantsScroll = place !== undefined && clickedSection === undefined;
    shownPlace = place;
    // An answer about earlier edits would show words that were typed over since.
    if (preview?.rendering && preview.rendering !== drawn && (isCurrent || !drawn)) draw(preview.rendering);
    showSelection();
    if (!wantsScroll || !isCurrent) return;
    wantsScroll = false;
    bringIntoView();
  };

  const endFocus = (): void => {
    const wasTyping = typing !== undefined;
    stopTyping();
    onFocus(undefined);
    if (wasTyping && drawn) drawn = { ...drawn };
    update();
  };

  const beginFocus = (element: HTMLElement, mark: Mark, point: { left: number; top: number }): void => {
    const { kind } = mark;
    if (kind === 'picture') return onFocus({ picture: mark });
    // A browser lets nobody type a space inside a button.
    if (kind === 'other' || element.closest('button')) return focusOn(mark.file, mark.path);
    occurrence = elementsAt(frame, drawn?.marks ?? [], mark).indexOf(element);
    element.id = typingId;
    const started = startTyping(
      element,
      mark,
      kind,
      () => onFocus({ typing: started }),
      () => typing === started && endFocus(),
    );
    typing = started;
    started.editor.focusAt(point);
    if (hasStarterWords(mark)) started.editor.selectAll();
    onFocus({ typing: started });
  };

  const selectAround = (target: Element, mark: Mark | undefined): void => {
    const section = target.closest('[data-section]');
    const index = section ? Number(section.getAttribute('data-section')) : undefined;
    const rendered = drawn?.sections[index ?? -1];
    const holder = rendered && holderOf(rendered, getState().opened);
    clickedSection = index ?? -1;
    if (mark && (!holder || holds(holder, mark) || (mark.file === getState().opened && mark.path[0] === 'values')))
      select(mark.file, mark.path);
    else if (holder && !rendered.isShown)
      focusOn(holder.file, getState().preview?.problems.find((problem) => holds(holder, problem))?.path ?? holder.path);
    else if (holder) select(holder.file, mark?.via && holds(holder, mark.via) ? mark.via.path : holder.path);
    else select(shownLanguage()?.file ?? settingsFile, [target.closest('footer') ? 'footer' : 'menu']);
    clickedSection = undefined;
  };

  const onClick = (event: MouseEvent): void => {
    // Links and forms are part of the picture here. The frame has its own Element class, so instanceof cannot tell.
    event.preventDefault();
    const target = event.target as Element;
    if (typing?.host.contains(target) || !target.isConnected) return;
    const element = markedAt(target);
    const mark = element && drawn?.marks[Number(element.dataset['mark'])];
    const answer = target.closest('summary')?.parentElement;
    answer?.toggleAttribute('open', mark ? true : undefined);
    // A drop-down would otherwise stay over the page.
    for (const menu of frame.querySelectorAll('header details'))
      if (!menu.contains(target)) menu.removeAttribute('open');
    stopTyping();
    onFocus(undefined);
    const act = (): void => {
      selectAround(target, mark);
      if (element?.isConnected && mark) beginFocus(element, mark, { left: event.clientX, top: event.clientY });
      else endFocus();
    };
    const files = [mark?.file, mark?.via?.file].filter((file) => file !== undefined);
    if (files.every((file) => file in getState().disk)) act();
    else loadFiles(files).then(act, announceFault);
  };

  // A dialog gives the focus back to the frame as a whole.
  const resume = (): void => typing && resumeTyping(typing.editor);

  frame.addEventListener('click', onClick);
  frame.defaultView?.addEventListener('focus', resume);
  const stops = [
    subscribe(update),
    handleShortcuts(frame),
    () => frame.removeEventListener('click', onClick),
    () => frame.defaultView?.removeEventListener('focus', resume),
    stopTyping,
    () => style.remove(),
    () => stylesheet?.remove(),
  ];
  update();
  return { endFocus, close: () => stops.forEach((stop) => stop()) };
}
