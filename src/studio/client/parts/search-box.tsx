import { Search } from 'lucide';
import type { ReactNode } from 'react';
import { Glyph } from './glyph.tsx';

export function matches(query: string, text: string): boolean {
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
}

export function SearchBox({
  label,
  query,
  onChange,
  onEnter,
}: {
  label: string;
  query: string;
  onChange: (query: string) => void;
  /** Takes the first result. */
  onEnter?: () => void;
}): ReactNode {
  return (
    <div className="search-box">
      <Glyph of={Search} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={query}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !onEnter || event.nativeEvent.isComposing) return;
          event.preventDefault();
          onEnter();
        }}
      />
    </div>
  );
}
