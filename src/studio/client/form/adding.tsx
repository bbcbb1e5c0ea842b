import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Address } from '../../protocol/rendering.ts';
import { Glyph } from '../parts/glyph.tsx';
import { startsWith } from '../state/source.ts';
import { useStudio } from '../state/store.ts';
import { freeKey } from '../values/placeholders.ts';

export function AddButton({ label, list, onClick }: { label: string; list?: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className="add-button" aria-label={list && `${label} to ${list}`} onClick={onClick}>
      <Glyph of={Plus} /> {label}
    </button>
  );
}

export function NewKey({
  taken,
  isNamed,
  onAdd,
}: {
  taken: readonly string[];
  isNamed: boolean;
  onAdd: (key: string) => void;
}): ReactNode {
  const [name, setName] = useState('');
  const key = isNamed ? freeKey(name, (other) => taken.includes(other)) : name.trim();
  return (
    <form
      className="control"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(key);
        setName('');
      }}
    >
      <input
        aria-label="Name of a new entry"
        placeholder="Name of a new entry"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button className="button" disabled={name.trim() === '' || taken.includes(key)}>
        Add
      </button>
    </form>
  );
}

/** The fields that few owners need. They unfold when the editor is sent to one. */
export function MoreOptions({
  file,
  paths,
  children,
}: {
  file: string;
  paths: Address['path'][];
  children: ReactNode;
}): ReactNode {
  const isWanted = useStudio(({ place }) => place?.file === file && paths.some((path) => startsWith(place.path, path)));
  const [isOpen, setOpen] = useState(false);
  if (isWanted && !isOpen) setOpen(true);
  return isOpen ? children : <AddButton label="More options" onClick={() => setOpen(true)} />;
}
