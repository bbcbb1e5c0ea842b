import type { ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import type { Problem } from '../../protocol/calls.ts';
import { ProblemList } from '../parts/problem-list.tsx';
import { useCall } from '../parts/use-answer.ts';
import { remove } from '../state/edits.ts';
import { nameOfFile } from '../state/names.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';

function Rows(): ReactNode {
  const overview = useOverview();
  const settings = useSource(settingsFile);
  const problems = useCall('checklist', {});
  if (!problems) return <p role="status">Checking the site…</p>;
  const files = [...new Set(problems.map(({ file }) => file))].toSorted(
    (a, b) => Number(b === settingsFile) - Number(a === settingsFile),
  );
  const confirmation = ({ code, path }: Problem): ReactNode => {
    const note = path[0] === 'confirm' ? path : ['confirm', path.join('.')];
    return (
      code === 'unconfirmed-setting' &&
      valueAt(settings, note) !== undefined && (
        <button
          type="button"
          className="button"
          aria-label={`Confirm ${note[1]}`}
          onClick={() => remove(settingsFile, note)}
        >
          Confirm
        </button>
      )
    );
  };
  return (
    <>
      <p role="status">
        {problems.length === 0
          ? 'Nothing is left to do. The site is ready to go live.'
          : `${plural(problems.length, 'thing')} to settle before the site goes live. Each row opens its field.`}
      </p>
      {files.map((file) => (
        <section key={file}>
          <h2>{nameOfFile(overview, file)}</h2>
          <ProblemList problems={problems.filter((problem) => problem.file === file)} remedyFor={confirmation} />
        </section>
      ))}
    </>
  );
}

export function Checklist(): ReactNode {
  const { version } = useOverview();
  return (
    <div className="checklist">
      <h1>Launch checklist</h1>
      <Rows key={version} />
    </div>
  );
}
