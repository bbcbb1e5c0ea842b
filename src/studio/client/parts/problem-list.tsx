import { ArrowRight, CircleAlert, TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';
import type { Problem } from '../../protocol/calls.ts';
import { inOwnersWords } from '../problems/wording.ts';
import { nameOfFile, nameOfPath } from '../state/names.ts';
import { open } from '../state/places.ts';
import { useOverview } from '../state/store.ts';
import { Glyph } from './glyph.tsx';

interface ProblemListProps {
  problems: readonly Problem[];
  onOpen?: () => void;
  /** Beside a file's text, the compiler's own words help most. */
  isBesideText?: boolean;
  /** A button that settles a problem on the spot, shown in place of its hint. */
  remedyFor?: (problem: Problem) => ReactNode;
}

/** Problems as rows, each of which opens its field. */
export function ProblemList({ problems, onOpen, isBesideText, remedyFor }: ProblemListProps): ReactNode {
  const overview = useOverview();
  const row = (problem: Problem, index: number): ReactNode => {
    const { severity, file, path, line } = problem;
    const { message, hint } = isBesideText ? problem : inOwnersWords(problem);
    const remedy = remedyFor?.(problem);
    const openField = (): void => {
      onOpen?.();
      open(file, path);
    };
    return (
      <li key={index} data-severity={severity}>
        <button type="button" className="problem-link" onClick={openField}>
          <Glyph of={severity === 'error' ? CircleAlert : TriangleAlert} />
          <span>
            <strong>{message}</strong>
            {hint && !remedy && <span>{hint}</span>}
            <small>
              {nameOfFile(overview, file)}
              {path.length > 0 ? ` › ${nameOfPath(path, file)}` : line > 1 && `, line ${line}`}
            </small>
          </span>
          {!remedy && <Glyph of={ArrowRight} />}
        </button>
        {remedy}
      </li>
    );
  };
  return <ul className="problem-list">{problems.map(row)}</ul>;
}
