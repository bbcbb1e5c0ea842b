import { Dialog, DialogPanel } from '@headlessui/react';
import { X } from 'lucide';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { phrase, type Words } from '../../format/words.ts';
import { IconButton } from '../../theme/parts/icon-button.tsx';
import { useSite } from '../../theme/site-context.ts';
import type { Run } from './excerpt.ts';
import { box } from './styles.ts';
import { useResults, type Outcome } from './use-results.ts';

const listId = 'ms-results';
const optionId = (index: number): string => `ms-result-${index}`;

function Marked({ runs }: { runs: Run[] }): ReactNode {
  return runs.map(({ text, isMatch }, index) => (isMatch ? <mark key={index}>{text}</mark> : text));
}

function statusOf(outcome: Outcome | undefined, query: string, words: Words): string {
  if (outcome && !outcome.results) return words.searchFailed;
  if (!query) return '';
  if (!outcome?.query || !outcome.results) return words.loading;
  const count = outcome.results.length;
  return count > 0 ? phrase(words.searchCount, { count }) : phrase(words.searchEmpty, { query: outcome.query });
}

/** Where the icon is, so that the box hangs below it and the button that closes it takes its place. */
function usePlaceOf(opener: RefObject<HTMLElement | null>): CSSProperties {
  const [place, setPlace] = useState({});
  useLayoutEffect(() => {
    const measure = (): void => {
      const { x = 0, y = 0 } = opener.current?.querySelector('button')?.getBoundingClientRect() ?? {};
      setPlace({ '--x': `${x}px`, '--y': `${Math.max(y, 0)}px` });
    };
    measure();
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, [opener]);
  return place;
}

/**
 * Once the box has gone and the page can take focus again, returns it to the icon and follows the chosen
 * result. Headless UI is loaded after the icon is pressed, too late to learn where focus came from.
 */
function useExit(opener: RefObject<HTMLElement | null>): (address: string) => void {
  const destination = useRef<string>(undefined);
  useEffect(() => {
    const leave = (): void => {
      opener.current?.querySelector('button')?.focus({ preventScroll: true });
      if (!destination.current) return;
      // The app follows any link that is clicked, and knows when a page needs a full load.
      const link = document.body.appendChild(document.createElement('a'));
      link.href = destination.current;
      link.click();
      link.remove();
    };
    return () => void setTimeout(leave);
  }, [opener]);
  return (address) => {
    destination.current = address;
  };
}

interface Props {
  opener: RefObject<HTMLElement | null>;
  onClose: () => void;
}

export function SearchBox({ opener, onClose }: Props): ReactNode {
  const { words, base } = useSite();
  const place = usePlaceOf(opener);
  const leaveFor = useExit(opener);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const [outcome, retry] = useResults(query, base);
  const results = outcome?.results ?? [];
  const hasFailed = outcome !== undefined && !outcome.results;
  const [choice, setChoice] = useState<{ of?: Outcome; index: number }>({ index: 0 });
  const active = choice.of === outcome ? choice.index : 0;
  /** Enter may be pressed before the results for what was typed are there. */
  const [enteredQuery, setEnteredQuery] = useState<string>();

  useEffect(() => {
    if (outcome?.results && outcome.query === enteredQuery) document.getElementById(optionId(active))?.click();
  }, [outcome, enteredQuery, active]);
  useEffect(() => {
    window.addEventListener('popstate', onClose);
    return () => window.removeEventListener('popstate', onClose);
  }, [onClose]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      if (hasFailed) retry();
      else setEnteredQuery(query);
    } else if ((event.key === 'ArrowDown' || event.key === 'ArrowUp') && results.length > 0) {
      event.preventDefault();
      const index = (active + (event.key === 'ArrowDown' ? 1 : results.length - 1)) % results.length;
      setChoice({ of: outcome, index });
      document.getElementById(optionId(index))?.scrollIntoView({ block: 'nearest' });
    }
  };

  return (
    <Dialog
      open
      onClose={onClose}
      initialFocus={input}
      aria-label={words.search}
      className={box}
      style={place}
      // On a touch screen Headless UI focuses the dialog itself, but typing is all that this one is for.
      onFocus={({ target, currentTarget }) => target === currentTarget && input.current?.focus()}
    >
      <DialogPanel data-tone="white">
        <input
          ref={input}
          type="text"
          role="combobox"
          aria-label={words.search}
          aria-autocomplete="list"
          aria-controls={listId}
          aria-expanded={results.length > 0}
          aria-activedescendant={results.length > 0 ? optionId(active) : undefined}
          placeholder={words.searchPlaceholder}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={200}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setEnteredQuery(undefined);
          }}
          onKeyDown={onKeyDown}
        />
        <p role="status">{statusOf(outcome, query, words)}</p>
        {hasFailed && (
          <button
            type="button"
            onClick={() => {
              input.current?.focus();
              retry();
            }}
          >
            {words.searchRetry}
          </button>
        )}
        <div id={listId} role="listbox" aria-label={words.search} hidden={results.length === 0}>
          {results.map(({ path, title, page, line }, index) => (
            <a
              key={path}
              id={optionId(index)}
              role="option"
              aria-selected={index === active}
              tabIndex={-1}
              href={base + path.slice(1)}
              onClick={(event) => {
                if (event.ctrlKey || event.metaKey || event.shiftKey) return;
                event.preventDefault();
                leaveFor(event.currentTarget.href);
                onClose();
              }}
            >
              <strong>
                <Marked runs={title} />
              </strong>
              {page && <small>{page}</small>}
              <span>
                <Marked runs={line} />
              </span>
            </a>
          ))}
        </div>
        <IconButton label={words.close} icon={X} onClick={onClose} />
      </DialogPanel>
    </Dialog>
  );
}
