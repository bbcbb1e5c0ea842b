import type { ReactNode } from 'react';

export function PageTable({ template }: { template: string }): ReactNode {
  return <h1>{template}</h1>;
}
