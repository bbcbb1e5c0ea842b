import { useId, type ReactNode } from 'react';
import { nameOf } from '../../../deploy/sentences.ts';
import type { Clash, Side } from '../../protocol/publishing.ts';

interface ChoiceProps {
  clash: Clash;
  side: Side | undefined;
  onChoose: (side: Side) => void;
}

const titles: [Side, string][] = [
  ['mine', 'Yours'],
  ['theirs', 'Theirs'],
];

/** One field that someone else has published otherwise. */
export function Choice({ clash, side, onChoose }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="clash" role="radiogroup" aria-labelledby={id}>
      <h3 id={id}>{nameOf(clash)}</h3>
      <div className="choices publish-choices">
        {titles.map(([offered, title]) => (
          <label key={offered}>
            <input type="radio" name={id} checked={side === offered} onChange={() => onChoose(offered)} />
            <strong>{title}</strong>
            <span>{clash[offered] ?? '(deleted)'}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
