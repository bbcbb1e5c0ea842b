import { MapPin } from 'lucide';
import { useCallback, useId, useState, type ReactNode } from 'react';
import { Glyph } from '../parts/glyph.tsx';
import { useAnswer, useCall } from '../parts/use-answer.ts';
import { call, type OutputOf } from '../state/api.ts';
import { applyPlan } from '../state/edits.ts';
import { announceFault } from '../state/notices.ts';

export type Town = OutputOf<'towns'>['towns'][number];

export function TownChoice({
  name,
  chosen,
  onChoose,
}: {
  name: string;
  chosen?: Town | undefined;
  onChoose: (town: Town) => void;
}): ReactNode {
  const id = useId();
  const found = useAnswer(useCallback(() => call('towns', { name }, {}), [name]));
  if (!found) return <p className="hint">Looking for {name}…</p>;
  if (found.towns.length === 0)
    return <p className="hint">No town of that name is known. You can type its coordinates yourself.</p>;
  return (
    <div className="choices" role="radiogroup" aria-label="Place it on the map">
      {found.towns.map((town, index) => (
        <label key={index}>
          <input type="radio" name={id} checked={town.label === chosen?.label} onChange={() => onChoose(town)} />
          <strong>{town.label}</strong>
          <small>
            Place it on the map at {town.latitude}, {town.longitude}
          </small>
        </label>
      ))}
      <p className="hint">{found.credit}</p>
    </div>
  );
}

export function FindCoordinates({ file }: { file: string }): ReactNode {
  const place = useCall('aboutPage', { file })?.place;
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Town>();
  if (!place) return null;
  const choose = (town: Town): void => {
    setChosen(town);
    applyPlan('placePage', { file, town }, `${town.name} is on the map.`).catch(announceFault);
  };
  return (
    <>
      <button type="button" className="add-button" onClick={() => setOpen(!isOpen)}>
        <Glyph of={MapPin} /> Find {place.name} on the map
      </button>
      {isOpen && <TownChoice name={place.name} chosen={chosen} onChoose={choose} />}
    </>
  );
}
