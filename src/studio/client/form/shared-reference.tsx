import { Component } from 'lucide';
import type { ReactNode } from 'react';
import { plural } from '../../../messages/counts.ts';
import { Glyph } from '../parts/glyph.tsx';
import { inWords } from '../state/names.ts';
import { open } from '../state/places.ts';
import { useOverview } from '../state/store.ts';

export function SharedReference({ name }: { name: string }): ReactNode {
  const part = useOverview().parts.find(({ file }) => file === `_shared/${name}.json`);
  if (!part) return <p className="callout">There is no shared part called “{name}”.</p>;
  return (
    <div className="callout">
      <p>
        <Glyph of={Component} /> <strong>{inWords(name)}</strong> is a shared part, used on{' '}
        {plural(part.pageCount, 'page')}.
      </p>
      <button type="button" className="button" onClick={() => open(part.file)}>
        Edit the shared part
      </button>
    </div>
  );
}
