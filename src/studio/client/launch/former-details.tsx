import { useState, type ReactNode } from 'react';
import { valueAt, type Json } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import { searchFor } from '../find/find-screen.tsx';
import { useCall } from '../parts/use-answer.ts';
import { parseText, settingsFile, useSource } from '../state/source.ts';
import { getState } from '../state/store.ts';

// A site that was taken over from another business still names it wherever its details were typed into a sentence.

const details = [['name'], ['address', 'street'], ['address', 'city']];

function detailsIn(settings: Json | undefined): string[] {
  return details.map((path) => valueAt(settings, path)).map((value) => (typeof value === 'string' ? value : ''));
}

function storageKey(): string {
  return `mainstreet-former:${getState().overview?.id ?? ''}`;
}

function remember(values: readonly string[]): void {
  try {
    localStorage.setItem(storageKey(), JSON.stringify(values));
  } catch {
    // Without storage, the details count as former only until they are saved.
  }
}

/** The details that the site had when this browser first opened it. */
export function firstDetails(): string[] {
  const saved = detailsIn(parseText(getState().disk[settingsFile]));
  try {
    const stored = localStorage.getItem(storageKey());
    if (stored === null) remember(saved);
    return stored === null ? saved : (JSON.parse(stored) as string[]);
  } catch {
    return saved;
  }
}

function Former({ was, now, onKeep }: { was: string; now: string; onKeep: () => void }): ReactNode {
  const count = useCall('find', { phrase: was, matchCase: true, wholeWord: true })?.count ?? 0;
  return (
    count > 0 && (
      <div className="callout" data-severity="warning">
        <p>
          Your pages still say <strong>{was}</strong> in {plural(count, 'place')}.
        </p>
        <div className="picker-tools">
          <button type="button" className="button" onClick={() => searchFor(was, now)}>
            Look through them
          </button>
          <button type="button" className="button" onClick={onKeep}>
            That is right
          </button>
        </div>
      </div>
    )
  );
}

export function FormerDetails(): ReactNode {
  const current = detailsIn(useSource(settingsFile));
  const [former, setFormer] = useState(firstDetails);
  return former.map((was, index) => {
    const now = current[index] ?? '';
    const keep = (): void => {
      remember(former.with(index, now));
      setFormer(former.with(index, now));
    };
    return was !== '' && !now.includes(was) && <Former key={index} was={was} now={now} onKeep={keep} />;
  });
}
