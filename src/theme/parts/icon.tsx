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

/** An icon as the lucide package exports it. */
export type IconNode = [tag: string, attributes: Record<string, string | number | undefined>][];

/** An icon that the code chose. One that `mirrors` points the other way in a right-to-left language. */
export function Glyph({ of, mirrors }: { of: IconNode; mirrors?: boolean | undefined }): ReactNode {
  return (
    <svg className={glyph} viewBox="0 0 24 24" aria-hidden="true" data-mirrors={mirrors ? '' : undefined}>
      {of.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
