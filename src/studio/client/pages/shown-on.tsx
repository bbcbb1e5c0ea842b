import { useState, type ReactNode } from 'react';
import type { Showing } from '../../../edit/pages/shown-on.ts';
import { useCall } from '../parts/use-answer.ts';
import { applyPlan } from '../state/edits.ts';
import { announceFault } from '../state/notices.ts';
import { CategoryQuestion } from './category-question.tsx';
import './shown-on.css';

function Ticks({ file, showings }: { file: string; showings: Showing[] }): ReactNode {
  // A row stays where it was when it is ticked, and so keeps the focus.
  const [first] = useState(() => new Set(showings.filter(({ isIn }) => isIn).map(({ id }) => id)));
  const row = ({ id, name, isIn, notes }: Showing): ReactNode => (
    <label key={id}>
      <input
        type="checkbox"
        checked={isIn}
        onChange={() => {
          applyPlan('showPage', { file, id, isIn: !isIn }, `${isIn ? 'Taken off' : 'Put on'} ${name}.`).catch(
            announceFault,
          );
        }}
      />
      <strong>{name}</strong>
      <small>{notes.join(' ')}</small>
    </label>
  );
  const others = showings.filter(({ id }) => !first.has(id));
  return (
    <>
      {!showings.some(({ isIn }) => isIn) && <p className="hint">This page is in no list or menu yet.</p>}
      <div className="choices">{showings.filter(({ id }) => first.has(id)).map(row)}</div>
      {[true, false].map((isMenu) => (
        <details key={String(isMenu)}>
          <summary>{isMenu ? 'Add to a menu' : 'Add to a list'}</summary>
          <div className="choices">{others.filter((other) => other.isMenu === isMenu).map(row)}</div>
        </details>
      ))}
    </>
  );
}

export function ShownOn({ file }: { file: string }): ReactNode {
  const about = useCall('aboutPage', { file });
  if (about?.file !== file) return <p className="hint">Looking where this page is shown…</p>;
  const { article, categories, showings } = about;
  return (
    <section key={file} className="shown-on" aria-label="Shown on">
      {article && (
        <CategoryQuestion
          value={article.category ?? ''}
          known={categories}
          onChange={(category) => {
            applyPlan('setCategory', { file, category }, `Listed under ${category}.`).catch(announceFault);
          }}
        />
      )}
      <p className="field-label">Shown on</p>
      {showings ? (
        <Ticks key={article?.category} file={file} showings={showings} />
      ) : (
        <p className="hint">Mend this page to see where it is shown.</p>
      )}
    </section>
  );
}
