import { ArrowRight, Check, Columns2 } from 'lucide';
import { useMemo, useState, type ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { Glyph } from '../parts/glyph.tsx';
import { useCall } from '../parts/use-answer.ts';
import { applyPlan } from '../state/edits.ts';
import { announceFault } from '../state/notices.ts';
import { focusOn } from '../state/places.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { nameOfLanguage } from './language-of.ts';
import './languages.css';

function Unchanged({ file, language }: { file: string; language: string }): ReactNode {
  const answer = useCall('unchangedWords', { file });
  const [last, setLast] = useState({ index: -1, count: 0 });
  const places = answer?.file === file ? answer.places : [];
  // A text that was translated since has left the list, and the next one stands in its place.
  const index = Math.max(0, last.index + (places.length < last.count ? 0 : 1)) % places.length;
  const next = places[index];
  if (!next) return null;
  const goOn = (): void => {
    setLast({ index, count: places.length });
    focusOn(next.file, next.path);
  };
  return (
    <button type="button" className="text-button" title="Go to the next one" onClick={goOn}>
      {plural(places.length, 'text')} as in {language} <Glyph of={ArrowRight} />
    </button>
  );
}

interface Props {
  file: string;
  original: string;
  /** Absent when there is no page to compare with. */
  comparing: { isOn: boolean; onChange: (isOn: boolean) => void } | undefined;
}

/** Stands above a translation: how far it has come, and the way to its original. */
export function TranslationBar({ file, original, comparing }: Props): ReactNode {
  const overview = useOverview();
  const problems = useStudio(({ preview }) => preview?.problems);
  const isStale = useMemo(
    () =>
      problems?.some(
        ({ code, detail, file: holder }) =>
          code === 'stale-translation' &&
          detail?.otherFile === original &&
          nameOfLanguage(overview, holder) === nameOfLanguage(overview, file),
      ),
    [problems, overview, original, file],
  );
  const language = nameOfLanguage(overview, original);
  const mark = (): void => void applyPlan('markUpToDate', { file }, 'It is marked as up to date.').catch(announceFault);
  return (
    <div className="translation-bar" role="region" aria-label="Translation" data-stale={isStale}>
      {comparing && (
        <button
          type="button"
          className="text-button"
          aria-pressed={comparing.isOn}
          onClick={() => comparing.onChange(!comparing.isOn)}
        >
          <Glyph of={Columns2} /> Show the {language}
        </button>
      )}
      <Unchanged key={file} file={file} language={language} />
      {isStale && (
        <p>
          The {language} has changed since.
          <button type="button" className="text-button" onClick={mark}>
            <Glyph of={Check} /> Mark as up to date
          </button>
        </p>
      )}
    </div>
  );
}
