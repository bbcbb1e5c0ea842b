import { LocateFixed } from 'lucide';
import { classes, Glyph, phrase, useIsLive, useWords } from 'mainstreet/block';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import * as styles from './styles.ts';
import type { Search } from './use-search.ts';
import { ownWords } from './words.ts';

/** Says how the search stands, and offers the next step. */
function Status({
  search: { state, typed = '', found, search, retry },
  onStep,
}: {
  search: Search;
  onStep: () => void;
}): ReactNode {
  const words = useWords(ownWords);
  const nearest = found?.label ? phrase(words.locatorNearPlace, { place: found.label }) : words.locatorNearYou;
  const choices = 'choices' in state ? state.choices : [];
  const unknown = phrase(words.locatorUnknown, { place: typed, button: words.locatorNearMe });
  const message = {
    idle: '',
    loading: words.locatorSearching,
    locating: words.locatorLocating,
    found: found?.entries.length ? nearest : words.locatorNoDistances,
    several: words.locatorSeveral,
    unknown: choices.length > 0 ? `${unknown} ${words.locatorSuggest}` : unknown,
    refused: words.locatorRefused,
    unplaced: words.locatorUnplaced,
    failed: words.locatorFailed,
  }[state.kind];
  // Each of these buttons goes away when it is pressed, which would leave the focus nowhere.
  const step = (label: string, take: () => void): ReactNode => (
    <button
      key={label}
      type="button"
      onClick={() => {
        take();
        onStep();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <p role="status">{message}</p>
      {choices.map((choice) => step(choice, () => search(choice)))}
      {state.kind === 'failed' && step(words.searchRetry, retry)}
      {state.kind === 'found' && Boolean(found?.entries.length) && step(words.locatorAll, () => search(undefined))}
    </>
  );
}

export function SearchForm({ search, canLocate }: { search: Search; canLocate: boolean }): ReactNode {
  const words = useWords(ownWords);
  const isLive = useIsLive();
  const id = useId();
  const [field, status] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const [completions, setCompletions] = useState<string[]>([]);
  const { typed } = search;
  const shown = useRef<string>(undefined);
  // The field is not controlled, so that letters typed before the script came are kept.
  useEffect(() => {
    if (field.current && typed !== shown.current) field.current.value = typed ?? '';
    shown.current = typed;
  }, [field, typed]);
  const complete = (text: string): void => void search.complete(text).then(setCompletions, () => setCompletions([]));

  return (
    <>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          const text = field.current?.value.trim();
          if (text) search.search(text);
          else field.current?.focus();
          // A phone's keyboard would cover the answer.
          if (text && matchMedia('(pointer: coarse)').matches) status.current?.focus();
        }}
      >
        <label htmlFor={id}>{words.locatorField}</label>
        <input
          ref={field}
          id={id}
          type="search"
          list={`${id}-places`}
          maxLength={100}
          autoComplete="off"
          onFocus={() => complete('')}
          onChange={({ target }) => complete(target.value)}
        />
        <datalist id={`${id}-places`}>
          {completions.map((label) => (
            <option key={label}>{label}</option>
          ))}
        </datalist>
        <button type="submit" className={classes.button} data-main="" disabled={!isLive}>
          {words.search}
        </button>
        {canLocate && (
          <button type="button" className={classes.button} disabled={!isLive} onClick={search.locate}>
            <Glyph of={LocateFixed} />
            {words.locatorNearMe}
          </button>
        )}
      </form>
      <div ref={status} className={styles.status} data-state={search.state.kind} tabIndex={-1}>
        <Status search={search} onStep={() => status.current?.focus()} />
      </div>
    </>
  );
}
