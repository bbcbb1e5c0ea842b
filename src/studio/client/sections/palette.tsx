import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { valueAt, type Json } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import type { Overview } from '../../protocol/calls.ts';
import { blockOf } from '../form/shape.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { matches, SearchBox } from '../parts/search-box.tsx';
import { helpOf, nameOfPart, nameOfBlockType } from '../state/names.ts';
import { sourceOf } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { addSection } from './actions.ts';
import type { SectionPlace } from './lists.ts';

/** Every type of section, then the shared parts that are sections. */
function offersOf({ blocks, parts }: Overview, into: string): { name: string; help: string; section: Json }[] {
  const shared = parts.filter(
    ({ file }) =>
      file.startsWith('_shared/') && file !== into && blockOf(valueAt([sourceOf(file) ?? null].flat(), [0]), blocks),
  );
  return [
    ...blocks.map(({ type, schema, starter }) => ({
      name: nameOfBlockType(type),
      help: helpOf(schema),
      section: starter,
    })),
    ...shared.map(({ name, pageCount }) => ({
      name: nameOfPart(name),
      help: `A shared section, the same on ${plural(pageCount, 'page')} so far.`,
      section: { $use: name },
    })),
  ];
}

function Palette({ place, onClose }: { place: SectionPlace; onClose: () => void }): ReactNode {
  const [query, setQuery] = useState('');
  const offers = offersOf(useOverview(), place.file).filter(({ name, help }) => matches(query, `${name} ${help}`));
  const add = (section: Json): void => {
    onClose();
    addSection(place, section);
  };
  return (
    <Dialog title="Add a section" onClose={onClose} isWide>
      <div className="picker-tools">
        <SearchBox
          label="Search"
          query={query}
          onChange={setQuery}
          onEnter={() => offers[0] && add(offers[0].section)}
        />
      </div>
      <ul className="options" data-layout="offers">
        {offers.map(({ name, help, section }, index) => (
          <li key={index}>
            <button type="button" onClick={() => add(section)}>
              <strong>{name}</strong> <small>{help}</small>
            </button>
          </li>
        ))}
      </ul>
      {offers.length === 0 && <p className="hint">Nothing was found.</p>}
    </Dialog>
  );
}

/** Adds a section, which then stands at `place`. */
export function AddSectionButton({
  place,
  label,
  look = 'button',
}: {
  place: SectionPlace;
  label: string;
  look?: string;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={look} onClick={() => setOpen(true)}>
        <Glyph of={Plus} /> {label}
      </button>
      {isOpen && <Palette place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
