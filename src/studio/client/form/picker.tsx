import { useState, type ReactNode } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { matches, SearchBox } from '../parts/search-box.tsx';

export interface Option {
  value: string;
  /** What a search looks through. */
  words: string;
  content: () => ReactNode;
}

/** An option as a row: its name, and a line under it. */
export function rowOption(value: string, name: string, detail: string, words = `${name} ${detail}`): Option {
  return {
    value,
    words,
    content: () => (
      <>
        <strong>{name}</strong> <small>{detail}</small>
      </>
    ),
  };
}

interface PickerProps {
  title: string;
  /** What the button that opens it shows. */
  face: ReactNode;
  layout: 'rows' | 'icons';
  options: () => Option[];
  onPick: (value: string) => void;
  /** Another way to come by a value, beside the search. */
  tool?: (pick: (value: string) => void) => ReactNode;
}

const mostShown = 120;

/** A button that opens a searchable choice. */
export function Picker({ title, face, layout, options, onPick, tool }: PickerProps): ReactNode {
  const [query, setQuery] = useState<string>();
  const close = (): void => setQuery(undefined);
  const pick = (value: string): void => {
    onPick(value);
    close();
  };
  const found = query === undefined ? [] : options().filter(({ words }) => matches(query, words));
  return (
    <>
      <button
        type="button"
        className="button picker-button"
        aria-label={title}
        title={title}
        onClick={() => setQuery('')}
      >
        {face}
      </button>
      {query !== undefined && (
        <Dialog title={title} onClose={close} isWide={layout !== 'rows'}>
          <div className="picker-tools">
            <SearchBox
              label="Search"
              query={query}
              onChange={setQuery}
              onEnter={() => found[0] && pick(found[0].value)}
            />
            {tool?.(pick)}
          </div>
          <ul className="options" data-layout={layout}>
            {found.slice(0, mostShown).map(({ value, content }) => (
              <li key={value}>
                <button type="button" onClick={() => pick(value)}>
                  {content()}
                </button>
              </li>
            ))}
          </ul>
          <p className="hint" role="status">
            {found.length === 0 && 'Nothing was found.'}
            {found.length > mostShown && `Search to see the other ${found.length - mostShown}.`}
          </p>
        </Dialog>
      )}
    </>
  );
}
