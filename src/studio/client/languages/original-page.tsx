import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { Address, Rendering } from '../../protocol/rendering.ts';
import { elementsAt, pageDocument } from '../canvas/page-document.ts';
import { useAnswer } from '../parts/use-answer.ts';
import { call } from '../state/api.ts';
import { sourceOf } from '../state/source.ts';
import { getState, useOverview, useStudio } from '../state/store.ts';
import frameCss from '../styles/frame.css?inline';
import { counterpartOf } from './counterpart.ts';
import { nameOfLanguage } from './language-of.ts';

const emptyPage = '<!DOCTYPE html><html lang="en"><head><title>The original</title></head><body></body></html>';
const readOnlyCss =
  '[data-mark] { cursor: auto !important } [data-mark]:hover { outline: 0 } [data-twin][data-mark] { outline: 3px solid var(--action) }';

function draw(frame: Document, rendering: Rendering): void {
  const page = pageDocument(rendering);
  const style = frame.createElement('style');
  style.textContent =
    Array.from(page.querySelectorAll('head style'), ({ textContent }) => textContent).join('') + frameCss + readOnlyCss;
  frame.head.querySelector('style')?.remove();
  frame.head.append(style);
  Object.assign(frame.documentElement, { lang: page.documentElement.lang, dir: page.documentElement.dir });
  frame.body.replaceChildren(...page.body.childNodes);
}

function scrollAlong(leader: Document, follower: Document): void {
  const [from, to] = [leader.documentElement, follower.documentElement];
  const share = from.scrollTop / Math.max(1, from.scrollHeight - from.clientHeight);
  if (from.clientHeight > 0) to.scrollTop = share * (to.scrollHeight - to.clientHeight);
}

function twinOf(frame: Document, { marks }: Rendering, { file, path }: Address): Element | undefined {
  const original = getState().overview?.originals[file];
  const at =
    original === undefined
      ? { file, path }
      : { file: original, path: counterpartOf(path, sourceOf(file), sourceOf(original)) };
  return elementsAt(frame, marks, at).find((element) => element.getClientRects().length > 0);
}

/** Unlike `useCall`, this does not ask again for each word that is typed into the translation. */
function useDrawing(file: string): Rendering | undefined {
  const request = useStudio(({ overview, drafts }) => JSON.stringify([{ file }, overview?.version, drafts[file]]));
  const ask = useCallback(() => call('drawOriginal', (JSON.parse(request) as [{ file: string }])[0]), [request]);
  return useAnswer(ask)?.rendering;
}

interface Props {
  file: string;
  /** The frame of the translation, which it scrolls with. */
  translation: Document | null;
  /** The words that are being typed there. */
  typing: { at: Address; host: Element } | undefined;
}

/** The page that is being translated, to be read. Its twin of the words being typed is marked, and level with them. */
export function OriginalPage({ file, translation, typing }: Props): ReactNode {
  const overview = useOverview();
  const rendering = useDrawing(file);
  const [frame, setFrame] = useState<Document | null>(null);
  useEffect(() => {
    if (frame && rendering) draw(frame, rendering);
  }, [frame, rendering]);

  const { at, host } = typing ?? {};
  useEffect(() => {
    if (!frame || !rendering || !translation) return undefined;
    const twin = at && twinOf(frame, rendering, at);
    twin?.setAttribute('data-twin', '');
    const follow = (): void => {
      if (twin && host)
        frame.defaultView?.scrollBy(0, twin.getBoundingClientRect().top - host.getBoundingClientRect().top);
      else scrollAlong(translation, frame);
    };
    follow();
    translation.addEventListener('scroll', follow);
    return () => {
      twin?.removeAttribute('data-twin');
      translation.removeEventListener('scroll', follow);
    };
  }, [frame, rendering, translation, at, host]);

  const open = (opened: Document | null): void => {
    // A question may be opened to read its answer, but no link is followed.
    opened?.addEventListener(
      'click',
      (event) => (event.target as Element).closest('a, button') && event.preventDefault(),
    );
    setFrame(opened);
  };
  return (
    <div className="stage original-page">
      <div className="screen">
        {/* oxlint-disable-next-line react/iframe-missing-sandbox -- as the canvas's frame */}
        <iframe
          title={`The original, in ${nameOfLanguage(overview, file)}`}
          srcDoc={emptyPage}
          onLoad={({ currentTarget }) => open(currentTarget.contentDocument)}
        />
      </div>
    </div>
  );
}
