import type { ReactNode } from 'react';
import type { ViewProps } from '../../format/block.ts';
import { PictureView } from '../../theme/parts/picture.tsx';
import { SideSection } from '../../theme/parts/section.tsx';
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
