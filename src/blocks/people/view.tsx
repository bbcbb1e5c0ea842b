import {
  Grid,
  Heading,
  innerLevel,
  Link,
  LinkList,
  PictureView,
  SampleLabel,
  Section,
  Text,
  type ViewProps,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { people, PeopleExtras } from './schema.ts';
import * as styles from './styles.ts';

/** Titles and particles, such as "Dr." and "van", give no letter. */
function initialsOf(name: string): string {
  const words = (name.split(',')[0] ?? '').split(/\s+/).filter((word) => !word.includes('.'));
  const letters = words.flatMap((word) => /^[\p{Lu}\p{Lo}]\p{M}*/u.exec(word)?.[0] ?? []);
  return letters.filter((_, index) => index === 0 || index === letters.length - 1).join('');
}

export function View({ block, level }: ViewProps<typeof people, PeopleExtras>): ReactNode {
  const { items, ids, perRow, pictureShape = 'portrait' } = block;
  const hasPortraits = items.some(({ image }) => image);
  return (
    // Each person carries their own label, so the heading needs none.
    <Section block={{ ...block, sample: false }} level={level}>
      <Grid count={items.length} perRow={perRow} className={styles.team}>
        {items.map(({ name, role, image, text, href, links, sample = block.sample }, index) => (
          <li key={index} id={ids[index]} className={styles.person} data-portrait={hasPortraits ? '' : undefined}>
            <PictureView picture={image} width={400} narrow="45vw" shape={pictureShape} className={styles.portrait} />
            {hasPortraits && !image && (
              <span className={styles.monogram} data-crop={pictureShape} aria-hidden="true">
                {initialsOf(name)}
              </span>
            )}
            <div className={styles.name}>
              <Heading level={innerLevel(block, level)}>{href ? <Link href={href}>{name}</Link> : name}</Heading>
              {role && <p>{role}</p>}
              <SampleLabel sample={sample} />
            </div>
            {(text !== undefined || Boolean(links?.length)) && (
              <div className={styles.about}>
                <Text html={text} />
                <LinkList links={links} className={styles.links} />
              </div>
            )}
          </li>
        ))}
      </Grid>
    </Section>
  );
}
