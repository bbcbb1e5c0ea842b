import { Icon, Intro, Link, PictureView, SampleLabel, Section, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { logoStrip } from './schema.ts';
import { strip } from './styles.ts';

export function View({ block, level }: ViewProps<typeof logoStrip>): ReactNode {
  return (
    <Section block={{ note: block.note }} level={level} slim>
      <div className={strip}>
        <Intro block={block} level={level} />
        <ul>
          {block.items.map(({ title, image, icon, href, sample }, index) => {
            const logo = image ? (
              <PictureView picture={image} width={200} />
            ) : (
              <>
                <Icon shapes={icon} />
                {title}
              </>
            );
            return (
              <li key={index}>
                {href ? (
                  <Link href={href} aria-label={image && title}>
                    {logo}
                  </Link>
                ) : (
                  logo
                )}
                <SampleLabel sample={sample} />
              </li>
            );
          })}
        </ul>
      </div>
    </Section>
  );
}
