import type { ReactNode } from 'react';
import { valueAt, type Json } from '../../../format/json.ts';
import type { Address } from '../../protocol/rendering.ts';
import { useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { asShown } from '../values/shown.ts';
import { counterpartOf } from './counterpart.ts';
import { nameOfLanguage } from './language-of.ts';

interface Props {
  at: Address;
  /** Leaves them out while the translation still says the same. */
  onceChanged?: boolean;
}

function textOf(value: Json | undefined): string {
  return [value]
    .flat()
    .filter((part) => typeof part === 'string')
    .join('\n');
}

function Words({ at, onceChanged, original }: Props & { original: string }): ReactNode {
  const overview = useOverview();
  const [own, theirs] = [useSource(at.file), useSource(original)];
  const text = textOf(valueAt(theirs, counterpartOf(at.path, own, theirs)));
  if (text === '' || (onceChanged && text === textOf(valueAt(own, at.path)))) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long text scrolls, also by keyboard
    <p className="original-words" tabIndex={text.length > 150 ? 0 : undefined}>
      <strong>{nameOfLanguage(overview, original)}:</strong> <bdi>{asShown(text, overview.values)}</bdi>
    </p>
  );
}

/** What the original says at this place of a translation. */
export function OriginalWords(props: Props): ReactNode {
  const original = useOverview().originals[props.at.file];
  return original !== undefined && <Words {...props} original={original} />;
}
