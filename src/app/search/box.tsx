import { Dialog, DialogPanel } from '@headlessui/react';
import { Phone, X } from 'lucide';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { phrase, type Words } from '../../format/words.ts';
import { IconButton } from '../../theme/parts/icon-button.tsx';
import { Glyph } from '../../theme/parts/icon.tsx';
import { useSite } from '../../theme/site-context.ts';
import { SearchField, type Typist } from './field.tsx';
import { ResultView } from './result.tsx';
import { box, statusLine } from './styles.ts';
import { useResults, type Outcome } from './use-results.ts';

const fieldId = 'ms-query';
const focusField = (): void => document.getElementById(fieldId)?.focus();
const listId = 'ms-results';
const optionId = (index: number): string => `ms-result-${index}`;

function statusOf(outcome: Outcome | undefined, query: string, words: Words, language: string): string {
  if (outcome && !outcome.results) return words.searchFailed;
  if (!query) return '';
  if (!outcome?.query || !outcome.results) return words.loading;
  const count = outcome.results.length;
  return count > 0
    ? phrase(words.searchCount, { count }, language)
    : phrase(words.searchEmpty, { query: outcome.query });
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

interface Props extends Typist {
  opener: RefObject<HTMLElement | null>;
  place: CSSProperties | undefined;
  onFocus: () => void;
  onClose: () => void;
}

export function SearchBox({ opener, place, typing, onType, onFocus, onClose }: Props): ReactNode {
  const site = useSite();
  const { words, language, phone } = site;
  const leaveFor = useExit(opener);
  const query = typing.text.trim();
  const [outcome, retry] = useResults(query, site);
  // The index knows the facts that any branch has, and this page may lack one.
  const results = outcome?.results?.filter((result) => !('fact' in result) || site[result.fact]) ?? [];
  const hasFailed = outcome !== undefined && !outcome.results;
  const facts = results.flatMap((result) => ('fact' in result ? result.fact : []));
  const [choice, setChoice] = useState<{ of?: Outcome; index: number }>({ index: 0 });
  // A fact is its own answer, so Enter dials or leaves only once an arrow key has chosen it.
  const active = choice.of === outcome ? choice.index : results[0] && 'fact' in results[0] ? -1 : 0;
  const offersCall = facts.length > 0 ? !facts.includes('phone') : Boolean(outcome?.query) && results.length === 0;

  useEffect(() => {
    if (!typing.isEntered || outcome?.query !== query) return;
    onType({ text: typing.text });
    document.getElementById(optionId(active))?.click();
  });

  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    if (nativeEvent.isComposing) return;
    if (key === 'Enter' && hasFailed) retry();
    if ((key !== 'ArrowDown' && key !== 'ArrowUp') || results.length === 0) return;
    nativeEvent.preventDefault();
    const index = (key === 'ArrowDown' ? active + 1 : Math.max(active, 0) + results.length - 1) % results.length;
    setChoice({ of: outcome, index });
    document.getElementById(optionId(index))?.scrollIntoView({ block: 'nearest' });
  };
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    const { href, origin } = event.currentTarget;
    if (event.ctrlKey || event.metaKey || event.shiftKey || origin !== location.origin) return;
    event.preventDefault();
    leaveFor(href);
    onClose();
  };

  return (
    <Dialog
      open
      onClose={onClose}
      aria-label={words.search}
      className={box}
      style={place}
      // Headless UI may focus the dialog itself, but typing is all that this one is for.
      onFocus={({ target, currentTarget }) => target === currentTarget && focusField()}
    >
      <DialogPanel data-tone="white">
        <SearchField
          id={fieldId}
          typing={typing}
          onType={onType}
          role="combobox"
          aria-autocomplete="list"
          aria-controls={listId}
          aria-expanded={results.length > 0}
          aria-activedescendant={results[active] && optionId(active)}
          onFocus={onFocus}
          onKeyDownCapture={onKeyDown}
        />
        <div className={statusLine}>
          <p role="status">{statusOf(outcome, query, words, language)}</p>
          {phone && offersCall && (
            <a href={phone.href}>
              <Glyph of={Phone} />
              {`${words.call} ${phone.label}`}
            </a>
          )}
        </div>
        {hasFailed && (
          <button
            type="button"
            onClick={() => {
              focusField();
              retry();
            }}
          >
            {words.searchRetry}
          </button>
        )}
        <div id={listId} role="listbox" aria-label={words.search} hidden={results.length === 0}>
          {results.map((result, index) => (
            <ResultView
              key={'fact' in result ? result.fact : result.path}
              result={result}
              id={optionId(index)}
              role="option"
              aria-selected={index === active}
              tabIndex={-1}
              onClick={follow}
            />
          ))}
        </div>
        <IconButton label={words.close} icon={X} onClick={onClose} />
      </DialogPanel>
    </Dialog>
  );
}
