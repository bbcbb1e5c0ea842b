import type { ReactNode } from 'react';

export function PictureLibrary(): ReactNode {
  return <h1>Pictures</h1>;
}
