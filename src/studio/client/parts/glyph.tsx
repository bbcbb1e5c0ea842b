import type { IconNode } from 'lucide';
import { createElement, type ComponentProps, type ReactNode } from 'react';

export function Glyph({ of }: { of: IconNode }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: ComponentProps<'button'> & { icon: IconNode; label: string }): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Glyph of={icon} />
    </button>
  );
}
