import type { ReactNode } from 'react';
import type { ViewProps } from '../../format/block.ts';
import { Actions } from '../../theme/parts/links.tsx';
import { Intro, Note, Section } from '../../theme/parts/section.tsx';
import type { callToAction } from './schema.ts';
import { banner } from './styles.ts';

export function View({ block, level }: ViewProps<typeof callToAction>): ReactNode {
  return (
    <Section block={{}} level={level}>
      <div className={banner} data-tone="ink">
        <div>
          <Intro block={block} level={level} />
          <Note note={block.note} />
        </div>
        <Actions actions={block.actions} />
      </div>
    </Section>
  );
}
