import type { ReactNode } from 'react';

export function FindScreen(): ReactNode {
  return <h1>Find and replace</h1>;
}
