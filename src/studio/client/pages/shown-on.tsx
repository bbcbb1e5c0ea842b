import type { ReactNode } from 'react';

export function ShownOn(_: { file: string }): ReactNode {
  return null;
}
