import { Actions, Intro, Note, Section, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { callToAction } from './schema.ts';
import { banner } from './styles.ts';

export function View({ block, level }: ViewProps<typeof callToAction>): ReactNode {
  return (
    <Section block={{}} level={level} unprinted>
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
