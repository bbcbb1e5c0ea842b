import type { IconNode } from 'lucide';
import { createElement, type ReactNode } from 'react';
import type { Html } from '../../format/resolved.ts';
import { glyph } from '../base.styles.ts';

/** An icon that an editor chose, already resolved to its shapes. */
export function Icon({ shapes }: { shapes: Html | undefined }): ReactNode {
  return (
    shapes && (
      <svg className={glyph} viewBox="0 0 24 24" aria-hidden="true" dangerouslySetInnerHTML={{ __html: shapes }} />
    )
  );
}

/** One of the engine's own icons. */
export function Glyph({ of }: { of: IconNode }): ReactNode {
  return (
    <svg className={glyph} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
