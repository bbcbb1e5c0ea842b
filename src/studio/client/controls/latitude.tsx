import { MapPin } from 'lucide';
import { useState, type ClipboardEvent, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { InputField } from '../form/input-field.tsx';
import type { FieldProps } from '../form/shape.ts';
import { TownChoice, type Town } from '../pages/find-coordinates.tsx';
import { editFiles, withValue } from '../state/edits.ts';
import { holdsSettings, useSource } from '../state/source.ts';
import { TextButton } from './frame.tsx';

/** A latitude, with two ways to fill in the longitude beside it too. */
export function LatitudeControl(field: FieldProps): ReactNode {
  const { file, path } = field;
  const holder = path.slice(0, -1);
  const city = valueAt(useSource(file), [...holder, 'city']);
  const [isLooking, setLooking] = useState(false);
  const [chosen, setChosen] = useState<Town>();
  const setBoth = (latitude: number, longitude: number): void =>
    editFiles({ [file]: (text) => withValue(withValue(text, path, latitude), [...holder, 'longitude'], longitude) });
  const takePair = (event: ClipboardEvent): void => {
    const [, north, east] =
      /^\s*\(?(-?\d+\.\d+),?\s+(-?\d+\.\d+)\)?\s*$/.exec(event.clipboardData.getData('text')) ?? [];
    if (north === undefined) return;
    event.preventDefault();
    setBoth(Number(Number(north).toFixed(6)), Number(Number(east).toFixed(6)));
  };
  const choose = (town: Town): void => {
    setChosen(town);
    setBoth(town.latitude, town.longitude);
  };
  return (
    <div className="field-group" onPaste={takePair}>
      <InputField {...field} />
      <p className="hint">In Google Maps, a right click on a place copies both numbers. Paste them here.</p>
      {holdsSettings(file) && typeof city === 'string' && (
        <>
          <TextButton icon={MapPin} onClick={() => setLooking(!isLooking)}>
            {`Use the centre of ${city}`}
          </TextButton>
          {isLooking && <TownChoice name={city} chosen={chosen} onChoose={choose} />}
        </>
      )}
    </div>
  );
}
