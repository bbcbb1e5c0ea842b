import {
  Actions,
  classes,
  Heading,
  phrase,
  PictureView,
  Points,
  SampleLabel,
  Text,
  useSite,
  useWords,
  type ViewProps,
} from 'mainstreet/block';
import type { ReactNode } from 'react';
import type { hero, HeroExtras } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

const layouts = { split: undefined, cover: styles.cover, light: styles.light };

/** A heading with more characters than this is set smaller. */
const longHeading = 46;

export function View({ block, level }: ViewProps<typeof hero, HeroExtras>): ReactNode {
  const words = useWords(ownWords);
  const { language } = useSite();
  const { breadcrumbs, byline, layout = 'split' } = block;
  const credits = byline && [
    byline.author,
    byline.published,
    byline.updated && phrase(words.updated, { date: byline.updated }),
    byline.minutes && phrase(words.minutes, { minutes: byline.minutes }, language),
  ];
  const isCover = layout === 'cover';
  return (
    <div className={layouts[layout]} data-tall={isCover && block.image && !breadcrumbs ? '' : undefined}>
      <div className={styles.hero} data-pictured={block.image && !isCover ? '' : undefined}>
        <div className={styles.words} data-long={block.heading.length > longHeading || breadcrumbs ? '' : undefined}>
          {breadcrumbs && (
            <nav className={styles.breadcrumbs} aria-label={words.breadcrumbs} data-print="no">
              <ol>
                {breadcrumbs.ancestors.map(({ label, href }) => (
                  <li key={href}>
                    <a href={href}>{label}</a>
                  </li>
                ))}
                <li aria-current="page" className={classes.visuallyHidden}>
                  {breadcrumbs.current}
                </li>
              </ol>
            </nav>
          )}
          {block.eyebrow && <p className={classes.eyebrow}>{block.eyebrow}</p>}
          <Heading level={level}>{block.heading}</Heading>
          <Text html={block.text} />
          {credits && (
            <p className={styles.byline}>
              {credits.filter(Boolean).map((credit) => (
                <span key={credit}>{`${credit} `}</span>
              ))}
            </p>
          )}
          <SampleLabel sample={block.sample} />
          <Actions actions={block.actions} />
          <Points points={block.points} />
        </div>
        <PictureView
          picture={block.image}
          width={isCover ? 2400 : 600}
          className={isCover ? styles.backdrop : styles.picture}
          eager={level === 1}
        />
      </div>
    </div>
  );
}
