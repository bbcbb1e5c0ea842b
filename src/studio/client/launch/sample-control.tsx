import type { ReactNode } from 'react';
import type { FieldProps } from '../form/shape.ts';

export function SampleControl({ value }: FieldProps): ReactNode {
  return value === true && <p className="callout">This is a sample.</p>;
}
