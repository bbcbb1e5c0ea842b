import type { ComponentType } from 'react';
import type { FieldProps } from '../form/shape.ts';

export function controlFor(_: FieldProps): ComponentType<FieldProps> | undefined {
  return undefined;
}
