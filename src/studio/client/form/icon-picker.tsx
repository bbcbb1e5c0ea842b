import { Shapes } from 'lucide';
import type { ReactNode } from 'react';
import { own } from '../../../format/json.ts';
import { Glyph } from '../parts/glyph.tsx';
import { useAnswer } from '../parts/use-answer.ts';
import { call } from '../state/api.ts';
import { Picker, type Option } from './picker.tsx';

let request: Promise<Record<string, string>> | undefined;

function loadIcons(): Promise<Record<string, string>> {
  return (request ??= call('icons', {}).catch((error: unknown) => {
    request = undefined;
    throw error;
  }));
}

function Icon({ shapes }: { shapes: string }): ReactNode {
  return <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true" dangerouslySetInnerHTML={{ __html: shapes }} />;
}

export function IconPicker({ name, onPick }: { name: string; onPick: (name: string) => void }): ReactNode {
  const icons = useAnswer(loadIcons) ?? {};
  const current = own(icons, name);
  const options = (): Option[] =>
    Object.entries(icons).map(([value, shapes]) => ({
      value,
      words: value,
      content: () => (
        <>
          <Icon shapes={shapes} />
          <small>{value}</small>
        </>
      ),
    }));
  return (
    <Picker
      title="Choose an icon"
      face={current ? <Icon shapes={current} /> : <Glyph of={Shapes} />}
      layout="icons"
      options={options}
      onPick={onPick}
    />
  );
}
