import type { ReactNode } from 'react';
import { writtenNumber } from '../../format/locale.ts';
import type { Html } from '../../format/resolved.ts';
import { phrase } from '../../format/words.ts';
import { useSite } from '../site-context.ts';
import * as styles from './details.styles.ts';
import { Icon } from './icon.tsx';

export function Text({ html }: { html: Html | undefined }): ReactNode {
  return html && <div className={styles.text} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Points({ points, kind }: { points: readonly string[] | undefined; kind?: 'cons' }): ReactNode {
  if (!points?.length) return null;
  return (
    <ul className={styles.points} data-kind={kind}>
      {points.map((point, index) => (
        <li key={index}>{point}</li>
      ))}
    </ul>
  );
}

export function Specs({ specs }: { specs: readonly { label: string; value: string }[] | undefined }): ReactNode {
  if (!specs?.length) return null;
  return (
    <dl className={styles.specs}>
      {specs.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Badge({ label, color }: { label: string | undefined; color?: string | undefined }): ReactNode {
  return (
    label && (
      <span className={styles.badge} data-color={color}>
        {label}
      </span>
    )
  );
}

export function SampleLabel({ sample }: { sample: boolean | undefined }): ReactNode {
  const { words } = useSite();
  return sample && <Badge label={words.sample} color="sample" />;
}

export function IconTile({ shapes }: { shapes: Html | undefined }): ReactNode {
  return (
    shapes && (
      <span className={styles.iconTile}>
        <Icon shapes={shapes} />
      </span>
    )
  );
}

export function Price({
  of: { price, pricePrefix, period },
}: {
  of: { price?: string; pricePrefix?: string; period?: string };
}): ReactNode {
  if (!price) return null;
  return (
    <p className={styles.price}>
      {pricePrefix && `${pricePrefix} `}
      <strong>{price}</strong>
      {period && (period.startsWith('/') ? period : ` ${period}`)}
    </p>
  );
}

/** The last star is filled in part, unless only `whole` ones are wanted. */
export function Stars({ rating, whole }: { rating: number | undefined; whole?: boolean | undefined }): ReactNode {
  const { words, language } = useSite();
  const filled = whole ? Math.floor(rating ?? 0) : (rating ?? 0);
  return (
    rating !== undefined && (
      <span
        className={styles.stars}
        role="img"
        aria-label={phrase(words.rating, { rating: writtenNumber(rating, language) }, language)}
        data-filled={filled}
        style={{ backgroundSize: `${Math.round(filled * 20)}%` }}
      />
    )
  );
}
