import { PictureView, SideSection, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { split } from './schema.ts';
import * as styles from './styles.ts';

export function View({ block, level }: ViewProps<typeof split>): ReactNode {
  return (
    <SideSection block={block} level={level} shape="halves">
      <PictureView
        picture={block.image}
        width={600}
        className={block.imageSide === 'left' ? styles.onLeft : styles.picture}
        eager={level === 1}
      />
    </SideSection>
  );
}
