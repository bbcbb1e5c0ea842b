import { Search as SearchIcon } from 'lucide';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { notify } from '../../theme/behaviour/notify.ts';
import { recall, remember } from '../../theme/behaviour/tab-storage.ts';
import { IconButton } from '../../theme/parts/icon-button.tsx';
import { useSite } from '../../theme/site-context.ts';
import type * as Box from './box.tsx';
import { SearchField, type Typing } from './field.tsx';
import * as styles from './styles.ts';
import { useHistoryStep } from '../../theme/behaviour/history-step.ts';

/** Where the icon is, so that the box hangs below it and the button that closes it takes its place. */
function placeOf(holder: HTMLElement | null): object {
  const { x = 0, y = 0 } = holder?.querySelector('button')?.getBoundingClientRect() ?? {};
  return { '--x': `${x}px`, '--y': `${Math.max(y, 0)}px` };
}

/** The search icon, and a field that takes typing while everything else is fetched. */
export function Search(): ReactNode {
  const { words } = useSite();
  const holder = useRef<HTMLDivElement>(null);
  const [isOpen, open, close] = useHistoryStep('search');
  const [box, setBox] = useState<typeof Box>();
  const [place, setPlace] = useState<CSSProperties>();
  const [typing, setTyping] = useState(() => (recall('search') ?? { text: '' }) as Typing);
  const [hasTakenOver, setTakenOver] = useState(false);
  /** False for a box that came back with a page load, so that there is never a second one. */
  const mayReload = useRef(false);

  const recover = useEffectEvent(async () => {
    // A deploy may have removed the code, and a browser remembers a failed import. A page load cures both.
    const isOnline =
      mayReload.current && (await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => false));
    if (isOnline) return location.reload();
    close();
    notify({ title: words.search, text: words.searchFailed, destructive: true });
  });
  useEffect(() => {
    if (isOpen) import('./box.tsx').then(setBox, () => recover());
  }, [isOpen]);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const measure = (): void => setPlace(placeOf(holder.current));
    measure();
    window.addEventListener('resize', measure);
    return () => {
      window.removeEventListener('resize', measure);
      setTakenOver(false);
    };
  }, [isOpen]);

  const type = (next: Typing): void => {
    setTyping(next);
    remember('search', { text: next.text });
  };
  const dismiss = (): void => {
    close();
    holder.current?.querySelector('button')?.focus();
  };

  return (
    <div ref={holder} className={styles.opener} data-print="no">
      <IconButton
        label={words.search}
        icon={SearchIcon}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => {
          mayReload.current = true;
          type({ text: '' });
          open();
        }}
      />
      {isOpen &&
        !hasTakenOver &&
        createPortal(
          <div
            role="presentation"
            className={styles.box}
            style={place}
            onClick={({ target, currentTarget }) => target === currentTarget && dismiss()}
            onKeyDown={({ key }) => key === 'Escape' && dismiss()}
          >
            <div data-tone="white">
              <SearchField typing={typing} onType={type} />
              <p>{words.loading}</p>
            </div>
          </div>,
          document.body,
        )}
      {isOpen && box && (
        <box.SearchBox
          opener={holder}
          place={place}
          typing={typing}
          onType={type}
          onFocus={() => setTakenOver(true)}
          onClose={close}
        />
      )}
    </div>
  );
}
