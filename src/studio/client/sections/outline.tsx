import { GripVertical } from 'lucide';
import { useState, type ReactNode } from 'react';
import { valueAt, type JsonPath } from '../../../format/json.ts';
import { conditionInWords } from '../form/condition.tsx';
import { ProblemMark } from '../form/field-problems.tsx';
import { OrderButtons } from '../form/order-buttons.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { focusOn } from '../state/places.ts';
import { useSource } from '../state/source.ts';
import { moveSection, removeSection } from './actions.ts';
import { nameOfSection } from './naming.ts';
import { AddSectionButton } from './palette.tsx';

/** The sections of one list, to be opened, dragged, moved, removed and added to. */
export function Outline({
  file,
  list,
  label = 'Sections',
}: {
  file: string;
  list: JsonPath;
  label?: string;
}): ReactNode {
  const items = valueAt(useSource(file), list);
  const sections = Array.isArray(items) ? items : [];
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  return (
    <>
      {sections.length > 0 && (
        <ol className="items" aria-label={label}>
          {sections.map((section, index) => {
            const place = { file, list, index };
            const { kind, summary } = nameOfSection(section);
            return (
              // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its buttons do the same for the keyboard
              <li
                key={index}
                className="row outline-row"
                draggable
                data-drop={
                  drag?.to === index && drag.from !== index ? (drag.from < index ? 'after' : 'before') : undefined
                }
                onDragStart={() => setDrag({ from: index, to: index })}
                onDragOver={(event) => {
                  if (!drag) return;
                  event.preventDefault();
                  if (drag.to !== index) setDrag({ ...drag, to: index });
                }}
                onDrop={() => drag && moveSection({ ...place, index: drag.from }, index, false)}
                onDragEnd={() => setDrag(undefined)}
              >
                <Glyph of={GripVertical} />
                <button type="button" className="row-main" onClick={() => focusOn(file, [...list, index])}>
                  <span className="row-title">
                    <small>{kind}</small> {summary} <small className="row-note">{conditionInWords(section)}</small>
                  </span>
                  <ProblemMark file={file} path={[...list, index]} />
                </button>
                <div className="row-actions">
                  <OrderButtons
                    name={summary ?? kind}
                    index={index}
                    count={sections.length}
                    onMove={(to) => moveSection(place, to, false)}
                    onRemove={() => removeSection(place)}
                  />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <AddSectionButton place={{ file, list, index: sections.length }} label="Add a section" />
    </>
  );
}
