import type { ReactNode } from 'react';
import type { JsonPath } from '../../../format/json.ts';
import { stepsAlong } from '../../protocol/steps.ts';
import type { FieldProps } from '../form/shape.ts';
import { onSingleClick } from '../parts/single-click.ts';
import { announce, remove, setField } from '../state/edits.ts';
import { kindOfBlock, summaryOf } from '../state/names.ts';
import { open } from '../state/places.ts';
import { fieldKey, parseText, useSource } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import './launch.css';
import { removePart } from './removal.ts';
import { hasNewWords, mainWords, withoutInvention } from './samples.ts';

/** The two ways out of a sample. No button takes the mark off invented words. `path` is that of the sample itself. */
export function SampleActions({ file, path }: { file: string; path: JsonPath }): ReactNode {
  const steps = stepsAlong(useOverview(), file, useSource(file), path);
  const saved = useStudio(({ disk }) => disk[file]);
  const sample = steps.at(-1);
  if (sample?.value === undefined) return null;
  const name = sample.block ? `the sample “${summaryOf(sample.value) ?? kindOfBlock(sample.value)}”` : 'the sample';
  const replace = (): void => {
    const fresh = withoutInvention(steps, path);
    setField(file, path, fresh);
    announce('The made-up words are gone. Write the real ones in their place.');
    open(file, mainWords(fresh, sample.schema, path)[0]?.path ?? path);
  };
  return (
    <div className="launch-actions">
      {hasNewWords(sample, parseText(saved ?? undefined)) ? (
        <button type="button" className="button" onClick={() => remove(file, [...path, 'sample'])}>
          All of this is real now
        </button>
      ) : (
        <button type="button" className="button" onClick={replace}>
          Replace with a real one
        </button>
      )}
      <button type="button" className="button" onClick={onSingleClick(() => removePart(file, path, name))}>
        Remove
      </button>
    </div>
  );
}

export function SampleControl({ file, path, value }: FieldProps): ReactNode {
  return (
    value === true && (
      <div
        className="callout"
        role="group"
        aria-label="Sample"
        data-severity="warning"
        data-field={fieldKey(file, path)}
      >
        <p>
          <strong>This is a made-up sample.</strong> Visitors see it labelled so, and it has to go before the site goes
          live.
        </p>
        <SampleActions file={file} path={path.slice(0, -1)} />
      </div>
    )
  );
}
